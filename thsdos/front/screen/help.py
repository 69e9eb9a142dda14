"""On-screen help: the view's own chapters of the manual."""

import re
from collections.abc import Sequence

from thsdos.front.manual import pages
from thsdos.front.screen.sitting import AnyScreenSitting, Overlay
from thsdos.front.screen.windows import BUTTON, HEADING, WINDOW
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import GAME_AREA, GAME_HEIGHT, WIDTH, Box, Screen


class Help(Overlay):
    hides_the_game = True

    def __init__(self, sitting: AnyScreenSitting, chapters: Sequence[str]) -> None:
        self._sitting, self._seed = sitting, sitting.match.shown_seed
        self._pages, self._page = pages(sitting.game.manual, chapters), 0

    def press(self, key: Key) -> None:
        last = len(self._pages) - 1
        if key in (keys.UP, keys.LEFT, keys.PAGE_UP, keys.BACKSPACE):
            self._page = max(0, self._page - 1)
        elif key in (keys.DOWN, keys.RIGHT, keys.PAGE_DOWN):
            self._page = min(last, self._page + 1)
        elif key in (keys.SPACE, keys.ENTER) and self._page < last:
            self._page += 1
        elif key not in (keys.OTHER, keys.ALT):
            self._sitting.overlays.pop()

    def paint(self, screen: Screen) -> None:
        game, bottom = self._sitting.game, GAME_HEIGHT - 1
        screen.fill(GAME_AREA, WINDOW)
        screen.fill(Box(0, 0, WIDTH), BUTTON)
        screen.write(2, 0, f"{game.title}, by {game.author}", BUTTON)
        seed = "Seed: shown when the deal ends" if self._seed is None else f"Seed: {self._seed}"
        screen.write(WIDTH - 2 - len(seed), 0, seed, BUTTON)
        for y, line in enumerate(self._pages[self._page], 2):
            screen.write(0, y, line, WINDOW)
            if heading := re.match(r"  [A-Z][A-Z' ]{2,}[A-Z](?=$|  |\.)", line):
                screen.write(0, y, heading[0], HEADING)
        screen.cursor = None
        screen.spare = [Box(0, 1, WIDTH)]
        screen.buttons.clear()
        screen.button(GAME_AREA, keys.SPACE)
        screen.fill(Box(0, bottom, WIDTH), BUTTON)
        x = screen.write(2, bottom, f"Help, page {self._page + 1} of {len(self._pages)}", BUTTON)
        for key, label in (
            (keys.SPACE, "Space Next"),
            (keys.UP, "Up Back"),
            (keys.ESCAPE, "Esc Play"),
        ):
            screen.button(Box(x + 8, bottom, len(label)), key)
            x = screen.write(x + 8, bottom, label, BUTTON)
