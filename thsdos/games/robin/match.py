"""An evening of ROBIN. Each of its games has its own entry in the history."""

from collections import Counter
from collections.abc import Collection, Iterator
from copy import copy
from dataclasses import replace

from thsdos.engine.codec import require
from thsdos.engine.match import Entry, Match, Result
from thsdos.games.robin.bingo.calls import LETTERS, USUAL_BALLS, Call, under_letter
from thsdos.games.robin.bingo.cards import cards_in, listed
from thsdos.games.robin.bingo.evening import Evening
from thsdos.games.robin.bingo.moves import (
    Claim,
    Judging,
    Mending,
    Move,
    NewPrize,
    NextGame,
    NotYet,
    PhoneClaim,
    PlayFor,
    PlayWith,
    read_move,
)
from thsdos.games.robin.bingo.plan import PlannedGame, Settings
from thsdos.games.robin.bingo.rulings import Rulings
from thsdos.games.robin.bingo.wins import Win
from thsdos.games.robin.state import GameCards, RobinState
from thsdos.pc.chance import SEEDS, seed_after
from thsdos.pc.refusal import Refusal

_MOST_FILED_ONE_BY_ONE = 50  # claims in a game


class RobinMatch(Match[Settings, Evening, Move, RobinState]):
    game = "robin"
    settings_type = Settings
    state_type = RobinState
    _last_result: tuple[Evening | None, str, Result | None] = None, "", None

    def opening(self) -> Evening:
        return Evening.opening(self.settings, self.seed)

    def read_move(self, text: str) -> Move:
        return read_move(text)

    def check_saved(self) -> None:
        require(0 <= self.state.told <= len(self.log))

    def moves_kept_by_undo(self) -> int:
        """Back to before the host's last move. What the phones have claimed since is not theirs."""
        for index in reversed(range(len(self.moves))):
            if not isinstance(self.moves[index], PhoneClaim | NotYet):
                return index
        raise Refusal("No number has been called.")

    def play(self, move: Move) -> None:
        if isinstance(move, PhoneClaim | NotYet):
            self.append(move)  # the host may be in the middle of something
            return
        state = self.state
        spent, shown, interval = state.chance_spent, state.shown, state.interval
        super().play(move)
        if isinstance(move, NewPrize):
            state.interval = interval
        if isinstance(move, Judging | Mending):
            state.shown = "" if isinstance(move, Claim | Mending) else shown
            if not state.private:
                self.tell_the_room()
        if not isinstance(move, Call | NextGame):
            state.chance_spent = spent
        elif isinstance(move, NextGame):
            plan, state.checked = self.position.plan, ""
            state.interval = plan.interval if plan and not move.same_again else ""

    def undo(self) -> Move:
        since = self.moves[self.moves_kept_by_undo() + 1 :]
        move = super().undo()
        if self.state.told > len(self.log):
            self._tell_what_was_checked()
        if not isinstance(move, NextGame | PlayFor | PlayWith):  # or they were for another prize
            for claim in since:
                self.append(claim)
        self.just_undone = True
        return move

    def on_open(self) -> None:
        if not self.state.party:
            self.forget_guests()

    def forget_guests(self) -> None:
        """Their claims stand."""
        state = self.state
        if state.private:
            self._tell_what_was_checked()
        state.phone_cards, state.late_cards, state.shown, state.private = "", (), "", False

    def tell_the_room(self) -> None:
        self.state.told = len(self.log)

    def _tell_what_was_checked(self) -> None:
        told = len(self.moves)
        while told and not isinstance(self.moves[told - 1], Judging | Mending | NextGame):
            told -= 1
        self.state.told = told

    def for_the_room(self) -> "RobinMatch":
        """To look at. It has the claims as the room last heard of them."""
        now, then = self.position, self.positions[self.state.told]
        rulings = then.rulings if then.begun == now.begun else Rulings()
        if rulings is now.rulings or not (rulings.count or now.rulings.count):
            return self
        room = copy(self)
        room.positions = [replace(now, rulings=rulings)]
        return room

    def reopen(self, settings: Settings, seed: int, log: list[str]) -> None:
        """Play `log` from another beginning, as when the host's files have changed."""
        state = replace(self.state)
        self.settings, self.seed, self.moves, self.log = settings, seed, [], []
        self.positions = [self.opening()]
        self.replay(log).state = state
        state.told = min(state.told, len(log))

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
        phones, late = self.state.phone_cards, self.late_cards
        playing = listed(cards_in(phones) - late) if late else phones
        return ",".join(filter(None, [self.cards, playing]))

    @property
    def late_cards(self) -> frozenset[int]:
        """Those that were dealt after this game's first call, and so do not play in it."""
        late = (one.cards for one in self.state.late_cards if one.game >= self.position.begun)
        return cards_in(",".join(late))

    def deal(self, cards: Collection[int]) -> None:
        """To a phone. They play from the first game that has yet to have a call."""
        self.let_in(cards)
        now = self.position
        if (missed := now.begun - (not now.called)) >= 0:
            late = {one.game: cards_in(one.cards) for one in self.state.late_cards}
            late[missed] = late.get(missed, frozenset()).union(cards)
            self.state.late_cards = tuple(GameCards(game, listed(late[game])) for game in late)

    def let_in(self, cards: Collection[int]) -> None:
        self.state.late_cards = tuple(
            GameCards(one.game, listed(left))
            for one in self.state.late_cards
            if (left := cards_in(one.cards).difference(cards))
        )

    @property
    def printed_cards(self) -> frozenset[int]:
        """Those that are in play in any game of the evening, or were printed during it."""
        games: list[PlannedGame | GameCards] = [*self.settings.programme, *self.state.game_cards]
        lists = {self.state.cards, self.state.printed, *(game.cards for game in games)}
        return frozenset().union(*map(cards_in, lists))

    def note_printed(self, cards: Collection[int]) -> None:
        self.state.printed = listed(cards_in(self.state.printed).union(cards))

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

    def next_game(self, same_again: bool = False) -> NextGame:
        chance, spent = self.position.calls.chance, self.state.chance_spent
        seed = seed_after(chance if spent is None else spent, self.state.seed_chosen)
        return NextGame(same_again, None if seed == chance < SEEDS else seed)

    def successor(self) -> "RobinMatch":
        """The first game over again, in a log of its own."""
        again = self.position.after(self.next_game(same_again=True))
        settings = replace(self.settings, stages=again.stages, stage=0, balls=again.kind.balls)
        state = replace(self.state, told=0, late_cards=())
        state.moved()
        return RobinMatch(settings, self.seats, again.seed, state)

    @property
    def is_hosted(self) -> bool:
        """Whether it is more than the program of 1988."""
        state, balls = self.state, self.position.kind.balls
        chosen = state.modern or state.cards or state.cage or state.letters != LETTERS
        return bool(
            self.settings.programme or self.settings.series or chosen or balls != USUAL_BALLS
        )

    @property
    def in_an_evening(self) -> bool:
        is_planned = bool(self.settings.programme or self.settings.series)
        return is_planned or self.position.number > 1 and self.is_hosted

    @property
    def worth_resuming(self) -> bool:
        return self.in_an_evening or bool(self.position.called) and not self.position.over

    @property
    def worth_keeping(self) -> bool:
        return bool(self.position.called) and not self.position.finished

    @property
    def shown_seed(self) -> int | None:
        now = self.position
        is_over = now.over or now.plan and now.all_played
        return now.seed if is_over or self.is_a_rehearsal else None

    def secret_seed(self, running: bool) -> int | None:
        """A game that was left with nothing to win is over, though it could go on."""
        now = self.position
        return now.seed if self.shown_seed is None and (running or now.stages_to_win) else None

    @property
    def is_a_rehearsal(self) -> bool:
        return self.state.seed_chosen

    @property
    def description(self) -> str:
        now = self.position
        calls = f"{len(now.called)} of {now.kind.balls} numbers called"
        return f"{now.heading.partition(':')[0]}, {calls}" if self.in_an_evening else calls

    @property
    def result(self) -> Result | None:
        return self._result_of(self.position)

    @property
    def filing_can_wait(self) -> bool:
        """An entry holds all of a game's claims, so to file it for each would take their square."""
        is_crowded = self.position.rulings.count > _MOST_FILED_ONE_BY_ONE
        return is_crowded and isinstance(self.moves[-1], Judging | PhoneClaim | NotYet)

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
        wins = game.wins
        prizes = Counter(win.card for win in wins if win.awarded)
        details = {
            "title": self.state.title,
            "game": game.number,
            "balls": game.kind.balls,
            "calls": list(game.called),
            "winners": list(map(_details, wins)),
            "rehearsal": self.is_a_rehearsal,
        }
        if game.kind.deck:
            details["series"] = game.kind.deck.series
        players = list(map(game.kind.card_named, prizes))
        return Result(players, list(prizes.values()), details=details)


def _details(win: Win) -> dict[str, object]:
    facts = ("card", "numbers", "pattern", "prize", "call", "checked", "name")
    share = win.share and win.share.each
    return {name: getattr(win, name) for name in facts} | {
        "ruling": win.ruling.value,
        "share": share,
    }
