"""A game of ROBIN, and its place in the evening."""

from dataclasses import dataclass, replace
from typing import Any

from thsdos.engine.match import Match, Result
from thsdos.games.robin.pattern_file import find_pattern
from thsdos.games.robin.patterns import Pattern
from thsdos.games.robin.rules import LETTERS, NUMBERS, Call, Calls, column_of
from thsdos.games.robin.state import PlayedGame, RobinState, Stage, Win
from thsdos.pc.refusal import Refusal

ALL_CALLED = f"All {len(NUMBERS)} numbers have been called."
FULL_HOUSE = "Full house"


@dataclass(frozen=True)
class Settings:
    """Nothing is fixed for the whole of a game: the host may change anything, in the notes."""


class RobinMatch(Match[Settings, Calls, Call, RobinState]):
    game = "robin"
    settings_type = Settings
    state_type = RobinState

    def opening(self) -> Calls:
        return Calls(self.seed)

    def read_move(self, text: str) -> Call:
        return Call.read(text)

    def moves_kept_by_undo(self) -> int:
        if not self.moves:
            raise Refusal("No number has been called.")
        return len(self.moves) - 1

    def undo(self) -> Call:
        """A win that needed the call goes with it."""
        call, calls = super().undo(), len(self.moves)
        standing = (win for win in self.state.wins if win.call <= calls)
        self.state.wins = tuple(replace(win, checked=min(win.checked, calls)) for win in standing)
        return call

    def play(self, move: Call) -> None:
        super().play(move)
        self.state.in_history |= self.position.over

    def call(self) -> Call | None:
        """Call the next number, or give up after the tries of 1988."""
        if self.skipped and not self.numbers_left and not self.position.over:
            raise Refusal("Every number that the pattern can use has been called.")
        position = replace(self.position, chance=self._chance)
        call, self.state.chance_spent = position.draw(self.skipped)
        if call:
            self.play(call)
        return call

    @property
    def _chance(self) -> int:
        spent = self.state.chance_spent
        return self.position.chance if spent is None else spent

    @property
    def skipped(self) -> tuple[int, ...]:
        return self.pattern.unused_columns if self.state.skip else ()

    @property
    def numbers_left(self) -> int:
        skipped, uncalled = self.skipped, set(NUMBERS).difference(self.position.called)
        return sum(column_of(number) not in skipped for number in uncalled)

    @property
    def stage(self) -> Stage:
        return self.state.stages[self.state.stage]

    @property
    def pattern(self) -> Pattern:
        return find_pattern(self.stage.pattern, self.state.own_patterns)

    @property
    def stage_wins(self) -> list[Win]:
        return [win for win in self.state.wins if win.pattern == self.stage.pattern]

    @property
    def next_stage(self) -> Stage | None:
        """The game's next prize. With no programme, any pattern leads on to a full house."""
        state = self.state
        if later := state.stages[state.stage + 1 :]:
            return later[0]
        at_end = self.is_planned or any(one.pattern == FULL_HOUSE for one in state.stages)
        return None if at_end else Stage(FULL_HOUSE)

    @property
    def prize_unwon(self) -> bool:
        """Whether the room was promised this pattern, and no win has been checked for it."""
        return self.is_planned and not self.stage_wins

    def leaves_prize(self, pattern: Pattern) -> bool:
        """Whether `play_for` would go to another of the game's prizes with this one unwon."""
        others = (one.pattern for one in self.state.stages if one != self.stage)
        return self.prize_unwon and pattern.name in others

    def go_on(self, stage: Stage) -> None:
        state = self.state
        if stage not in state.stages:
            after = state.stage + 1
            state.stages = (*state.stages[:after], stage, *state.stages[after:])
        state.stage = state.stages.index(stage)

    def play_for(self, pattern: Pattern) -> None:
        """Change the pattern. It takes over the prize, unless that has been won."""
        state = self.state
        planned = next((one for one in state.stages if one.pattern == pattern.name), None)
        if planned or self.stage_wins:
            self.go_on(planned or Stage(pattern.name))
        else:
            old, new = self.stage, Stage(pattern.name, self.stage.prize)
            state.stages = tuple(new if one == old else one for one in state.stages)

    @property
    def finished(self) -> bool:
        return bool(self.state.wins) or self.position.over

    @property
    def number(self) -> int:
        """Of this game in the evening."""
        return len(self.state.earlier) + 1

    @property
    def is_planned(self) -> bool:
        return self.number <= len(self.state.programme)

    @property
    def games_to_come(self) -> int:
        return max(0, len(self.state.programme) - self.number)

    @property
    def heading(self) -> str:
        programme = self.state.programme
        if not self.is_planned:
            return f"Game {self.number}" + " (extra)" * bool(programme)
        name = programme[self.number - 1].name
        return f"Game {self.number} of {len(programme)}" + f": {name}" * bool(name)

    @property
    def as_played(self) -> PlayedGame:
        return PlayedGame(self.heading, self.state.stages, self.position.called, self.state.wins)

    def successor(self) -> "RobinMatch":
        """The next game, or this one over again if it is not finished."""
        return self.next_game() if self.finished else self._afresh(self.state.earlier)

    def next_game(self) -> "RobinMatch":
        return self._afresh((*self.state.earlier, self.as_played))

    def _afresh(self, earlier: tuple[PlayedGame, ...]) -> "RobinMatch":
        planned = self.state.programme[len(earlier) :]
        stages = planned[0].stages if planned else (Stage(self.state.stages[0].pattern),)
        state = replace(self.state, earlier=earlier, stages=stages, stage=0, wins=())
        state.in_history = False
        state.moved()
        return RobinMatch(self.settings, self.seats, self._chance, state)

    @property
    def in_an_evening(self) -> bool:
        state = self.state
        hosted = state.modern or state.cards or state.cage or state.letters != LETTERS
        return bool(state.programme or state.earlier and hosted)

    @property
    def all_played(self) -> bool:
        """Whether nothing that was planned or begun is still to be won."""
        state = self.state
        if state.programme and not (self.is_planned or self.moves):
            return True
        last_won = self.stage_wins and state.stage == len(state.stages) - 1
        return bool(last_won or self.position.over) and not self.games_to_come

    @property
    def worth_resuming(self) -> bool:
        return self.in_an_evening or super().worth_resuming

    @property
    def worth_keeping(self) -> bool:
        return bool(self.moves) and not self.finished

    @property
    def result(self) -> Result | None:
        state = self.state
        if not (self.finished or state.in_history):
            return None
        players = list(dict.fromkeys(win.who for win in state.wins))
        details = {
            "title": state.title,
            "game": self.number,
            "calls": list(self.position.called),
            "winners": [vars(win) for win in state.wins],
        }
        prizes = [sum(win.who == player for win in state.wins) for player in players]
        return Result(players, prizes, details=details)

    @property
    def description(self) -> str:
        calls = f"{len(self.position.called)} of {len(NUMBERS)} numbers called"
        return f"{self.heading.partition(':')[0]}, {calls}" if self.in_an_evening else calls

    @classmethod
    def from_version_1(cls, state: Any) -> "RobinMatch":
        from thsdos.games.robin.migrate import upgraded

        return upgraded(state)
