"""Sets of spaces as integers, with seven bits to a column, from the bottom up.

The seventh is always empty, so that no line can run on from one column into the next.
"""

from thsdos.games.four.rules import COLUMNS, ROWS, column_of

BITS = 7 * COLUMNS
BOTTOM = sum(1 << 7 * column for column in range(COLUMNS))
BOARD = BOTTOM * ((1 << ROWS) - 1)
ODD_ROWS = BOTTOM * 0b010101
EVEN_ROWS = BOARD ^ ODD_ROWS


def bit(space: int) -> int:
    return 1 << 7 * column_of(space) + (space - 1) // COLUMNS


def threats(own: int, taken: int) -> int:
    """The free spaces that would give `own` a four."""
    found = own << 1 & own << 2 & own << 3
    for step in (6, 7, 8):
        after, before = own << step, own >> step
        found |= after & own << 2 * step & (own << 3 * step | before)
        found |= before & own >> 2 * step & (own >> 3 * step | after)
    return found & BOARD & ~taken


def above(spaces: int) -> int:
    """In each column, everything over the lowest of `spaces`."""
    capped = spaces | BOARD + BOTTOM
    return BOARD & ~(capped ^ capped - BOTTOM)
