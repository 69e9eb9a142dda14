"""The game of 1988: five columns under five letters. Its first 33 cards are the originals."""

import zlib
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from typing import ClassVar

from thsdos.front.screen.drawing.lettering import TALL, glyph
from thsdos.games.robin.bingo.calls import CENTRE, FREE, LETTERS, USUAL_BALLS, Card, under_letter
from thsdos.games.robin.bingo.cards import ALL_CARDS, ORIGINAL_CARDS
from thsdos.games.robin.bingo.kinds.bingo import Bingo, Deck
from thsdos.games.robin.bingo.pattern_names import PatternBook
from thsdos.games.robin.bingo.patterns import SQUARES, Pattern, Shape, shape_of, squares_of
from thsdos.games.robin.programme.pattern_file import shipped_patterns
from thsdos.pc.chance import Chance
from thsdos.pc.folders import DATA
from thsdos.pc.printing.printout import Layout
from thsdos.pc.text import dos_text, width

_WIDTH = 47
_HEADING = (
    "    ****     *****    ****    *****    *   *",
    "    *   *    *   *    *   *     *      **  *",
    "    * *      *   *    ****      *      * * *",
    "    *  *     *   *    *   *     *      *  **",
    "    *   *    *****    ****    *****    *   *",
)


@cache
def _originals() -> dict[int, Card]:
    cards = {}
    for line in (DATA / "robin-cards.txt").read_text("ascii").splitlines():
        if not line.startswith("#"):
            number, _, rows = line.partition(":")
            squares = rows.replace("/", " ").split()
            cards[int(number)] = [FREE if square == "--" else int(square) for square in squares]
    return cards


@lru_cache(maxsize=len(ALL_CARDS))
def _generated(number: int, deck: Deck | None) -> Card:
    plain = Chance(zlib.crc32(f"ROBIN {number}".encode()))
    chance = deck.chance(f"card {number}") if deck else plain
    columns = [chance.shuffled(under_letter(column)) for column in range(5)]
    return [FREE if square == CENTRE else columns[square % 5][square // 5] for square in SQUARES]


@cache
def _needs(shape: Shape) -> Counter[int]:
    """How many numbers it takes from each column."""
    return Counter(square % 5 for square in squares_of(shape) if square != CENTRE)


@lru_cache(maxsize=4)
def _book(own: tuple[Pattern, ...]) -> PatternBook:
    return PatternBook(shipped_patterns(), own, "is not a pattern", "see robin --list-patterns")


def _heading(letters: str) -> Sequence[str]:
    if letters == LETTERS:
        return _HEADING
    glyphs = [dots for letter in letters if (dots := glyph(letter))]
    if len(glyphs) < len(letters):
        return ["", "", "", "", "    " + " ".join(letter.center(7) for letter in letters)]
    rows = ("     " + "   ".join(dots[row] for dots in glyphs) for row in range(TALL))
    return [row.replace("#", "*").replace(".", " ") for row in rows]


class SeventyFive(Bingo):
    balls = USUAL_BALLS
    rules = (
        "This is the caller for bingo. The numbers 1 to 75 stand under five letters, fifteen to "
        "each. Five in a row, a column or a diagonal of a card wins, unless you change the pattern."
    )
    noun, rows, columns, most_numbers, free_square = "card", 5, 5, 25, "FREE SPACE"
    usual_prizes = ("Line", "Full house")
    layouts: ClassVar = {1: Layout(1, 1), 2: Layout(1, 2), 4: Layout(2, 2), 6: Layout(2, 3)}
    usual_a_page = 4
    large_layout = Layout(1, 1, large_type=True)

    def card(self, number: int) -> Card:
        is_an_original = number in ORIGINAL_CARDS and not self.deck
        return _originals()[number] if is_an_original else _generated(number, self.deck)

    def card_text(self, number: int, letters: str = LETTERS, title: str = "") -> str:
        """As the original printed it, trailing spaces and all. Extras go in its top margin."""
        lines = [f"#{number}".rjust(25), *_heading(letters), "    " + "_" * 39]
        if title:
            lines.insert(0, " " * ((_WIDTH - width(title)) // 2) + title)
        margin = [" " * _WIDTH, "", ""]
        above = margin[: len(margin) + len(_HEADING) + 2 - len(lines)]
        for row in self.card_rows(number):
            upper = [" FREE  " if square == FREE else " " * 7 for square in row]
            lower = [" SPACE " if square == FREE else f"  {square:2}   " for square in row]
            lines += [f"   |{'|'.join(part)}|" for part in (upper, lower, ["_" * 7] * 5)]
        return dos_text([*above, *(line.ljust(_WIDTH) for line in lines), *margin])

    def heads(self, letters: str) -> str:
        return letters

    def numbers_under(self, column: int) -> range:
        return under_letter(column)

    def column_of(self, number: int) -> int:
        return (number - 1) // 15

    def column_name(self, column: int, letters: str) -> str:
        return letters[column]

    def named(self, number: int, letters: str) -> str:
        return f"{self.letter(number, letters)} {number}"

    def announced(self, number: int, letters: str, pause: str = "") -> str:
        return f"under the {self.letter(number, letters)}{pause} {number}"

    def patterns(self, own: tuple[Pattern, ...] = ()) -> PatternBook:
        return _book(own)

    def pattern(self, name: str, own: tuple[Pattern, ...]) -> Pattern:
        """To read all the others would hold up the first screen."""
        [usual] = shipped_patterns(1)
        return usual if name == usual.name and not own else super().pattern(name, own)

    def line_names(self, letters: str) -> dict[Shape, str]:
        return {
            **{shape_of(SQUARES[5 * row : 5 * row + 5]): f"row {row + 1}" for row in range(5)},
            **{shape_of(SQUARES[n::5]): f"column {letter}" for n, letter in enumerate(letters)},
            shape_of(SQUARES[::6]): "the diagonal from top left",
            shape_of(SQUARES[4:21:4]): "the diagonal from top right",
        }

    def could_be(self, pattern: Pattern, numbers: Collection[int]) -> bool:
        claimed = Counter(map(self.column_of, set(numbers)))
        return any(_needs(shape) <= claimed for shape in pattern.shapes)

    def fewest_calls(self, pattern: Pattern) -> int:
        return min(_needs(shape).total() for shape in pattern.shapes)

    def pattern_in_words(self, pattern: Pattern, letters: str) -> list[str]:
        shape, *others = pattern.shapes
        lines = [f"One of {len(others) + 1} ways:"] if others else []
        for row in range(5):
            marked = [letters[n % 5] for n in squares_of(shape) if n // 5 == row]
            lines.append(f"Row {row + 1}: {', '.join(marked) or 'none'}.")
        return lines

    def unused_columns(self, pattern: Pattern) -> tuple[int, ...]:
        shapes = pattern.shapes
        return tuple(n for n in range(5) if not any(n in _needs(shape) for shape in shapes))
