"""What counts as a win."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from thsdos.engine.codec import require
from thsdos.games.robin.bingo.calls import FREE, Card

Shape = int  # a bit for each square of a card, counted by rows

SQUARES = range(25)  # of the grid on which a pattern is drawn


def shape_of(squares: Iterable[int]) -> Shape:
    return sum(1 << square for square in squares)


@cache
def squares_of(shape: Shape) -> tuple[int, ...]:
    return tuple(square for square in range(shape.bit_length()) if shape >> square & 1)


def turned(shape: Shape) -> Shape:
    return shape_of(5 * (square % 5) + 4 - square // 5 for square in squares_of(shape))


def mirrored(shape: Shape) -> Shape:
    return shape_of(square + 4 - 2 * (square % 5) for square in squares_of(shape))


def _marked(card: Card, called: Collection[int]) -> Shape:
    return sum([1 << square for square, n in enumerate(card) if n in called or n == FREE])


@dataclass(frozen=True)
class Pattern:
    name: str
    said: str  # as in "It needs a line."
    shapes: tuple[Shape, ...]  # any one of them wins
    also: tuple[str, ...] = ()  # other names

    depends_on_the_card: ClassVar[bool] = False

    def __post_init__(self) -> None:
        require(self.shapes, all(shape > 0 for shape in self.shapes))

    def shapes_on(self, card: Card) -> tuple[Shape, ...]:
        return self.shapes

    def filled(self, card: Card, called: Collection[int]) -> list[Shape]:
        blank = ~_marked(card, called)
        return [shape for shape in self.shapes_on(card) if not shape & blank]

    def needs(self, card: Card, called: Collection[int]) -> list[list[int]]:
        """The numbers that the card still lacks, for each of its shortest ways to win."""
        blank = ~_marked(card, called)
        gaps = dict.fromkeys(shape & blank for shape in self.shapes_on(card))
        fewest = min(gap.bit_count() for gap in gaps)
        return sorted(
            sorted(card[n] for n in squares_of(gap)) for gap in gaps if gap.bit_count() == fewest
        )

    def winning_call(self, card: Card, called: Sequence[int]) -> int | None:
        """Counted from 1."""
        when = {FREE: 0} | {number: call for call, number in enumerate(called, 1)}
        shapes = self.filled(card, when)
        return min((max(when[card[n]] for n in squares_of(one)) for one in shapes), default=None)
