"""The top and bottom rows of a modern screen, alike in every game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from thsdos.front.screen.status import HELP_NOTICE
from thsdos.front.session.actions import AnyAction
from thsdos.front.session.requests import Input, Request
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import (
    BLACK,
    BLUE,
    GREY,
    LIGHT_CYAN,
    WHITE,
    YELLOW,
    Box,
    Screen,
    Style,
)
from thsdos.pc.text import shortened

BAR, BAR_KEY = Style(BLACK, GREY, standout=True), Style(BLUE, GREY, standout=True)


class Button(NamedTuple):
    key: Key
    label: str
    action: str = ""  # with none, a click presses `key`

    @classmethod
    def of(cls, action: AnyAction, label: str, key: Key = "") -> "Button":
        return cls(key or action.keys[0], label, action.name)

    @property
    def key_name(self) -> str:
        return keys.name_of(self.key)

    @property
    def meaning(self) -> Input:
        return Request(self.action) if self.action else self.key

    def place(self, screen: Screen, box: Box) -> None:
        screen.button(box, self.meaning)


def paint_title(screen: Screen, title: str, remark: str = "") -> None:
    screen.fill(Box(0, 0, screen.width), Style(WHITE, BLUE))
    margin, notice = (1, "? help") if screen.is_narrow else (2, HELP_NOTICE)
    x = screen.write(margin, 0, title, Style(YELLOW, BLUE))
    remark = shortened(remark.rstrip(), screen.width - x - margin - 1)
    end = screen.write(x + margin + 1, 0, remark, Style(WHITE, BLUE))
    help_button = Box(screen.width - len(notice) - 1, 0, len(notice))
    if not (screen.is_page or screen.is_narrow and end >= help_button.x):
        screen.write(help_button.x, 0, notice, Style(LIGHT_CYAN, BLUE))
        screen.button(help_button, keys.F1)


def top_rows(screen: Screen) -> list[Box]:
    """For a notice to borrow."""
    return [screen.area.row(0, rows) for rows in range(1, 8 if screen.is_narrow else 3)]


def paint_commands(screen: Screen, buttons: Sequence[Button], y: int | None = None) -> None:
    y = screen.area.height - 1 if y is None else y
    if screen.is_page:
        screen.offered = [(button.meaning, button.label) for button in buttons]
    elif screen.is_narrow:
        _paint_narrow_commands(screen, list(buttons), y)
    else:
        screen.stamp(0, y, _commands_picture(tuple(buttons), screen.width))


def _paint_narrow_commands(screen: Screen, buttons: list[Button], y: int) -> None:
    """A label that begins with its key stands for both. The last button is never left out."""

    def parts(button: Button) -> tuple[str, str]:
        key = button.key_name.partition(" or ")[0]
        return key, button.label[1:] if button.label[0] == key else f" {button.label}"

    while sum(len("".join(parts(button))) + 2 for button in buttons) > screen.width + 2:
        del buttons[-2]
    screen.fill(Box(0, y, screen.width), BAR)
    x = 0
    for button in buttons:
        key, label = parts(button)
        end = screen.write(screen.write(x, y, key, BAR_KEY), y, label, BAR)
        button.place(screen, Box(x, y, end - x))
        x = end + 2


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
