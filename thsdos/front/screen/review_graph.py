"""A small graph: bars above and below a line, one step after another."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from thsdos.pc.colours import GREY, Style
from thsdos.pc.screen import Box, Screen


class Graph(NamedTuple):
    values: Sequence[float]  # measured from the line
    low: float
    high: float
    inks: tuple[int, int]  # above the line, and below it

    def rows_above(self, height: int) -> int:
        """The line goes where it leaves the bars tallest."""
        return min(range(1, height - 1), key=lambda above: self._worth(above, height))

    def row_worth(self, height: int) -> float:
        return self._worth(self.rows_above(height), height) or 1

    def _worth(self, above: int, height: int) -> float:
        return max(self.high / above, -self.low / (height - 1 - above))

    def place_at(self, column: int, width: int) -> int:
        """Which value a column shows. Where it covers several, the last."""
        return ceil((column + 1) * len(self.values) / width) - 1

    def column_of(self, place: int, width: int) -> int:
        return place * width // len(self.values)

    def paint(self, screen: Screen, box: Box) -> None:
        above = self.rows_above(box.height)
        line, worth = box.y + above, self.row_worth(box.height)
        screen.fill(box._replace(y=line, height=1), Style(GREY), "─")
        for column in range(box.width):
            value = self.values[self.place_at(column, box.width)]
            whole, half = divmod(round(2 * abs(value) / worth), 2)
            tip = ("▄" if value > 0 else "▀") if screen.blocks else "." if value > 0 else "'"
            style, step = Style(self.inks[value < 0]), -1 if value > 0 else 1
            for distance, block in enumerate("█" * whole + tip * half, 1):
                screen.write(box.x + column, line + step * distance, block, style)
