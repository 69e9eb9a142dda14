"""An evening as a log: its plan, its moves, and the position that they lead to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from thsdos.engine.codec import require
from thsdos.games.robin.cards import ALL_CARDS, card
from thsdos.games.robin.pattern_file import find_pattern
from thsdos.games.robin.patterns import Pattern
from thsdos.games.robin.rules import NUMBERS, Call, Calls
from thsdos.pc.chance import SEEDS
from thsdos.pc.refusal import Refusal

FULL_HOUSE = "Full house"


@dataclass(frozen=True)
class Stage:
    """A part of a game: one pattern, played for one prize."""

    pattern: str
    prize: str = ""

    def __str__(self) -> str:
        return f"{self.pattern}: {self.prize}" if self.prize else self.pattern


@dataclass(frozen=True)
class PlannedGame:
    name: str
    stages: tuple[Stage, ...]

    def __post_init__(self) -> None:
        require(self.stages)


USUAL_STAGES = (Stage("Line"),)


@cache
def card_named(number: int | None) -> str:
    return f"Card {number}" if number else "A shop card"


@dataclass(frozen=True)
class Win:
    """A claim that was checked and found good."""

    card: int | None  # None for a shop card, which is known by its `numbers`
    numbers: tuple[int, ...]
    pattern: str
    prize: str
    call: int  # on which it won, counted from 1
    checked: int  # the calls made by then

    def __post_init__(self) -> None:
        require(0 < self.call <= self.checked)

    def is_of(self, card: int | None, numbers: tuple[int, ...]) -> bool:
        return self.card == card and self.numbers == numbers

    @property
    def who(self) -> str:
        return card_named(self.card)


@dataclass(frozen=True)
class PlayedGame:
    heading: str
    stages: tuple[Stage, ...]
    called: tuple[int, ...]
    wins: tuple[Win, ...]

    def __post_init__(self) -> None:
        require(all(number in NUMBERS for number in self.called))


@dataclass(frozen=True)
class Settings:
    """The host's files, so that neither is needed again, and where the log begins."""

    programme: tuple[PlannedGame, ...] = ()
    own_patterns: tuple[Pattern, ...] = ()
    stages: tuple[Stage, ...] = USUAL_STAGES  # of the log's first game
    stage: int = 0
    earlier: tuple[PlayedGame, ...] = ()  # from a version 2 save, which had no log of them
    first_part: int = 0  # past 0 if a programme was taken up late, and the log began again

    def __post_init__(self) -> None:
        require(0 <= self.stage < len(self.stages), self.first_part >= 0)
        planned = (stage for game in self.programme for stage in game.stages)
        for name in {stage.pattern for stage in (*self.stages, *planned)} - {"Line"}:
            find_pattern(name, self.own_patterns)


class Claim(NamedTuple):
    """One that was checked and found good. It stands even if its pattern is redrawn later."""

    card: int | None
    numbers: tuple[int, ...]  # of a shop card, in order
    call: int

    def __str__(self) -> str:
        who = f"card {self.card}" if self.card else f"numbers {' '.join(map(str, self.numbers))}"
        return f"{who} won on {self.call}"


class PlayFor(NamedTuple):
    """Change the pattern. It takes over the prize, unless that has been won."""

    pattern: str
    going_on: bool = False  # if so, the present pattern keeps its prize, won or not

    def __str__(self) -> str:
        return f"{'go on to' if self.going_on else 'play for'} {self.pattern}"


class NextGame(NamedTuple):
    same_again: bool = False
    chance: int | None = None  # if the generator ran on in vain after the last call

    def __str__(self) -> str:
        what = "start over" if self.same_again else "next game"
        return what if self.chance is None else f"{what} from {self.chance}"


Move = Call | Claim | PlayFor | NextGame


def read_move(text: str) -> Move:
    match text.split(" "):
        case ["card", number, "won", "on", call]:
            return Claim(int(number), (), int(call))
        case ["numbers", *numbers, "won", "on", call]:
            return Claim(None, tuple(map(int, numbers)), int(call))
        case ["play", "for", *name] | ["go", "on", "to", *name]:
            return PlayFor(" ".join(name), going_on=text.startswith("go"))
        case ["next", "game", *chance] | ["start", "over", *chance]:
            return NextGame(text.startswith("start"), int(chance[-1]) if chance else None)
    return Call.read(text)


@dataclass(frozen=True)
class Evening:
    """A position: the game in play, which leads back to those before it."""

    settings: Settings
    seed: int  # of this game
    calls: Calls
    stages: tuple[Stage, ...]
    stage_index: int = 0
    drawn: tuple[Call, ...] = ()
    wins: tuple[Win, ...] = ()
    played: int = 0  # games of the log before this one
    before: "Evening | None" = field(default=None, compare=False, repr=False)  # as it ended
    player = 0

    @classmethod
    def opening(cls, settings: Settings, seed: int) -> "Evening":
        return cls(settings, seed, Calls(seed), settings.stages, settings.stage)

    @property
    def called(self) -> tuple[int, ...]:
        return self.calls.called

    @property
    def over(self) -> bool:
        return self.calls.over

    @property
    def finished(self) -> bool:
        return bool(self.wins) or self.over

    @property
    def stage(self) -> Stage:
        return self.stages[self.stage_index]

    @cached_property
    def pattern(self) -> Pattern:
        return find_pattern(self.stage.pattern, self.settings.own_patterns)

    @property
    def stage_wins(self) -> list[Win]:
        name = self.stage.pattern
        return [win for win in self.wins if win.pattern == name]

    @property
    def stages_to_win(self) -> tuple[Stage, ...]:
        return self.stages[self.stage_index + 1 if self.stage_wins else self.stage_index :]

    @property
    def next_stage(self) -> Stage | None:
        """The game's next prize. With no programme, any pattern leads on to a full house."""
        if later := self.stages[self.stage_index + 1 :]:
            return later[0]
        at_end = self.is_planned or any(one.pattern == FULL_HOUSE for one in self.stages)
        return None if at_end else Stage(FULL_HOUSE)

    @property
    def prize_unwon(self) -> bool:
        """Whether the room was promised this pattern, and no win has been checked for it."""
        return self.is_planned and not self.stage_wins

    @property
    def number(self) -> int:
        return len(self.settings.earlier) + self.played + 1

    @property
    def is_planned(self) -> bool:
        return self.number <= len(self.settings.programme)

    @property
    def all_played(self) -> bool:
        """Whether nothing that was planned or begun is still to be won."""
        if self.settings.programme and not (self.is_planned or self.called):
            return True
        ended = self.over or not self.stages_to_win
        return ended and self.number >= len(self.settings.programme)

    @property
    def heading(self) -> str:
        programme = self.settings.programme
        if not self.is_planned:
            return f"Game {self.number} (extra)" if programme else f"Game {self.number}"
        which, name = f"Game {self.number} of {len(programme)}", programme[self.number - 1].name
        return f"{which}: {name}" if name else which

    def games_of_the_log(self) -> Iterator["Evening"]:
        """This one first."""
        game: Evening | None = self
        while game:
            yield game
            game = game.before

    def has_won(self, claim: Claim) -> bool:
        return any(win.is_of(claim.card, claim.numbers) for win in self.stage_wins)

    def after(self, move: Move) -> "Evening":
        if isinstance(move, Call):
            return replace(self, calls=self.calls.after(move), drawn=(*self.drawn, move))
        if isinstance(move, Claim):
            return self._after_claim(move)
        return self._playing_for(move) if isinstance(move, PlayFor) else self._next_game(move)

    def _after_claim(self, claim: Claim) -> "Evening":
        numbers = card(claim.card) if claim.card and claim.card in ALL_CARDS else claim.numbers
        if not 0 < claim.call <= len(self.called) or self.called[claim.call - 1] not in numbers:
            raise Refusal(f"That card cannot have won on call {claim.call}.")
        if self.has_won(claim):
            raise Refusal("That win is on record already.")
        stage = self.stage
        win = Win(
            claim.card, claim.numbers, stage.pattern, stage.prize, claim.call, len(self.called)
        )
        return replace(self, wins=(*self.wins, win))

    def _playing_for(self, move: PlayFor) -> "Evening":
        names, index = [stage.pattern for stage in self.stages], self.stage_index
        if move.pattern in names:
            return replace(self, stage_index=names.index(move.pattern))
        find_pattern(move.pattern, self.settings.own_patterns)
        stages = list(self.stages)
        if move.going_on or self.stage_wins:
            stages.insert(index := index + 1, Stage(move.pattern))
        else:
            stages[index] = Stage(move.pattern, self.stage.prize)
        return replace(self, stages=tuple(stages), stage_index=index)

    def _next_game(self, move: NextGame) -> "Evening":
        if move.same_again and self.finished:
            raise Refusal("This game is finished, so it cannot be started over.")
        seed = self.calls.chance if move.chance is None else move.chance
        require(seed in range(SEEDS))
        played, before = (self.played, self.before) if move.same_again else (self.played + 1, self)
        planned = self.settings.programme[len(self.settings.earlier) + played :]
        stages = planned[0].stages if planned else (Stage(self.stages[0].pattern),)
        return Evening(self.settings, seed, Calls(seed), stages, played=played, before=before)


def log_of(drawn: Sequence[Call], wins: Sequence[Win], first: str, last: str) -> list[str]:
    """The moves of a game that is known only as it stands. `first` and `last` are patterns."""
    moves: list[Move] = []
    made, pattern = 0, first
    for win in wins:
        if win.pattern != pattern:
            moves.append(PlayFor(pattern := win.pattern, going_on=True))
        moves += [*drawn[made : win.checked], Claim(win.card, win.numbers, win.call)]
        made = max(made, win.checked)
    if last != pattern:
        moves.append(PlayFor(last, going_on=True))
    return [str(move) for move in (*moves, *drawn[made:])]
