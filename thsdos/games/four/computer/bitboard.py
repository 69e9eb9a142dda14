"""Sets of spaces as integers, with seven bits to a column, from the bottom up.

The seventh is always empty, so that no line can run on from one column into the next.
"""

from thsdos.games.four.rules import COLUMNS, ROWS, SPACES, Moves, column_of

BITS = 7 * COLUMNS
BOTTOM = sum(1 << 7 * column for column in range(COLUMNS))
BOARD = BOTTOM * ((1 << ROWS) - 1)
ODD_ROWS = BOTTOM * 0b010101
EVEN_ROWS = BOARD ^ ODD_ROWS
CENTRE_OUT = [((1 << ROWS) - 1) << 7 * column for column in (3, 2, 4, 1, 5, 0, 6)]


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


def sides(moves: Moves) -> tuple[int, int]:
    """The spaces of the player to move, and all that are taken."""
    return sum(map(bit, moves[len(moves) % 2 :: 2])), sum(map(bit, moves))


def spaces_in(spaces: int) -> list[int]:
    return [space for space in SPACES if spaces & bit(space)]


def winning_with(checker: int) -> int:
    """The score of making four with the game's `checker`th checker; 0 if there is none."""
    return max(0, (len(SPACES) + 2 - checker) // 2)


BEST = winning_with(7)


def winners_moves(checkers: int, score: int) -> int:
    """How many more moves the winner makes, from a position of `checkers` with this score."""
    return winning_with(checkers + (1 if score > 0 else 2)) - abs(score) + 1


def result(score: int) -> int:
    return (score > 0) - (score < 0)
