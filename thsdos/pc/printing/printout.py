"""Something to print."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from thsdos.pc.text import cells, width

FORM_FEED = "\f"
PAGE_COLUMNS = 80
PAGE_LINES = 58  # short of the 60 that every printer manages, so that a form feed is in time

Progress = Callable[[int, int], None]  # is told of each page, and how many there are


class Grid(NamedTuple):
    """A grid to be set large, where the printer can do that. An empty cell is shaded."""

    caption: str
    heads: list[str]  # if it has any
    rows: list[list[str]]
    title: str = ""


class Layout(NamedTuple):
    """Of the grids on a page."""

    across: int
    down: int
    large_type: bool = False
    sideways: bool = False

    @property
    def a_page(self) -> int:
        return self.across * self.down


class Batch(NamedTuple):
    """It begins a fresh page, unless the one before it has the same layout and heading."""

    tables: Sequence[Grid]
    layout: Layout
    heading: tuple[str, ...] = ()  # for each page


class Printout(NamedTuple):
    title: str
    text: str
    batches: Sequence[Batch] = ()  # the same as `text`, for a PDF


def pages(text: str) -> list[list[str]]:
    """A page ends at a form feed, or else at its last blank line, so that no card is split."""
    result = []
    for part in text.rstrip(FORM_FEED).split(FORM_FEED):
        page: list[str] = []
        for row in (row for line in part.splitlines() for row in _rows(line)):
            if len(page) < PAGE_LINES:
                page.append(row)
            elif row.strip():
                blanks = (n for n in range(PAGE_LINES // 2, PAGE_LINES) if not page[n].strip())
                end = max(blanks, default=PAGE_LINES - 1) + 1
                result.append(page[:end])
                page = [*page[end:], row]
        result.append(page)
    return result


def _rows(line: str) -> list[str]:
    if width(line) <= PAGE_COLUMNS:
        return [line]
    parts = cells(line.rstrip())
    starts = range(0, len(parts) or 1, PAGE_COLUMNS)
    return ["".join(parts[start : start + PAGE_COLUMNS]) for start in starts]
