"""A game is its settings, its seats, a seed and a log of moves."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from thsdos.engine.codec import plain
from thsdos.engine.seats import Level, Seat, names_of
from thsdos.pc.chance import ALL_SEEDS
from thsdos.pc.errands import Stop, never


@dataclass
class Entry:
    token: str  # made when the game began: filing it again replaces its entry
    game: str
    date: str  # ISO 8601, in local time with its offset
    seed: int
    players: list[str]
    scores: list[int]
    moves: list[str]
    levels: list[str | None] = field(default_factory=list)  # by player; None for a person
    # What the records count as one game each, if not `scores`: the games of a YES sheet.
    rounds: list[list[int]] = field(default_factory=list)
    rules: str = ""  # scores under different rules are not compared; empty for the usual ones
    ranking: str = ""  # the list of best scores that it may enter, if any
    won: bool | None = None  # for a game of one player, where there is a score to beat
    settings: dict[str, Any] = field(default_factory=dict)
    details: dict[str, Any] = field(default_factory=dict)
    id: int = 0  # given by the history


PRACTICE = "practice"  # the rules of an entry that enters no record

Self = TypeVar("Self")
SomeMatch = TypeVar("SomeMatch", bound="AnyMatch")


class Position(Protocol):
    """Immutable, so that any thread may look at one."""

    @property
    def player(self) -> int: ...

    @property
    def over(self) -> bool: ...

    def after(self: Self, move: Any) -> Self:
        """Raises `Refusal` if the rules do not allow the move."""


@dataclass
class State:
    """What is saved beside the log: the view in use, half-typed entries and the like."""

    modern: bool = False
    party: str = ""  # the name of its register of guests, while it is shared
    seed_chosen: bool = False  # so someone may know what is to come

    def moved(self) -> None:
        """The position has changed, so whatever was half typed no longer applies."""


@dataclass
class Result:
    """What the history needs to know of a finished game. See `Entry`."""

    players: list[str]
    scores: list[int]
    rounds: list[list[int]] = field(default_factory=list)
    rules: str = ""
    ranking: str = ""
    won: bool | None = None
    details: dict[str, Any] = field(default_factory=dict)


class Advice(NamedTuple):
    words: str
    move: Any = None  # for a screen to point at


S = TypeVar("S")
P = TypeVar("P", bound=Position)
M = TypeVar("M")
N = TypeVar("N", bound=State)


class Match(ABC, Generic[S, P, M, N]):
    """Each game fills in the abstract part. `str(move)` is a move's text."""

    game: ClassVar[str]
    settings_type: type[S]
    state_type: type[N]

    def __init__(
        self, settings: S, seats: Sequence[Seat], seed: int, state: N | None = None
    ) -> None:
        if seed not in range(ALL_SEEDS):
            raise ValueError("not a seed")
        self.settings, self.seats, self.seed = settings, tuple(seats), seed
        self.state = state or self.state_type()
        self.token = os.urandom(6).hex()
        self.positions = [self.opening()]
        self.moves: list[M] = []
        self.log: list[str] = []
        self.just_undone = False
        self.practice = False  # begun from a known game, so it enters no record

    @abstractmethod
    def opening(self) -> P: ...

    @abstractmethod
    def read_move(self, text: str) -> M:
        """The move that `text` means in the present position. Raises `Refusal`."""

    @abstractmethod
    def moves_kept_by_undo(self) -> int:
        """Raises `Refusal` if nothing can be taken back."""

    @abstractmethod
    def successor(self: SomeMatch) -> SomeMatch:
        """A new game for the same players."""

    @property
    @abstractmethod
    def result(self) -> Result | None:
        """None until there is something for the history."""

    @property
    @abstractmethod
    def description(self) -> str:
        """A few words by which a player will know a saved game."""

    def computer_move(self, position: P, level: Level, stop: Stop) -> M:
        """May run on another thread, so it reads nothing of the match that can change."""
        raise NotImplementedError

    def think_ahead(self, position: P, stop: Stop) -> None:
        """What the computer may do, on another thread, while a person is to move."""

    @property
    def automatic_move(self) -> M | None:
        """One that is due without being asked for, as when cards turn up by themselves."""
        return None

    def about_to_be_shown(self) -> None:
        """The players are going to see the position as it stands."""

    def check_saved(self) -> None:
        """Raises `ValueError` if what was read from a save does not fit together."""

    def on_open(self) -> None:
        """A session has come to it, new or from a save."""

    @property
    def is_daily(self) -> bool:
        return False

    @property
    def unfinished(self) -> bool:
        """False for one that is saved only for what may yet be done with its result."""
        return not self.position.over

    @property
    def worth_resuming(self) -> bool:
        return bool(self.moves) and not self.position.over

    @property
    def worth_keeping(self) -> bool:
        """Whether to keep it for `--resume` when it is left for its successor."""
        return self.worth_resuming

    @property
    def shown_seed(self) -> int | None:
        """None while it would give away what is to come."""
        return self.seed

    def secret_seed(self, running: bool) -> int | None:
        """The one that the history must not show while this match is running, or else saved."""
        return self.seed if self.shown_seed is None and not self.practice else None

    @property
    def filing_can_wait(self) -> bool:
        """Whether the save may hold the result for now, as it is costly and about to change."""
        return False

    @property
    def moves_for_history(self) -> list[str]:
        return list(self.log)

    @property
    def entry_token(self) -> str:
        """The history's name for the game in play, which differs if a log holds several."""
        return self.token

    def entries(self, date: str) -> Iterator[Entry]:
        """That of the game in play, if it has a result, and then those of any before it."""
        if not (result := self.result):
            return
        entry = Entry(
            token=self.token,
            game=self.game,
            date=date,
            seed=self.seed,
            moves=self.moves_for_history,
            levels=[seat.level and seat.level.value for seat in self.seats][: len(result.players)],
            settings=plain(self.settings),
            **vars(result),
        )
        yield replace(entry, rules=PRACTICE, ranking="") if self.practice else entry

    @property
    def position(self) -> P:
        return self.positions[-1]

    @property
    def names(self) -> list[str]:
        return names_of(self.seats)

    @property
    def computers_level(self) -> Level | None:
        """None unless it is the computer's turn."""
        return None if self.position.over else self.seats[self.position.player].level

    @property
    def against_the_computer(self) -> bool:
        return any(seat.level for seat in self.seats)

    def by_a_person(self, index: int) -> bool:
        return self.seats[self.positions[index].player].level is None

    def play(self, move: M) -> None:
        self.append(move)
        self.state.moved()

    def append(self, move: M) -> None:
        self.positions.append(self.position.after(move))
        self.moves.append(move)
        self.log.append(str(move))
        self.just_undone = False

    def replay(self: SomeMatch, log: Iterable[str]) -> SomeMatch:
        for text in log:
            self.play(self.read_move(text))
        return self

    def undo(self) -> M:
        """Return the earliest move that was taken back."""
        kept = self.moves_kept_by_undo()
        move = self.moves[kept]
        del self.moves[kept:], self.log[kept:], self.positions[kept + 1 :]
        self.just_undone = True
        self.state.moved()
        return move

    def branch(self: SomeMatch, moves: int) -> SomeMatch:
        """A new game, for practice, that stands as this one did after so many moves."""
        match = type(self)(self.settings, self.seats, self.seed).replay(self.log[:moves])
        match.practice, match.state.modern = True, self.state.modern
        return match

    def handed_over(self: SomeMatch) -> SomeMatch | None:
        """Someone new is taking a seat. If it has results, give the match that goes on without."""
        return None

    def played_on(self: SomeMatch, branch: SomeMatch) -> SomeMatch:
        """A branch of this match, made fit to be played to its end."""
        return branch


AnyMatch = Match[Any, Any, Any, Any]


def computers_thought(match: AnyMatch) -> Callable[[Stop], Any] | None:
    """What will work out the next move, if that is the computer's."""
    level = match.computers_level
    return partial(match.computer_move, match.position, level) if level else None


def computers_moves(match: AnyMatch) -> Iterator[Any]:
    """Play until the game ends or a person is to move, giving each move once it is made."""
    while think := computers_thought(match):
        match.play(move := think(never))
        yield move


def played_out(match: SomeMatch) -> SomeMatch:
    for _ in computers_moves(match):
        pass
    return match
