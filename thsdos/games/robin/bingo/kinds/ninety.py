"""The game of Britain, Ireland and Australia: tickets of fifteen numbers, in strips of six."""

import zlib
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import ClassVar

from thsdos.games.robin.bingo.calls import FREE, Card
from thsdos.games.robin.bingo.cards import ALL_CARDS
from thsdos.games.robin.bingo.kinds.bingo import Bingo, Deck
from thsdos.games.robin.bingo.pattern_names import PatternBook
from thsdos.games.robin.bingo.patterns import Pattern, Shape, shape_of, squares_of
from thsdos.pc.chance import Chance
from thsdos.pc.printing.printout import Layout
from thsdos.pc.text import dos_text

_ROWS, _COLUMNS, _A_ROW, _STRIP = 3, 9, 5, 6
_UNDER = (range(1, 10), *(range(tens, tens + 10) for tens in range(10, 80, 10)), range(80, 91))
_ROW_SHAPES = [shape_of(range(_COLUMNS * row, _COLUMNS * (row + 1))) for row in range(_ROWS)]
_CELL = 6  # columns of print


def _column_sizes(chance: Chance) -> list[list[int]] | None:
    """How many numbers each ticket of a strip has in each column. None if the deal gets stuck."""
    sizes = [[1] * _COLUMNS for _ in range(_STRIP)]
    for column in chance.shuffled(range(_COLUMNS)):
        for _ in range(len(_UNDER[column]) - _STRIP):
            with_room = [one for one in sizes if sum(one) < _ROWS * _A_ROW and one[column] < _ROWS]
            if not with_room:
                return None
            with_room[chance.below(len(with_room))][column] += 1
    return sizes


def _ticket(columns: list[list[int]], chance: Chance) -> Card:
    """Each column goes into the emptiest rows, which always leaves five in each."""
    squares, filled = [FREE] * (_ROWS * _COLUMNS), [0] * _ROWS
    for column in chance.shuffled(range(_COLUMNS)):
        numbers = sorted(columns[column])
        emptiest = sorted(chance.shuffled(range(_ROWS)), key=filled.__getitem__)[: len(numbers)]
        for row, number in zip(sorted(emptiest), numbers, strict=True):
            squares[_COLUMNS * row + column] = number
            filled[row] += 1
    return squares


@lru_cache(maxsize=len(ALL_CARDS) // _STRIP + 1)
def _strip(number: int, deck: Deck | None) -> list[Card]:
    name = f"strip {number}"
    chance = deck.chance(name) if deck else Chance(zlib.crc32(f"ROBIN {name}".encode()))
    while not (sizes := _column_sizes(chance)):
        continue
    piles = [chance.shuffled(numbers) for numbers in _UNDER]
    dealt = [
        [[pile.pop() for _ in range(size)] for pile, size in zip(piles, ticket, strict=True)]
        for ticket in sizes
    ]
    return [_ticket(columns, chance) for columns in dealt]


class _Corners(Pattern):
    """The first and last numbers of the top and bottom rows, wherever the blanks leave them."""

    depends_on_the_card = True

    def shapes_on(self, card: Card) -> tuple[Shape, ...]:
        top, _, bottom = ([n for n in squares_of(row) if card[n] != FREE] for row in _ROW_SHAPES)
        return (shape_of((top[0], top[-1], bottom[0], bottom[-1])),)


# Its own shape is for the picture, in which a row is its five numbers with no blanks.
_CORNERS = _Corners(
    "Four corners",
    "the four corners",
    (shape_of(_COLUMNS * row + place for row in (0, _ROWS - 1) for place in (0, _A_ROW - 1)),),
    ("corners", "four corner"),
)


@cache
def _book() -> PatternBook:
    def of_rows(rows: int, name: str, said: str, also: str) -> Pattern:
        shapes = tuple(map(sum, combinations(_ROW_SHAPES, rows)))
        return Pattern(name, said, shapes, tuple(also.split(", ")))

    patterns = (
        of_rows(1, "Line", "a line", "one line, single line, straight line, row, horizontal line"),
        of_rows(2, "Two lines", "two lines", "double line, two rows"),
        of_rows(3, "Full house", "a full house", "house, three lines, blackout, coverall"),
        _CORNERS,
    )
    refusal = "is not a pattern of 90-ball bingo"
    return PatternBook(patterns, (), refusal, "choose Line, Two lines, Full house or Four corners")


def _rows_in(pattern: Pattern) -> int:
    return pattern.shapes[0].bit_count() // _COLUMNS


class Ninety(Bingo):
    balls = 90
    rules = (
        "This is the caller for 90-ball bingo. A ticket has three rows of five numbers. "
        "The room plays for a line, which is any one row, then two lines, then a full house."
    )
    why_not_classic = "The 1988 screen has room for 75 balls, not 90."
    noun, rows, columns, most_numbers, free_square = "ticket", _ROWS, _COLUMNS, _ROWS * _A_ROW, ""
    usual_prizes = ("Line", "Two lines", "Full house")
    usual_a_page = _STRIP
    layouts: ClassVar = {a_page: Layout(1, a_page) for a_page in (1, 2, 4, 6)}
    large_layout = Layout(1, 2, large_type=True, sideways=True)

    def card(self, number: int) -> Card:
        return _strip(self.strip_of(number), self.deck)[(number - 1) % _STRIP]

    def strip_of(self, card: int) -> int:
        return (card - 1) // _STRIP + 1

    def card_text(self, number: int, letters: str, title: str) -> str:
        rule = "   +" + ("-" * _CELL + "+") * _COLUMNS
        lines = [f"   Ticket #{number}  {title}".rstrip(), rule]
        for row in self.card_rows(number):
            squares = (f"{square or '':2}".center(_CELL) for square in row)
            lines += [f"   |{'|'.join(squares)}|", rule]
        return dos_text([*lines, ""])

    def heads(self, letters: str) -> str:
        return ""

    def numbers_under(self, column: int) -> range:
        return _UNDER[column]

    def column_name(self, column: int, letters: str) -> str:
        return f"{_UNDER[column][0]} to {_UNDER[column][-1]}"

    def named(self, number: int, letters: str) -> str:
        return str(number)

    def announced(self, number: int, letters: str, pause: str = "") -> str:
        return f"number {number}"

    def patterns(self, own: tuple[Pattern, ...] = ()) -> PatternBook:
        """A host's own are drawn on five columns, so they do not apply."""
        return _book()

    def line_names(self, letters: str) -> dict[Shape, str]:
        names = ("the top line", "the middle line", "the bottom line")
        return dict(zip(_ROW_SHAPES, names, strict=True))

    def could_be(self, pattern: Pattern, numbers: Collection[int]) -> bool:
        if pattern is _CORNERS:
            columns = sorted(map(self.column_of, set(numbers)))
            rows_ends = zip(columns[:2], columns[-2:], strict=True)
            return len(columns) >= 4 and all(
                last - first >= _A_ROW - 1 for first, last in rows_ends
            )
        rows, claimed = _rows_in(pattern), Counter(map(self.column_of, set(numbers)))
        enough = sum(min(count, rows) for count in claimed.values()) >= self.fewest_calls(pattern)
        return enough and (rows < _ROWS or len(claimed) == _COLUMNS)

    def fewest_calls(self, pattern: Pattern) -> int:
        return 4 if pattern is _CORNERS else _A_ROW * _rows_in(pattern)

    def pattern_in_words(self, pattern: Pattern, letters: str) -> list[str]:
        if pattern is _CORNERS:
            return ["It takes the first and last numbers of the top row and of the bottom row."]
        where = ("any one row", "any two rows", "all three rows")[_rows_in(pattern) - 1]
        return [f"It takes the {self.fewest_calls(pattern)} numbers of {where}."]

    def leads_on_to(self, played: Sequence[str]) -> str | None:
        only_corners = set(played) == {_CORNERS.name}
        return self.usual_prizes[0] if only_corners else super().leads_on_to(played)
