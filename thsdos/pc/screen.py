"""The 80x25 buffer that views paint."""

from typing import NamedTuple

from thsdos.pc.colours import Style
from thsdos.pc.keys import Click, Key
from thsdos.pc.text import cells, width

WIDTH = 80
HEIGHT = 25
GAME_HEIGHT = 24  # the last row is the status line

Cell = tuple[str, Style]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int = 1


GAME_AREA = Box(0, 0, WIDTH, GAME_HEIGHT)
SINGLE_LINE = "┌─┐│└┘"
DOUBLE_LINE = "╔═╗║╚╝"


class Screen:
    def __init__(self, palette: str = "original") -> None:
        self.palette = palette
        self.rows: list[list[Cell]] = [[(" ", Style())] * WIDTH for _ in range(HEIGHT)]
        self.cursor: tuple[int, int] | None = None
        self.spare: list[Box] = []  # what a notice may borrow on a 24-row terminal, best first
        self.buttons: list[tuple[Box, tuple[Key, ...]]] = []

    def write(self, x: int, y: int, text: str, style: Style) -> int:
        """Write as much as fits on the row, and return the column after it."""
        chars = cells(text)
        if len(chars) > WIDTH - x:
            cut_in_half = chars[WIDTH - x] == ""
            chars = chars[: WIDTH - x - cut_in_half]
        return self._put(x, y, [(char, style) for char in chars])

    def centre(self, box: Box, text: str, style: Style) -> None:
        self.write(box.x + (box.width - width(text)) // 2, box.y, text, style)

    def prompt(self, x: int, y: int, text: str, style: Style) -> None:
        """Write, and leave the cursor after it."""
        self.cursor = min(self.write(x, y, text, style), WIDTH - 1), y

    def fill(self, box: Box, style: Style, char: str = " ") -> None:
        for y in range(box.y, box.y + box.height):
            self._put(box.x, y, [(char, style)] * box.width)

    def paste(self, y: int, row: list[Cell]) -> None:
        self.rows[y] = list(row)

    def frame(self, box: Box, style: Style, lines: str = DOUBLE_LINE) -> None:
        top_left, across, top_right, down, bottom_left, bottom_right = tuple(lines)
        inside = box.width - 2
        self.write(box.x, box.y, top_left + across * inside + top_right, style)
        for y in range(box.y + 1, box.y + box.height - 1):
            self.write(box.x, y, down + " " * inside + down, style)
        bottom = bottom_left + across * inside + bottom_right
        self.write(box.x, box.y + box.height - 1, bottom, style)

    def button(self, box: Box, *keys: Key) -> None:
        """Make a click in `box` type `keys`."""
        self.buttons.append((box, keys))

    def keys_for(self, click: Click) -> tuple[Key, ...]:
        for box, keys in reversed(self.buttons):
            if 0 <= click.x - box.x < box.width and 0 <= click.y - box.y < box.height:
                return keys
        return ()

    def _put(self, x: int, y: int, new: list[Cell]) -> int:
        row, end = self.rows[y], x + len(new)
        # Covering half of a wide character rubs out the other half.
        if new and not row[x][0]:
            row[x - 1] = " ", row[x - 1][1]
        if new and end < WIDTH and not row[end][0]:
            row[end] = " ", row[end][1]
        row[x:end] = new
        return end
