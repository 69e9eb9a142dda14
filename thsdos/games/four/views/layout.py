"""Where the parts of the modern screen go, in a window of any size."""

from functools import lru_cache
from typing import NamedTuple

from thsdos.games.four.rules import COLUMNS, ROWS, column_of
from thsdos.pc.screen import Box

GAP = 2  # columns between one slot and the next


class Layout(NamedTuple):
    depth: int  # of a slot, which is twice as many columns wide
    slots: Box
    board: Box  # with its rim and its base
    side: Box
    message: Box

    def slot(self, column: int, row: int) -> Box:
        """Both count from 0, and rows from the bottom."""
        x, y = self.slots.x + GAP + (2 * self.depth + GAP) * column, self.slots.bottom
        return Box(x, y - self.depth * (row + 1), 2 * self.depth, self.depth)

    def slot_of(self, space: int) -> Box:
        return self.slot(column_of(space), (space - 1) // COLUMNS)

    def head_of(self, column: int) -> Box:
        return self.slot(column, 0)._replace(y=self.board.y - 1, height=1)


@lru_cache(maxsize=2)
def layout(area: Box) -> Layout:
    depth = min((area.height - 6) // ROWS, (area.width - 32) // 16)
    spare = area.height - 6 - ROWS * depth
    rim = min(1, spare // 2)
    across, side = COLUMNS * (2 * depth + GAP) + GAP, 2 * depth + 12
    gap = min(depth * 2, area.width - across - side - 2)
    left, top = (area.width - across - gap - side) // 2, 3 + (spare - 2 * rim) // 2
    board = Box(left, top, across, ROWS * depth + 1 + 2 * rim)
    return Layout(
        depth,
        board.row(rim, ROWS * depth),
        board,
        board._replace(x=board.right + gap, width=side),
        area.row(board.bottom + min(1, area.height - 2 - board.bottom)),
    )
