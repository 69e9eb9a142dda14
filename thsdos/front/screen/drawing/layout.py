"""The room that the bars, the windows and the review of every game have, on any screen."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from thsdos.pc.screen import WIDTH, Box
from thsdos.pc.text import width

HELP_NOTICE = "F1 or ? help"


class SharedLayout(NamedTuple):
    top_rows: tuple[Box, ...]  # for a notice to borrow
    margin: int = 1  # added to the least gap at an edge, or after a label
    help_notice: str = HELP_NOTICE
    longest_title: float = inf  # columns; the help notice gives way to a longer one
    tallest_message: float = inf  # rows; in a taller window each line is cut to one row
    form_pitch: int = 2
    verdict_rows: int = 1
    notices_borrow: bool = False  # even where there is a status line
    has_tables: bool = True  # or else paragraphs


@lru_cache(maxsize=4)
def shared_layout(area: Box) -> SharedLayout:
    if area.width >= WIDTH:
        return SharedLayout((area.row(0), area.row(0, 2)))
    return SharedLayout(
        tuple(area.row(0, rows) for rows in range(1, 8)),
        margin=0,
        help_notice="? help",
        longest_title=area.width - 8,
        tallest_message=area.height,
        form_pitch=1,
        verdict_rows=area.height,
        notices_borrow=True,
        has_tables=False,
    )


def fitting(columns: int, *wordings: str) -> str:
    """The first that fits, or else the last."""
    return next((words for words in wordings if width(words) <= columns), wordings[-1])
