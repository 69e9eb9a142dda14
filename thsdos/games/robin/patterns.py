"""What counts as a win."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from thsdos.engine.codec import require
from thsdos.games.robin.rules import CENTRE, FREE, Card, column_of

Shape = int  # a bit for each square of a card, counted by rows

SQUARES = range(25)


def shape_of(squares: Iterable[int]) -> Shape:
    return sum(1 << square for square in squares)


@cache
def squares_of(shape: Shape) -> tuple[int, ...]:
    return tuple(square for square in SQUARES if shape >> square & 1)


def turned(shape: Shape) -> Shape:
    return shape_of(5 * (square % 5) + 4 - square // 5 for square in squares_of(shape))


def mirrored(shape: Shape) -> Shape:
    return shape_of(square + 4 - 2 * (square % 5) for square in squares_of(shape))


@cache
def _needs(shape: Shape) -> Counter[int]:
    """How many numbers it takes from each column."""
    return Counter(square % 5 for square in squares_of(shape) if square != CENTRE)


def _marked(card: Card, called: Collection[int]) -> Shape:
    return sum([1 << square for square, n in enumerate(card) if n in called or n == FREE])


@dataclass(frozen=True)
class Pattern:
    name: str
    said: str  # as in "It needs a line."
    shapes: tuple[Shape, ...]  # any one of them wins
    also: tuple[str, ...] = ()  # other names

    def __post_init__(self) -> None:
        require(self.shapes, all(0 < shape < 1 << len(SQUARES) for shape in self.shapes))

    @property
    def unused_columns(self) -> tuple[int, ...]:
        shapes = self.shapes
        return tuple(n for n in range(5) if not any(n in _needs(shape) for shape in shapes))

    def filled(self, card: Card, called: Collection[int]) -> list[Shape]:
        blank = ~_marked(card, called)
        return [shape for shape in self.shapes if not shape & blank]

    def to_go(self, card: Card, called: Collection[int]) -> int:
        """The fewest numbers that the card still needs."""
        blank = ~_marked(card, called)
        return min([(shape & blank).bit_count() for shape in self.shapes])

    def winning_call(self, card: Card, called: Sequence[int]) -> int | None:
        """Counted from 1."""
        when = {FREE: 0} | {number: call for call, number in enumerate(called, 1)}
        shapes = self.filled(card, when)
        return min((max(when[card[n]] for n in squares_of(one)) for one in shapes), default=None)

    def could_be(self, numbers: Collection[int]) -> bool:
        """Whether `numbers` could fill it on some card, going by their columns."""
        claimed = Counter(map(column_of, set(numbers)))
        return any(_needs(shape) <= claimed for shape in self.shapes)


def line_names(letters: str) -> dict[Shape, str]:
    return {
        **{shape_of(SQUARES[5 * row : 5 * row + 5]): f"row {row + 1}" for row in range(5)},
        **{shape_of(SQUARES[n::5]): f"column {letter}" for n, letter in enumerate(letters)},
        shape_of(SQUARES[::6]): "the diagonal from top left",
        shape_of(SQUARES[4:21:4]): "the diagonal from top right",
    }
