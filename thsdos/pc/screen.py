"""The cells that views paint, 80x25 unless a view asks for more."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from thsdos.pc.colours import Style
from thsdos.pc.keys import Click
from thsdos.pc.text import cells, width, wrapped_within

WIDTH = 80
HEIGHT = 25
GAME_HEIGHT = 24  # the last row is the status line
NARROW, NARROW_HEIGHT = 40, 40  # a narrow terminal may have fewer rows

Cell = tuple[str, Style]
Meaning = Any  # of a click: a request, or the key that a button shows


def stretched_size(window: tuple[int, int]) -> tuple[int, int]:
    """All of a window, but for the ends of one that is too long or too tall for a game."""
    columns, lines = window
    if columns < WIDTH:
        return NARROW, max(HEIGHT, min(lines, NARROW_HEIGHT))
    width = max(WIDTH, min(columns, 4 * (lines - 5)))
    return width, max(HEIGHT, min(lines, width * 2 // 5))


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int = 1

    @property
    def right(self) -> int:
        """The first column after it."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row after it."""
        return self.y + self.height

    def row(self, down: int, height: int = 1) -> "Box":
        return Box(self.x, self.y + down, self.width, height)

    def middle(self, width: int, height: int = 1) -> "Box":
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Box(x, y, width, height)

    def spread(self, rows: int) -> range:
        """Where so many rows of text go, evenly spaced, in its middle."""
        pitch = max(1, min(3, self.height // rows))
        top = self.y + max(0, self.height - pitch * (rows - 1) - 1) // 2
        return range(top, top + pitch * rows, pitch)


GAME_AREA = Box(0, 0, WIDTH, GAME_HEIGHT)
SINGLE_LINE = "┌─┐│└┘"
DOUBLE_LINE = "╔═╗║╚╝"


BLANK = " ", Style()


@lru_cache(maxsize=4096)
def _styled(text: str, style: Style) -> tuple[Cell, ...]:
    """Frames that share their cells are also quick to compare."""
    return tuple((char, style) for char in cells(text))


class Screen:
    """Whatever is painted outside it is left out."""

    def __init__(
        self,
        palette: str = "original",
        size: tuple[int, int] = (WIDTH, HEIGHT),
        blocks: bool = True,
    ) -> None:
        self.palette = palette
        self.width, self.height = size
        self.blocks = blocks  # whether the terminal can draw quarter blocks
        self.half_blocks = blocks
        self.rows: list[list[Cell]] = [[BLANK] * self.width for _ in range(self.height)]
        self.cursor: tuple[int, int] | None = None
        self.spare: list[Box] = []  # what a notice may borrow on a 24-row terminal, best first
        self.buttons: list[tuple[Box, Meaning]] = []
        self.stage: Box | None = None  # what a window fills, on a screen that is read from afar

    @property
    def area(self) -> Box:
        """All but the status line."""
        return Box(0, 0, self.width, self.height - 1)

    def write(self, x: int, y: int, text: str, style: Style) -> int:
        """Write as much as fits on the row, and return the column after it."""
        return self.put(x, y, _styled(text, style))

    def centre(self, box: Box, text: str, style: Style) -> None:
        self.write(box.x + (box.width - width(text)) // 2, box.y, text, style)

    def paragraph(self, box: Box, text: str, style: Style) -> int:
        """Write as many lines as `box` holds, and return the row after them."""
        lines = wrapped_within(text, box.width, box.height)
        for y, line in enumerate(lines, box.y):
            self.write(box.x, y, line, style)
        return box.y + len(lines)

    def prompt(self, x: int, y: int, text: str, style: Style) -> None:
        """Write, and leave the cursor after it."""
        self.cursor = min(self.write(x, y, text, style), self.width - 1), y

    def fill(self, box: Box, style: Style, char: str = " ") -> None:
        line = _styled(char, style) * box.width
        for y in range(box.y, box.y + box.height):
            self.put(box.x, y, line)

    def paste(self, y: int, row: list[Cell]) -> None:
        self.put(0, y, row)

    def stamp(self, x: int, y: int, picture: "Screen") -> None:
        """Copy a smaller screen with its buttons: a view can paint one once and keep it."""
        for line, row in enumerate(picture.rows, y):
            self.put(x, line, row)
        for box, meaning in picture.buttons:
            self.button(Box(x + box.x, y + box.y, box.width, box.height), meaning)

    def frame(self, box: Box, style: Style, lines: str = DOUBLE_LINE) -> None:
        top_left, across, top_right, down, bottom_left, bottom_right = tuple(lines)
        inside = box.width - 2
        self.write(box.x, box.y, top_left + across * inside + top_right, style)
        for y in range(box.y + 1, box.y + box.height - 1):
            self.write(box.x, y, down + " " * inside + down, style)
        bottom = bottom_left + across * inside + bottom_right
        self.write(box.x, box.y + box.height - 1, bottom, style)

    def button(self, box: Box, meaning: Meaning) -> None:
        self.buttons.append((box, meaning))

    def meaning_of(self, click: Click) -> Meaning | None:
        for box, meaning in reversed(self.buttons):
            if 0 <= click.x - box.x < box.width and 0 <= click.y - box.y < box.height:
                return meaning
        return None

    def put(self, x: int, y: int, new: Sequence[Cell]) -> int:
        """Like `write`, for cells that are ready."""
        end = x + len(new)
        if x < 0 or end > self.width:
            x, new = self._clipped(x, new)
            end = x + len(new)
        if new and 0 <= y < self.height:
            row = self.rows[y]
            # Covering half of a wide character rubs out the other half.
            if not row[x][0]:
                row[x - 1] = " ", row[x - 1][1]
            if end < self.width and not row[end][0]:
                row[end] = " ", row[end][1]
            row[x:end] = new
        return end

    def _clipped(self, x: int, new: Sequence[Cell]) -> tuple[int, Sequence[Cell]]:
        """A wide character that an edge would cut in half is left out."""
        first, last = max(0, -x), max(0, self.width - x)
        first += first < len(new) and not new[first][0]
        last -= last < len(new) and not new[last][0]
        return min(x + first, self.width), new[first:last]
