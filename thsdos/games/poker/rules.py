"""One deal of Poker Solitaire."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from thsdos.engine.codec import require
from thsdos.games.poker.cards import PACK, POINTS, Hand, Scoring, best_hand, shuffled_pack
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import Word, counted

SPACES = range(25)
ROWS = [SPACES[row * 5 : row * 5 + 5] for row in range(5)]
COLUMNS = [SPACES[column::5] for column in range(5)]
LINES = ROWS + COLUMNS
DISCARD = 25  # as a place for a card; every other place is a space
DISCARD_COST = 2
MOST_DISCARDS = 5
_NO_SUCH_SPACE = "A space is its row and its column, each from 1 to 5, such as 23."
WINNING_SCORE = {Scoring.ENGLISH: 70, Scoring.AMERICAN: 200}


@cache
def _neighbours(space: int) -> frozenset[int]:
    row, column = divmod(space, 5)
    return frozenset(n for n in SPACES if abs(n // 5 - row) <= 1 and abs(n % 5 - column) <= 1)


def space_name(space: int) -> str:
    return f"{space // 5 + 1}{space % 5 + 1}"


def space_in_words(space: int) -> str:
    return "row {}, column {}".format(*space_name(space))


class Variation(Word):
    ANYWHERE = "0"
    TOUCHING = "1"  # each card after the first touches a placed one
    SWAPPING = "2"  # the first 25 cards lie face up, to be rearranged


@dataclass(frozen=True)
class Settings:
    """The rules of a deal."""

    scoring: Scoring = Scoring.ENGLISH
    discards: int = MOST_DISCARDS
    variation: Variation = Variation.ANYWHERE

    def __post_init__(self) -> None:
        most = MOST_DISCARDS if self.variation == Variation.ANYWHERE else 0
        require(0 <= self.discards <= most)

    @classmethod
    def usual(cls, scoring: Scoring, variation: Variation) -> "Settings":
        """With as many discards as the variation has: one of the six games with a top ten."""
        return cls(scoring, MOST_DISCARDS if variation == Variation.ANYWHERE else 0, variation)

    @property
    def is_usual(self) -> bool:
        return self == self.usual(self.scoring, self.variation)

    @property
    def swapping(self) -> bool:
        return self.variation == Variation.SWAPPING

    @property
    def name(self) -> str:
        scoring = self.scoring.capitalize()
        if self.variation != Variation.ANYWHERE:
            return f"{scoring}, variation {self.variation}"
        return f"{scoring}, {counted(self.discards, 'discard')}"


class Plain(Word):
    TURN = "turn"
    DONE = "done"  # accepts the result


class Put(NamedTuple):
    place: int

    def __str__(self) -> str:
        return "discard" if self.place == DISCARD else space_name(self.place)


class Swap(NamedTuple):
    one: int
    other: int

    def __str__(self) -> str:
        return f"swap {space_name(self.one)} {space_name(self.other)}"


Move = Plain | Put | Swap
_SPACES_BY_NAME = {space_name(space): space for space in SPACES}


def read_space(text: str) -> int:
    if text not in _SPACES_BY_NAME:
        raise Refusal(_NO_SUCH_SPACE)
    return _SPACES_BY_NAME[text]


def read_move(text: str) -> Move:
    match text.split(" "):
        case ["turn" | "done"]:
            return Plain(text)
        case ["discard"]:
            return Put(DISCARD)
        case ["swap", one, other]:
            return Swap(read_space(one), read_space(other))
    return Put(read_space(text))


@dataclass(frozen=True)
class Deal:
    """A position."""

    seed: int
    settings: Settings = Settings()
    places: tuple[int, ...] = ()  # where each card has gone
    face_up: bool = False
    over: bool = False
    player = 0

    @classmethod
    def dealt(cls, seed: int, settings: Settings) -> "Deal":
        return cls(seed, settings, tuple(SPACES) if settings.swapping else ())

    @cached_property
    def played(self) -> tuple[tuple[int, int], ...]:
        """Each place so far, with its card."""
        return tuple(zip(self.places, shuffled_pack(self.seed), strict=False))

    @property
    def grid(self) -> list[int | None]:
        placed = dict(self.played)
        return [placed.get(space) for space in SPACES]

    @property
    def discarded(self) -> list[int]:
        return [card for place, card in self.played if place == DISCARD]

    @property
    def discards_left(self) -> int:
        return self.settings.discards - self.places.count(DISCARD)

    @property
    def card(self) -> int | None:
        """The card that waits to be played, if it is face up."""
        return shuffled_pack(self.seed)[len(self.places)] if self.face_up else None

    @cached_property
    def unseen(self) -> tuple[int, ...]:
        """In the order of a new pack, which says nothing of this one."""
        seen = {self.card, *(card for _, card in self.played)}
        return tuple(card for card in PACK if card not in seen)

    @property
    def untouched(self) -> bool:
        """Whether every card is still face down."""
        return not (self.places or self.face_up)

    @cached_property
    def open_spaces(self) -> list[int]:
        """Where the next card may go."""
        taken = set(self.places)
        free = [space for space in SPACES if space not in taken]
        if self.settings.variation == Variation.TOUCHING and taken:
            return [space for space in free if _neighbours(space) & taken]
        return free

    @property
    def full(self) -> bool:
        return len(self.places) - self.places.count(DISCARD) == len(SPACES)

    @cached_property
    def lines(self) -> list[list[int]]:
        """The cards so far in the five rows, and then in the five columns."""
        placed = dict(self.played)
        return [[placed[space] for space in line if space in placed] for line in LINES]

    @cached_property
    def hands(self) -> list[Hand]:
        return [best_hand(cards) for cards in self.lines]

    @cached_property
    def score(self) -> int:
        points = sum(POINTS[self.settings.scoring][hand] for hand in self.hands)
        return points - DISCARD_COST * self.places.count(DISCARD)

    @property
    def won(self) -> bool:
        return self.score >= WINNING_SCORE[self.settings.scoring]

    def after(self, move: Move) -> "Deal":
        if self.over:
            raise Refusal("This deal is over.")
        if move == Plain.DONE:
            if not self.full:
                raise Refusal("The grid is not full yet.")
            return replace(self, over=True)
        if isinstance(move, Swap):
            return self._after_swapping(move.one, move.other)
        if self.settings.swapping:
            raise Refusal("All 25 cards are on the grid: swap any two, until you are done.")
        if self.full:
            raise Refusal("The grid is full: accept the result, or undo the last card.")
        if isinstance(move, Put):
            return self._after_putting(move.place)
        if self.face_up:
            raise Refusal("A card is face up already: place it first.")
        return replace(self, face_up=True)

    def _after_putting(self, place: int) -> "Deal":
        if not self.face_up:
            raise Refusal("Turn up a card first.")
        if place == DISCARD:
            if not self.discards_left:
                usual = self.settings.variation == Variation.ANYWHERE
                none = "No discards left" if usual else "This variation has no discards"
                raise Refusal(f"{none}: this card must go on the grid.")
        elif place not in SPACES:
            raise Refusal(_NO_SUCH_SPACE)
        elif place in self.places:
            raise Refusal(f"Space {space_name(place)} is taken.")
        elif place not in self.open_spaces:
            raise Refusal(f"Space {space_name(place)} touches no card. A side or a corner must.")
        return replace(self, places=(*self.places, place), face_up=False)

    def _after_swapping(self, one: int, other: int) -> "Deal":
        if not self.settings.swapping:
            raise Refusal("Cards can be swapped only in variation 2.")
        if one not in SPACES or other not in SPACES:
            raise Refusal(_NO_SUCH_SPACE)
        if one == other:
            raise Refusal("A swap takes two different spaces.")
        swapped = {one: other, other: one}
        return replace(self, places=tuple(swapped.get(place, place) for place in self.places))
