"""Where the parts of the modern screen go, in a window of any size."""

from functools import lru_cache
from typing import NamedTuple

from thsdos.front.screen.drawing.layout import shared_layout
from thsdos.games.four.rules import COLUMNS, ROWS, column_of
from thsdos.pc.screen import WIDTH, Box

SMALL = 3  # rows: too few for a disc with a label in it
_NARROW_SLOT = 4  # columns


class Panel(NamedTuple):
    """A player's. In a frame of one row the other parts have no place of their own."""

    frame: Box
    checker: Box
    name: Box
    wins: Box


class Layout(NamedTuple):
    depth: int  # of a slot
    across: int
    gap: int  # columns between one slot and the next
    slots: Box
    board: Box  # with its rim and its base
    side: Box  # for the players; on a narrow screen it is above the board
    panels: tuple[Panel, ...]
    draws: Box | None
    message: Box
    verdict: int  # the row where a review's begins
    spare: tuple[Box, ...]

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
    slots, beside = board.row(rim, ROWS * depth), board._replace(x=board.right + gap, width=side)
    half = (beside.height - 1) // 2
    panels = tuple(_upright_panel(beside.row(y, half), depth) for y in (0, half))
    y = min(board.bottom + 1, area.height - 2)
    draws, message = beside.row(beside.height - 1), Box(board.x, y, board.width)
    borrowed = area.row(y), area.row(y - 1, 2)
    return Layout(depth, 2 * depth, 2, slots, board, beside, panels, draws, message, y, borrowed)


def _upright_panel(frame: Box, depth: int) -> Panel:
    inside = frame.middle(frame.width - 2, depth + 4)
    checker, name = inside.row(0).middle(2 * depth), inside.row(depth + (depth > SMALL), 2)
    return Panel(frame, checker, name, inside.row(depth + 3))


def _narrow(area: Box) -> Layout:
    across, half = COLUMNS * (_NARROW_SLOT + 1) + 1, area.width // 2
    is_tall = area.height >= 33
    side = area.row((area.height - 31) // 2, 5) if is_tall else area.row(1)
    panels = tuple(_flat_panel(side._replace(x=x, width=half)) for x in (0, half))
    board = Box((area.width - across) // 2, side.bottom + 2 + is_tall, across, ROWS * SMALL)
    y = board.bottom + is_tall
    message, spare = area.row(y, area.height - 1 - y), shared_layout(area).top_rows
    verdict = y if message.height >= 4 else board.y
    return Layout(SMALL, _NARROW_SLOT, 1, board, board, side, panels, None, message, verdict, spare)


def _flat_panel(frame: Box) -> Panel:
    checker = Box(frame.x + 1, frame.y + 1, _NARROW_SLOT)
    name = Box(checker.right + 1, checker.y, frame.right - checker.right - 2, 2)
    return Panel(frame, checker, name, name.row(2))
