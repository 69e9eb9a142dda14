"""An evening of ROBIN. Each of its games has its own entry in the history."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from thsdos.engine.match import Entry, Match, Result
from thsdos.games.robin.cards import read_cards
from thsdos.games.robin.evening import Evening
from thsdos.games.robin.moves import (
    Claim,
    Move,
    NameWinner,
    NextGame,
    PlayFor,
    PlayWith,
    Rule,
    read_move,
)
from thsdos.games.robin.plan import PlannedGame, Settings
from thsdos.games.robin.rules import LETTERS, USUAL_BALLS, Call, under_letter
from thsdos.games.robin.state import GameCards, PhoneClaim, RobinState
from thsdos.games.robin.wins import Win, share_of, sharers
from thsdos.pc.refusal import Refusal


class RobinMatch(Match[Settings, Evening, Move, RobinState]):
    game = "robin"
    settings_type = Settings
    state_type = RobinState
    _last_result: tuple[Evening | None, str, Result | None] = None, "", None

    def opening(self) -> Evening:
        return Evening.opening(self.settings, self.seed)

    def read_move(self, text: str) -> Move:
        return read_move(text)

    def moves_kept_by_undo(self) -> int:
        if not self.moves:
            raise Refusal("No number has been called.")
        return len(self.moves) - 1

    def play(self, move: Move) -> None:
        state = self.state
        spent, shown = state.chance_spent, state.shown
        super().play(move)
        if isinstance(move, Claim) and state.private:
            state.unshown = (*state.unshown, self._key_of(self.position.wins[-1]))
        elif isinstance(move, Rule | NameWinner):
            state.shown = shown
        if not isinstance(move, Call | NextGame):
            self.state.chance_spent = spent
        elif isinstance(move, NextGame):
            plan, self.state.checked = self.position.plan, ""
            self.state.interval = plan.interval if plan and not move.same_again else ""

    def undo(self) -> Move:
        if isinstance(move := super().undo(), NextGame | PlayFor | PlayWith):
            self.state.waiting = ()  # they were claims to another prize
        elif isinstance(move, Claim) and move.card and move.arrived and self.state.party:
            again = PhoneClaim.of(move.card, move.arrived, move.name)
            self.state.waiting = (again, *self.state.waiting)
        return move

    def taken_up(self) -> None:
        if not self.state.party:
            self.state.forget_guests()

    def _key_of(self, win: Win) -> str:
        return f"{self.position.number} {win.pattern} {win.card or win.numbers}"

    def is_public(self, win: Win) -> bool:
        return self._key_of(win) not in self.state.unshown

    def make_public(self, win: Win) -> None:
        self.state.unshown = tuple(key for key in self.state.unshown if key != self._key_of(win))

    def for_the_room(self) -> "RobinMatch":
        """A copy to look at, without the claims that the host has not shown."""
        now, room = self.position, copy(self)
        if self.state.unshown:
            room.positions = [replace(now, wins=tuple(filter(self.is_public, now.wins)))]
        return room

    def reopen(self, settings: Settings, seed: int, log: list[str]) -> None:
        """Play `log` from another beginning, as when the host's files have changed."""
        state = replace(self.state)
        self.settings, self.seed, self.moves, self.log = settings, seed, [], []
        self.positions = [self.opening()]
        self.replay(log).state = state

    def draw(self) -> Call | None:
        """The next call, or None after the tries of 1988."""
        now, spent = self.position, self.state.chance_spent
        if self.skipped and not self.numbers_left and not now.over:
            raise Refusal("Every number that the pattern can use has been called.")
        calls = now.calls if spent is None else replace(now.calls, chance=spent)
        call, chance = calls.draw(self.skipped)
        if not call:
            self.state.chance_spent = chance
        return call

    @property
    def skipped(self) -> tuple[int, ...]:
        now = self.position
        return now.kind.unused_columns(now.pattern) if self.state.skip else ()

    @property
    def numbers_left(self) -> int:
        now = self.position
        return len(set(now.kind.numbers).difference(now.called, *map(under_letter, self.skipped)))

    @property
    def cards(self) -> str:
        """Those in play in this game. Empty if they are not known."""
        return self.own_cards_of(self.position) or self.state.cards

    @property
    def all_cards(self) -> str:
        """With those on phones."""
        return ",".join(filter(None, [self.cards, self.state.phone_cards]))

    @property
    def printed_cards(self) -> set[int]:
        """Those that are in play in any game of the evening."""
        games: list[PlannedGame | GameCards] = [*self.settings.programme, *self.state.game_cards]
        lists = {self.state.cards, *(game.cards for game in games)} - {""}
        return {card for cards in lists for card in read_cards(cards)}

    def own_cards_of(self, game: Evening) -> str:
        changed = (one.cards for one in self.state.game_cards if one.game == game.number)
        return next(changed, game.plan.cards if game.plan else "")

    def put_in_play(self, cards: str) -> None:
        """For this game if the programme gave it cards of its own, and else for the evening."""
        now, state = self.position, self.state
        if now.plan and now.plan.cards:
            others = (one for one in state.game_cards if one.game != now.number)
            state.game_cards = (*others, GameCards(now.number, cards))
        else:
            state.cards = cards

    def successor(self) -> "RobinMatch":
        """The first game over again, in a log of its own."""
        again = self.position.after(NextGame(True, self.state.chance_spent))
        settings = replace(self.settings, stages=again.stages, stage=0, balls=again.kind.balls)
        state = replace(self.state)
        state.moved()
        state.unshown = ()
        return RobinMatch(settings, self.seats, again.seed, state)

    @property
    def is_hosted(self) -> bool:
        """Whether it is more than the program of 1988."""
        state, balls = self.state, self.position.kind.balls
        chosen = state.modern or state.cards or state.cage or state.letters != LETTERS
        return bool(self.settings.programme or chosen or balls != USUAL_BALLS)

    @property
    def in_an_evening(self) -> bool:
        return bool(self.settings.programme) or self.position.number > 1 and self.is_hosted

    @property
    def worth_resuming(self) -> bool:
        return self.in_an_evening or bool(self.position.called) and not self.position.over

    @property
    def worth_keeping(self) -> bool:
        return bool(self.position.called) and not self.position.finished

    @property
    def shown_seed(self) -> int:
        return self.position.seed

    @property
    def description(self) -> str:
        now = self.position
        calls = f"{len(now.called)} of {now.kind.balls} numbers called"
        return f"{now.heading.partition(':')[0]}, {calls}" if self.in_an_evening else calls

    @property
    def result(self) -> Result | None:
        return self._result_of(self.position)

    @property
    def entry_token(self) -> str:
        return self._token_of(self.position)

    def entries(self, date: str) -> Iterator[Entry]:
        for game in self.position.games_of_the_log():
            if result := self._result_of(game):
                yield Entry(
                    self._token_of(game),
                    self.game,
                    date,
                    game.seed,
                    moves=list(map(str, game.drawn)),
                    levels=[None] if result.players else [],
                    **vars(result),
                )

    def _token_of(self, game: Evening) -> str:
        part = self.settings.first_part + game.played
        return f"{self.token}-{part}" if part else self.token

    def _result_of(self, game: Evening) -> Result | None:
        if not game.finished:
            return None
        # It is asked for several times a move, and takes longer with each winner.
        known, title, result = self._last_result
        if known is not game or title != self.state.title:
            self._last_result = game, self.state.title, (result := self._worked_out(game))
        return result

    def _worked_out(self, game: Evening) -> Result:
        prizes, shared = Counter(win.card for win in game.wins if win.awarded), sharers(game.wins)
        details = {
            "title": self.state.title,
            "game": game.number,
            "balls": game.kind.balls,
            "calls": list(game.called),
            "winners": [_details(win, shared[win.pattern, win.prize]) for win in game.wins],
        }
        players = list(map(game.kind.card_named, prizes))
        return Result(players, list(prizes.values()), details=details)


def _details(win: Win, winners: int) -> dict[str, object]:
    share = share_of(win.prize, winners) if win.awarded else None
    details = vars(win) | {"ruling": win.ruling.value, "share": share and share.each}
    del details["rulings"]
    return details
