"""The board: seven columns, six rows, spaces 1 to 42 from the bottom left."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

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

Moves = Sequence[int]  # the spaces taken, in order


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


@dataclass(frozen=True)
class Board:
    """A position. A move is a column, counted from 1 as players do."""

    first: int = 0  # the player who began
    spaces: tuple[int, ...] = ()

    @property
    def player(self) -> int:
        return (self.first + len(self.spaces)) % 2

    @cached_property
    def four(self) -> frozenset[int]:
        return winning_spaces(self.spaces)

    @property
    def winner(self) -> int | None:
        return 1 - self.player if self.four else None

    @property
    def over(self) -> bool:
        return len(self.spaces) == len(SPACES) or bool(self.four)

    @property
    def owners(self) -> dict[int, int]:
        """The player on each space that is taken."""
        return {space: (self.first + turn) % 2 for turn, space in enumerate(self.spaces)}

    @property
    def open_columns(self) -> list[int]:
        return [] if self.over else [n + 1 for n in range(COLUMNS) if landing(self.spaces, n)]

    def threats(self, player: int) -> list[int]:
        """The free spaces that would give `player` a four, now or once they can be reached."""
        own = {space for space, owner in self.owners.items() if owner == player}
        lacking = (rest for line in LINES if len(rest := line - own) == 1)
        return [] if self.over else sorted(set().union(*lacking) - set(self.spaces))

    def fours(self, player: int) -> list[int]:
        """Those that can be played now."""
        return [
            one for one in self.threats(player) if one <= COLUMNS or one - COLUMNS in self.spaces
        ]

    def after(self, column: int) -> "Board":
        if self.over:
            raise Refusal("The game is over.")
        if column not in range(1, COLUMNS + 1):
            raise Refusal(f"The columns are 1 to {COLUMNS}.")
        if (space := landing(self.spaces, column - 1)) is None:
            raise Refusal(f"Column {column} is full.")
        return Board(self.first, (*self.spaces, space))


def read_column(text: str) -> int:
    if text not in map(str, range(1, COLUMNS + 1)):
        raise Refusal(f"The columns are 1 to {COLUMNS}.")
    return int(text)
