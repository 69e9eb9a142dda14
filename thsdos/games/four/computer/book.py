"""Scores of openings, from two books and a short search between them.

Markus Thill's bitbully-databases has every position of 12 checkers. Ours, in the same format, has
every one of up to 6. Both leave out mirror images, and positions with a four to be made at once.
"""

import mmap
from bisect import bisect_left
from functools import cache
from importlib.resources import files
from pathlib import Path
from struct import Struct

from thsdos.games.four.computer.bitboard import (
    BEST,
    BOARD,
    BOTTOM,
    CENTRE_OUT,
    result,
    threats,
    winning_with,
)
from thsdos.games.four.rules import COLUMNS, ROWS
from thsdos.pc.folders import DATA
from thsdos.pc.refusal import Refusal

SHORT, LONG = 6, 12
OPENINGS = DATA / "four-openings.dat"
# A position's code, and 100 less the plies to the four, negated for a loss; or 0. Sorted by code.
RECORD = Struct(">ib")


def _column_codes() -> dict[int, tuple[int, int]]:
    """By Player 2's checkers under a marker bit: the column's code, and its length in bits."""
    codes = {}
    for marked in range(1, 2 << ROWS):
        upwards = f"{marked:b}"[:0:-1]
        code = "".join("1" + checker for checker in upwards) + "0"
        codes[marked] = int(code, 2), len(code)
    return codes


_COLUMN_CODES = _column_codes()


def codes(own: int, taken: int) -> tuple[int, int]:
    """The position's code, and that of its mirror image."""
    second = own if taken.bit_count() % 2 else own ^ taken
    marked = second + taken + BOTTOM
    code = mirrored = length = 0
    for column in range(COLUMNS):
        part, bits = _COLUMN_CODES[marked >> 7 * column & 127]
        code, mirrored, length = code << bits | part, part << length | mirrored, length + bits
    return _signed(code << 1), _signed(mirrored << 1)


def _signed(code: int) -> int:
    return code - (code >> 31 << 32)


class _Book:
    """Read in place, since the package's own reader takes seconds and hundreds of megabytes."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._records = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._starts = range(0, len(self._records) - RECORD.size + 1, RECORD.size)

    def _code_at(self, start: int) -> int:
        code: int = RECORD.unpack_from(self._records, start)[0]
        return code

    def score(self, own: int, taken: int) -> int:
        for code in sorted(codes(own, taken)):
            index = bisect_left(self._starts, code, hi=len(self._starts) - 1, key=self._code_at)
            found, value = RECORD.unpack_from(self._records, self._starts[index])
            if found == code:
                return result(value) * winning_with(taken.bit_count() + 100 - abs(value))
        raise _unreadable()


def _unreadable() -> Refusal:
    return Refusal(
        "RUN FOUR's opening books are missing or damaged. Install thsdos and "
        "bitbully-databases again."
    )


@cache
def _book(checkers: int) -> _Book:
    try:
        if checkers <= SHORT:
            return _Book(OPENINGS)
        return _Book(Path(str(files("bitbully_databases")), "assets", "book_12ply_distances.dat"))
    except (ImportError, OSError, ValueError) as error:
        raise _unreadable() from error


def opening_score(own: int, taken: int, low: int = -BEST, high: int = BEST) -> int:
    """For up to 12 checkers. A score beyond `low` or `high` may come back as only a bound."""
    checkers, playable = taken.bit_count(), (taken + BOTTOM) & BOARD
    if playable & threats(own, taken):
        return winning_with(checkers + 1)
    if checkers <= SHORT or checkers == LONG:
        return _book(checkers).score(own, taken)
    best = -winning_with(checkers + 2)
    moves = [playable & column for column in CENTRE_OUT if playable & column]
    if checkers < LONG - 1:
        moves.sort(key=lambda move: -threats(own | move, taken | move).bit_count())
    for move in moves:
        best = max(best, -opening_score(own ^ taken, taken | move, -high, -max(low, best)))
        if best >= high:
            break
    return best
