"""The top and bottom rows of a modern screen, alike in every game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from thsdos.front.actions import AnyAction
from thsdos.front.screen.status import HELP_NOTICE
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import (
    BLACK,
    BLUE,
    GREY,
    LIGHT_CYAN,
    WHITE,
    WIDTH,
    YELLOW,
    Box,
    Screen,
    Style,
)

BAR, BAR_KEY = Style(BLACK, GREY, standout=True), Style(BLUE, GREY, standout=True)
CLICKED_ON = "DO "  # with an action's name, the key that a click on its button types


class Button(NamedTuple):
    key: Key
    label: str
    click: Key = ""  # if not `key`

    @classmethod
    def of(cls, action: AnyAction, label: str, key: Key = "") -> "Button":
        return cls(key or action.keys[0], label, CLICKED_ON + action.name)

    @property
    def key_name(self) -> str:
        return keys.name_of(self.key)

    def place(self, screen: Screen, box: Box) -> None:
        screen.button(box, self.click or self.key)


def paint_title(screen: Screen, title: str, remark: str = "") -> None:
    screen.fill(Box(0, 0, screen.width), Style(WHITE, BLUE))
    x = screen.write(2, 0, title, Style(YELLOW, BLUE))
    screen.write(x + 3, 0, remark, Style(WHITE, BLUE))
    help_button = Box(screen.width - len(HELP_NOTICE) - 1, 0, len(HELP_NOTICE))
    screen.write(help_button.x, 0, HELP_NOTICE, Style(LIGHT_CYAN, BLUE))
    screen.button(help_button, keys.F1)


def top_rows(screen: Screen) -> list[Box]:
    """For a notice to borrow."""
    return [screen.area.row(0), screen.area.row(0, 2)]


def paint_commands(screen: Screen, buttons: Sequence[Button], y: int | None = None) -> None:
    y = screen.area.height - 1 if y is None else y
    screen.stamp(0, y, _commands_picture(tuple(buttons), max(WIDTH, screen.width)))


@lru_cache(maxsize=32)
def _commands_picture(buttons: tuple[Button, ...], width: int) -> Screen:
    picture, x = Screen(size=(width, 1)), 1
    picture.fill(Box(0, 0, width), BAR)
    names = [button.key_name for button in buttons]
    if sum(len(button.key_name + button.label) + 3 for button in buttons) > width + 1:
        names = [name.partition(" or ")[0] for name in names]
    for name, button in zip(names, buttons, strict=True):
        end = picture.write(x, 0, name, BAR_KEY)
        end = picture.write(end, 0, f" {button.label}", BAR)
        button.place(picture, Box(x, 0, end - x))
        x = end + 2
    return picture
