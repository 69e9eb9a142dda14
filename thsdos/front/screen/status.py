"""The last row, and the part of the screen that stands in for it on a 24-row terminal."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from thsdos.front.screen.drawing.layout import HELP_NOTICE, fitting, shared_layout
from thsdos.pc import keys
from thsdos.pc.colours import BLACK, GREY, WHITE, Style
from thsdos.pc.screen import Box, Screen
from thsdos.pc.text import shortened, width, wrapped, wrapped_within

_ROUTINE = Style(GREY, BLACK)
_NOTICE = Style(BLACK, WHITE, standout=True)


@dataclass
class _Warning:
    words: str
    seconds: float
    shown_at: float | None = None

    @property
    def seen(self) -> bool:
        return self.shown_at is not None and time.monotonic() - self.shown_at >= self.seconds


class Status:
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._notice = self._welcome = ""
        self._whole = False
        self._warnings: deque[_Warning] = deque()

    def welcome(self, words: str) -> None:
        """The first notice, which also tells of help. Any other comes before it."""
        self._welcome = words

    def tell(self, notice: str) -> None:
        """Show `notice` until the next key."""
        self._notice, self._whole = notice, False

    def add(self, words: str) -> None:
        self.tell(f"{self._notice} {words}".strip())

    def explain(self, notice: str) -> None:
        """Like `tell`, but what does not fit the line borrows room rather than lose words."""
        self._notice, self._whole = notice, True

    def mention(self, notice: str) -> None:
        """Like `tell`, unless that would cover a warning."""
        if not self._warnings:
            self.tell(notice)

    def warn(self, words: str, seconds: float = 0) -> None:
        """It waits its turn, and stays for `seconds` whatever is typed. Any thread may call."""
        self._warnings.append(_Warning(words, seconds))
        self._wake()

    @property
    def unseen_warnings(self) -> list[str]:
        return [warning.words for warning in self._warnings if not warning.seen]

    def key_pressed(self) -> None:
        self._notice = self._welcome = ""
        if self._warnings and self._warnings[0].seen:
            self._warnings.popleft()

    def paint(self, screen: Screen, guidance: str, has_own_row: bool) -> None:
        notice, whole = self._notice, self._whole and width(self._notice) > screen.width
        if self._warnings and not notice:
            warning = self._warnings[0]
            warning.shown_at = warning.shown_at or time.monotonic()
            notice, whole = warning.words, False
        if shared_layout(screen.area).notices_borrow:
            notice, whole = notice or self._welcome, True
            guidance = fitting(screen.width, guidance, "")
        if has_own_row:
            _paint_line(screen, "" if notice and whole else notice or self._welcome, guidance)
        if notice and (whole or not has_own_row):
            _borrow(screen, notice)
        elif self._welcome and not has_own_row:
            _borrow(screen, f"{self._welcome}   {HELP_NOTICE}")


def _paint_line(screen: Screen, notice: str, guidance: str) -> None:
    style = _NOTICE if notice else _ROUTINE
    text, line = shortened(notice or guidance, screen.width), screen.area.row(screen.height - 1)
    screen.fill(line, style)
    end = screen.write(int(width(text) < line.width), line.y, text, style)
    if end + 2 < (x := line.width - len(HELP_NOTICE) - 1):
        screen.write(x, line.y, HELP_NOTICE, style)
        screen.button(Box(x, line.y, len(HELP_NOTICE)), keys.F1)


def _borrow(screen: Screen, notice: str) -> None:
    for box in screen.spare:
        lines = wrapped(notice, box.width)
        if len(lines) <= box.height:
            break
    else:
        lines = wrapped_within(notice, box.width, box.height)
    margin = int(max(map(width, lines)) < box.width)
    screen.fill(box._replace(height=len(lines)), _NOTICE)
    for y, line in enumerate(lines, box.y):
        screen.write(box.x + margin, y, line, _NOTICE)
