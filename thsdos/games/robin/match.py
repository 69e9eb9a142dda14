"""An evening of ROBIN. Each of its games has its own entry in the history."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from thsdos.engine.match import Entry, Match, Result
from thsdos.games.robin.evening import (
    Claim,
    Evening,
    Move,
    NextGame,
    PlayFor,
    Settings,
    card_named,
    read_move,
)
from thsdos.games.robin.rules import LETTERS, NUMBERS, Call, column_of
from thsdos.games.robin.state import RobinState
from thsdos.pc.refusal import Refusal


class RobinMatch(Match[Settings, Evening, Move, RobinState]):
    game = "robin"
    settings_type = Settings
    state_type = RobinState

    def opening(self) -> Evening:
        return Evening.opening(self.settings, self.seed)

    def read_move(self, text: str) -> Move:
        return read_move(text)

    def moves_kept_by_undo(self) -> int:
        if not self.moves:
            raise Refusal("No number has been called.")
        return len(self.moves) - 1

    def play(self, move: Move) -> None:
        spent = self.state.chance_spent
        super().play(move)
        if isinstance(move, Claim | PlayFor):
            self.state.chance_spent = spent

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
        return self.position.pattern.unused_columns if self.state.skip else ()

    @property
    def numbers_left(self) -> int:
        skipped, uncalled = self.skipped, set(NUMBERS).difference(self.position.called)
        return sum(column_of(number) not in skipped for number in uncalled)

    def successor(self) -> "RobinMatch":
        """The first game over again, in a log of its own."""
        again = self.position.after(NextGame(True, self.state.chance_spent))
        settings, state = replace(self.settings, stages=again.stages, stage=0), replace(self.state)
        state.moved()
        return RobinMatch(settings, self.seats, again.seed, state)

    @property
    def in_an_evening(self) -> bool:
        state = self.state
        hosted = state.modern or state.cards or state.cage or state.letters != LETTERS
        return bool(self.settings.programme or self.position.number > 1 and hosted)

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
        calls = f"{len(now.called)} of {len(NUMBERS)} numbers called"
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
        prizes = Counter(map(attrgetter("card"), game.wins))
        details = {
            "title": self.state.title,
            "game": game.number,
            "calls": list(game.called),
            "winners": list(map(vars, game.wins)),
        }
        return Result(list(map(card_named, prizes)), list(prizes.values()), details=details)
