"""Cards on paper."""

from collections.abc import Sequence

from thsdos.games.robin.cards import card
from thsdos.games.robin.rules import FREE, LETTERS
from thsdos.pc.printout import FORM_FEED, Printout, Table
from thsdos.pc.text import dos_text

CARDS_A_PAGE = 2  # of 28 lines each; printers manage 60 or more
_WIDTH = 47
_HEADING = (
    "    ****     *****    ****    *****    *   *",
    "    *   *    *   *    *   *     *      **  *",
    "    * *      *   *    ****      *      * * *",
    "    *  *     *   *    *   *     *      *  **",
    "    *   *    *****    ****    *****    *   *",
    "    " + "_" * 39,
)


def _rows(number: int) -> list[list[int]]:
    squares = card(number)
    return [squares[start : start + 5] for start in range(0, 25, 5)]


def card_text(number: int) -> str:
    """As the original printed it, trailing spaces and all."""
    lines = [f"#{number}".rjust(25), *_HEADING]
    for row in _rows(number):
        upper = [" FREE  " if square == FREE else " " * 7 for square in row]
        lower = [" SPACE " if square == FREE else f"  {square:2}   " for square in row]
        lines += [f"   |{'|'.join(part)}|" for part in (upper, lower, ["_" * 7] * 5)]
    margin = [" " * _WIDTH, "", ""]
    return dos_text([*margin, *(line.ljust(_WIDTH) for line in lines), *margin])


def _table(number: int) -> Table:
    rows = [["FREE SPACE" if n == FREE else str(n) for n in row] for row in _rows(number)]
    return Table(f"Card #{number}", list(LETTERS), rows)


def one_card(number: int) -> Printout:
    return Printout(f"Card {number}", card_text(number), [_table(number)])


def pages_of_cards(numbers: Sequence[int]) -> Printout:
    pages = [
        numbers[start : start + CARDS_A_PAGE] for start in range(0, len(numbers), CARDS_A_PAGE)
    ]
    text = "".join("".join(map(card_text, page)) + FORM_FEED for page in pages)
    title = f"{len(numbers)} cards" if len(numbers) > 1 else f"Card {numbers[0]}"
    return Printout(title, text, [_table(number) for number in numbers])
