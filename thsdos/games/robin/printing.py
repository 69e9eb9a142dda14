"""Cards on paper."""

from collections.abc import Sequence

from thsdos.front.screen.lettering import TALL, glyph
from thsdos.games.robin.cards import card
from thsdos.games.robin.rules import FREE, LETTERS
from thsdos.pc.printing.printout import FORM_FEED, TABLES_A_PAGE, Grid, Printout
from thsdos.pc.text import dos_text, width

CARDS_A_PAGE = 2  # of 28 lines each; printers manage 60 or more
_WIDTH = 47
_HEADING = (
    "    ****     *****    ****    *****    *   *",
    "    *   *    *   *    *   *     *      **  *",
    "    * *      *   *    ****      *      * * *",
    "    *  *     *   *    *   *     *      *  **",
    "    *   *    *****    ****    *****    *   *",
)


def _rows(number: int) -> list[list[int]]:
    squares = card(number)
    return [squares[start : start + 5] for start in range(0, 25, 5)]


def _heading(letters: str) -> Sequence[str]:
    if letters == LETTERS:
        return _HEADING
    glyphs = [dots for letter in letters if (dots := glyph(letter))]
    if len(glyphs) < len(letters):
        return ["", "", "", "", "    " + " ".join(letter.center(7) for letter in letters)]
    rows = ("     " + "   ".join(dots[row] for dots in glyphs) for row in range(TALL))
    return [row.replace("#", "*").replace(".", " ") for row in rows]


def card_text(number: int, letters: str = LETTERS, title: str = "") -> str:
    """As the original printed it, trailing spaces and all. Extras go in its top margin."""
    lines = [f"#{number}".rjust(25), *_heading(letters), "    " + "_" * 39]
    if title:
        lines.insert(0, " " * ((_WIDTH - width(title)) // 2) + title)
    margin = [" " * _WIDTH, "", ""]
    above = margin[: len(margin) + len(_HEADING) + 2 - len(lines)]
    for row in _rows(number):
        upper = [" FREE  " if square == FREE else " " * 7 for square in row]
        lower = [" SPACE " if square == FREE else f"  {square:2}   " for square in row]
        lines += [f"   |{'|'.join(part)}|" for part in (upper, lower, ["_" * 7] * 5)]
    return dos_text([*above, *(line.ljust(_WIDTH) for line in lines), *margin])


def _table(number: int, letters: str, title: str) -> Grid:
    rows = [["FREE SPACE" if n == FREE else str(n) for n in row] for row in _rows(number)]
    return Grid(f"Card #{number}", list(letters), rows, title)


def one_card(number: int, letters: str, title: str) -> Printout:
    text = card_text(number, letters, title)
    return Printout(f"Card {number}", text, [_table(number, letters, title)])


def pages_of_cards(
    numbers: Sequence[int], letters: str, title: str, a_page: int | None = None
) -> Printout:
    cards = [card_text(number, letters, title) for number in numbers]
    step = min(a_page or CARDS_A_PAGE, CARDS_A_PAGE)
    text = "".join("".join(cards[n : n + step]) + FORM_FEED for n in range(0, len(cards), step))
    name = f"{len(numbers)} cards" if len(numbers) > 1 else f"Card {numbers[0]}"
    tables = [_table(number, letters, title) for number in numbers]
    return Printout(name, text, tables, a_page or TABLES_A_PAGE)
