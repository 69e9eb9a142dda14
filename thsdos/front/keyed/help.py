"""On-screen help. Its text is the game's own chapter of the manual, so the two cannot differ."""

import re
from typing import Any

from thsdos.front.keyed.dialogs import BUTTON, HEADING, WINDOW
from thsdos.front.keyed.game import Game
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import GAME_AREA, GAME_HEIGHT, WIDTH, Box, Screen
from thsdos.pc.shipped import MASTER_DISK

PAGE_LINES = 21
COMMON_CHAPTER = "IN EVERY GAME"


def chapter(manual: str, heading: str) -> str:
    parts = re.split(r"^ *(\S.*)\n *={3,}\n", (MASTER_DISK / manual).read_text("ascii"), flags=re.M)
    return parts[parts.index(heading) + 1].strip("\n")


def pages(game: type[Game[Any]]) -> list[list[str]]:
    """Whole paragraphs, as many to a page as fit."""
    text = chapter(game.manual, game.title) + f"\n\n  {COMMON_CHAPTER}\n"
    result: list[list[str]] = []
    for paragraph in (text + chapter("THS.DOC", COMMON_CHAPTER)).split("\n\n"):
        lines = paragraph.splitlines()
        if result and len(result[-1]) + 1 + len(lines) <= PAGE_LINES:
            result[-1] += ["", *lines]
        else:
            result.append(lines)
    return result


class Help:
    taking_text = False

    def __init__(self, game: Game[Any]) -> None:
        self._game, self._pages, self._page = game, pages(type(game)), 0

    def press(self, key: Key) -> None:
        last = len(self._pages) - 1
        if key in (keys.UP, keys.LEFT, keys.PAGE_UP, keys.BACKSPACE):
            self._page = max(0, self._page - 1)
        elif key in (keys.DOWN, keys.RIGHT, keys.PAGE_DOWN):
            self._page = min(last, self._page + 1)
        elif key in (keys.SPACE, keys.ENTER) and self._page < last:
            self._page += 1
        elif key != keys.OTHER:
            self._game.dos.overlays.pop()

    def paint(self, screen: Screen) -> None:
        game, bottom = self._game, GAME_HEIGHT - 1
        screen.fill(GAME_AREA, WINDOW)
        screen.fill(Box(0, 0, WIDTH), BUTTON)
        screen.write(2, 0, f"{game.title}, by {game.author}", BUTTON)
        seed = "Seed: shown when the deal ends" if game.seed is None else f"Seed: {game.seed}"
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
