"""The board: seven columns, six rows, spaces 1 to 42 from the bottom left."""

from collections.abc import Sequence

from thsdos.pc.refusal import Refusal

COLUMNS, ROWS = 7, 6
SPACES = range(1, COLUMNS * ROWS + 1)
LINES = [
    frozenset((row + up * step) * COLUMNS + column + across * step + 1 for step in range(4))
    for across, up in ((1, 0), (0, 1), (1, 1), (-1, 1))
    for row in range(ROWS - 3 * up)
    for column in range(COLUMNS)
    if 0 <= column + 3 * across < COLUMNS
]

Moves = Sequence[int]  # the spaces taken, in order; Player 1 begins


def column_of(space: int) -> int:
    return (space - 1) % COLUMNS


def landing(moves: Moves, column: int) -> int | None:
    """The lowest free space of `column`."""
    return next((space for space in SPACES[column::COLUMNS] if space not in moves), None)


def winning_spaces(moves: Moves) -> frozenset[int]:
    """Every space in a four made by the last player to move."""
    theirs = frozenset(moves[::-2])
    return frozenset().union(*(line for line in LINES if line <= theirs))


def is_over(moves: Moves) -> bool:
    return len(moves) == len(SPACES) or bool(winning_spaces(moves))


def chosen_space(moves: Moves, entry: str) -> int:
    if entry not in map(str, SPACES):
        raise Refusal("Type a space, 1 to 42, then Enter. (4444 restarts, U takes back, Q quits.)")
    space = int(entry)
    if space in moves:
        raise Refusal(f"Space {space} is taken.")
    lowest = landing(moves, column_of(space))
    if space != lowest:
        raise Refusal(f"Space {space} has nothing under it. That column is open at {lowest}.")
    return space
