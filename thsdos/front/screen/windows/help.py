"""On-screen help: the view's own chapters of the manual."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path

from thsdos.front.screen.drawing.frames import BUTTON, HEADING, WINDOW
from thsdos.front.screen.drawing.layout import fitting
from thsdos.front.screen.drawing.lettering import paint_sign
from thsdos.front.screen.manual import PAGE_LINES, pages
from thsdos.front.screen.session import AnyScreenSession, Window
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import WIDTH, Box, Screen, stretched_size

Column = list[str]
_LEAST_SIGN = 5  # rows
_BUTTONS = {keys.SPACE: "Space Next", keys.UP: "Up Back", keys.ESCAPE: "Esc Play"}


@lru_cache(maxsize=2)
def _spreads(manual: Path, chapters: tuple[str, ...], size: tuple[int, int]) -> list[list[Column]]:
    """The pages of the manual, as many side by side as fit, in columns of about one length."""
    across, most = size[0] // WIDTH, size[1] - 4
    if not across:
        return [[page] for page in pages(manual, chapters, most, columns=size[0])]
    needed = -(-len(pages(manual, chapters, most)) // across) * across
    lengths = range(PAGE_LINES if across > 1 else most, most + 1)
    columns = next(one for n in lengths if len(one := pages(manual, chapters, n)) <= needed)
    return [columns[first : first + across] for first in range(0, len(columns), across)]


class Help(Window):
    hides_the_game = True

    def __init__(self, session: AnyScreenSession, chapters: Sequence[str]) -> None:
        self._session, self._seed = session, session.match.shown_seed
        self._chapters, self._page = tuple(chapters), 0

    def _laid_out(self) -> list[list[Column]]:
        size = stretched_size(self._session.terminal.size)
        spreads = _spreads(self._session.game.manual, self._chapters, size)
        self._page = min(self._page, len(spreads) - 1)
        return spreads

    def press(self, key: Key) -> None:
        last = len(self._laid_out()) - 1
        if key in (keys.UP, keys.LEFT, keys.PAGE_UP, keys.BACKSPACE):
            self._page = max(0, self._page - 1)
        elif key in (keys.DOWN, keys.RIGHT, keys.PAGE_DOWN):
            self._page = min(last, self._page + 1)
        elif key in (keys.SPACE, keys.ENTER) and self._page < last:
            self._page += 1
        elif key not in (keys.OTHER, keys.ALT):
            self._session.windows.pop()

    def paint(self, screen: Screen) -> None:
        game, area, spreads = self._session.game, screen.area, self._laid_out()
        screen.fill(area, WINDOW)
        screen.fill(area.row(0), BUTTON)
        seed = "Seed: shown at the end" if self._seed is None else f"Seed: {self._seed}"
        heading = fitting(area.width - 4 - len(seed), f"{game.title}, by {game.author}", game.title)
        screen.write(2, 0, heading, BUTTON)
        screen.write(area.width - 2 - len(seed), 0, seed, BUTTON)
        _paint_spread(screen, area.row(2, area.height - 3), spreads[self._page], game.title)
        screen.spare = [area.row(1)]
        screen.button(area, keys.SPACE)
        bottom = area.height - 1
        screen.fill(area.row(bottom), BUTTON)
        page, last = self._page + 1, len(spreads)
        words = fitting(area.width // 4, f"Help, page {page} of {last}", f"{page}/{last}")
        x = screen.write(2, bottom, words, BUTTON)
        gap = min(8, (area.width - 2 - x - len("".join(_BUTTONS.values()))) // len(_BUTTONS))
        for key, label in _BUTTONS.items():
            screen.button(Box(x + gap, bottom, len(label)), key)
            x = screen.write(x + gap, bottom, label, BUTTON)


def _paint_spread(screen: Screen, box: Box, columns: list[Column], title: str) -> None:
    """In a large window, rows that the text does not need go to a title and to spacing."""
    longest, is_large = max(map(len, columns)), box.width > WIDTH
    pitch = 2 if is_large and 2 * longest <= box.height else 1
    sign = min(box.height - pitch * longest, box.height // 3) if is_large else 0
    if sign >= _LEAST_SIGN:
        paint_sign(screen, box.row(0, sign - 1), title, HEADING)
    left = max(0, box.middle(WIDTH * len(columns)).x)
    for x, column in zip(count(left, WIDTH), columns, strict=False):
        for y, line in zip(count(box.y + sign, pitch), column, strict=False):
            screen.write(x, y, line, WINDOW)
            if heading := re.match(r"  [A-Z][A-Z' ]{2,}[A-Z](?=$|  |\.)", line):
                screen.write(x, y, heading[0], HEADING)
