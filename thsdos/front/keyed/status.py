"""Row 25, and the part of the screen that stands in for it on a 24-row terminal."""

from collections import deque

from thsdos.pc import keys
from thsdos.pc.colours import BLACK, GREY, WHITE, Style
from thsdos.pc.screen import GAME_HEIGHT, WIDTH, Box, Screen
from thsdos.pc.text import shortened, width, wrapped

HELP_NOTICE = "F1 or ? help"
_LINE = Box(0, GAME_HEIGHT, WIDTH)
_ROUTINE = Style(GREY, BLACK)
_NOTICE = Style(BLACK, WHITE, standout=True)


class Status:
    def __init__(self) -> None:
        self._notice = self._welcome = ""
        self._warnings: deque[str] = deque()
        self._warning_seen = False

    def welcome(self, words: str) -> None:
        """The first notice, which also tells of help. Any other comes before it."""
        self._welcome = words

    def tell(self, notice: str) -> None:
        """Show `notice` until the next key."""
        self._notice = notice

    def warn(self, warning: str) -> None:
        """Like `tell`, but it waits its turn, so that it is never missed."""
        self._warnings.append(warning)

    def key_pressed(self) -> None:
        self._notice = self._welcome = ""
        if self._warning_seen:
            self._warnings.popleft()
            self._warning_seen = False

    def paint(self, screen: Screen, guidance: str, has_own_row: bool) -> None:
        self._warning_seen = bool(self._warnings) and not self._notice
        notice = self._warnings[0] if self._warning_seen else self._notice
        if has_own_row:
            _paint_line(screen, notice or self._welcome, guidance)
        elif notice or self._welcome:
            _borrow(screen, notice or f"{self._welcome}   {HELP_NOTICE}")


def _paint_line(screen: Screen, notice: str, guidance: str) -> None:
    style = _NOTICE if notice else _ROUTINE
    text = shortened(notice or guidance, WIDTH)
    screen.fill(_LINE, style)
    end = screen.write(int(width(text) < WIDTH), _LINE.y, text, style)
    if end + 2 < (x := WIDTH - len(HELP_NOTICE) - 1):
        screen.write(x, _LINE.y, HELP_NOTICE, style)
        screen.button(Box(x, _LINE.y, len(HELP_NOTICE)), keys.F1)


def _borrow(screen: Screen, notice: str) -> None:
    for box in screen.spare:
        lines = wrapped(notice, box.width)
        if len(lines) <= box.height:
            break
    else:
        lines[box.height - 1 :] = [shortened(" ".join(lines[box.height - 1 :]), box.width)]
    margin = int(max(map(width, lines)) < box.width)
    screen.fill(box._replace(height=len(lines)), _NOTICE)
    for y, line in enumerate(lines, box.y):
        screen.write(box.x + margin, y, line, _NOTICE)
