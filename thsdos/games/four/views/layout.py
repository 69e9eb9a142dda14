"""Where the parts of the modern screen go, in a window of any size."""

from functools import lru_cache
from typing import NamedTuple

from thsdos.games.four.rules import COLUMNS, ROWS, column_of
from thsdos.pc.screen import WIDTH, Box

_NARROW_SLOT = 4  # columns


class Layout(NamedTuple):
    depth: int  # of a slot
    across: int
    gap: int  # columns between one slot and the next
    slots: Box
    board: Box  # with its rim and its base
    side: Box  # for the players; on a narrow screen it is above the board
    message: Box

    def slot(self, column: int, row: int) -> Box:
        """Both count from 0, and rows from the bottom."""
        x = self.slots.x + self.gap + (self.across + self.gap) * column
        return Box(x, self.slots.bottom - self.depth * (row + 1), self.across, self.depth)

    def slot_of(self, space: int) -> Box:
        return self.slot(column_of(space), (space - 1) // COLUMNS)

    def head_of(self, column: int) -> Box:
        return self.slot(column, 0)._replace(y=self.board.y - 1, height=1)


@lru_cache(maxsize=4)
def layout(area: Box) -> Layout:
    if area.width < WIDTH:
        return _narrow(area)
    depth = min((area.height - 6) // ROWS, (area.width - 32) // 16)
    spare = area.height - 6 - ROWS * depth
    rim = min(1, spare // 2)
    across, side = COLUMNS * (2 * depth + 2) + 2, 2 * depth + 12
    gap = min(depth * 2, area.width - across - side - 2)
    left, top = (area.width - across - gap - side) // 2, 3 + (spare - 2 * rim) // 2
    board = Box(left, top, across, ROWS * depth + 1 + 2 * rim)
    return Layout(
        depth,
        2 * depth,
        2,
        board.row(rim, ROWS * depth),
        board,
        board._replace(x=board.right + gap, width=side),
        area.row(board.bottom + min(1, area.height - 2 - board.bottom)),
    )


def _narrow(area: Box) -> Layout:
    depth, across = 3, COLUMNS * (_NARROW_SLOT + 1) + 1
    is_tall = area.height >= 33
    side = area.row((area.height - 31) // 2, 5) if is_tall else area.row(1)
    board = Box((area.width - across) // 2, side.bottom + 2 + is_tall, across, ROWS * depth)
    message = area.row(board.bottom + is_tall)
    message = message._replace(height=area.height - 1 - message.y)
    return Layout(depth, _NARROW_SLOT, 1, board, board, side, message)
