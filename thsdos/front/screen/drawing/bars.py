"""The top and bottom rows of a modern screen, alike in every game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from thsdos.front.screen.drawing.layout import shared_layout
from thsdos.front.session.actions import AnyAction
from thsdos.front.session.requests import Input, Request
from thsdos.pc import keys
from thsdos.pc.colours import BLACK, BLUE, GREY, LIGHT_CYAN, WHITE, YELLOW, Style
from thsdos.pc.keys import Key
from thsdos.pc.screen import Box, Screen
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
    places = shared_layout(screen.area)
    margin, notice = 1 + places.margin, places.help_notice
    x = screen.write(margin, 0, title, Style(YELLOW, BLUE))
    remark = shortened(remark.rstrip(), screen.width - x - margin - 1)
    end = screen.write(x + margin + 1, 0, remark, Style(WHITE, BLUE))
    help_button = Box(screen.width - len(notice) - 1, 0, len(notice))
    if end <= places.longest_title:
        screen.write(help_button.x, 0, notice, Style(LIGHT_CYAN, BLUE))
        screen.button(help_button, keys.F1)


def top_rows(screen: Screen) -> list[Box]:
    """For a notice to borrow."""
    return list(shared_layout(screen.area).top_rows)


def paint_commands(screen: Screen, buttons: Sequence[Button], y: int | None = None) -> None:
    y = screen.area.height - 1 if y is None else y
    screen.stamp(0, y, _commands_picture(tuple(buttons), screen.area))


def commands_fit(buttons: Sequence[Button], area: Box, brevity: int = 0) -> bool:
    words = "  ".join("".join(_spelt(button, brevity)) for button in buttons)
    return len(words) <= area.width - shared_layout(area).margin


def _spelt(button: Button, brevity: int) -> tuple[str, str]:
    """From brevity 1 only one key is named. At 2 a label that begins with it stands for both."""
    key = button.key_name.partition(" or ")[0] if brevity else button.key_name
    return key, button.label[1:] if brevity == 2 and button.label[0] == key else f" {button.label}"


@lru_cache(maxsize=32)
def _commands_picture(buttons: tuple[Button, ...], area: Box) -> Screen:
    """Where the briefest spelling is too long, buttons are left out, but never the last."""
    brevity = next((n for n in (0, 1) if commands_fit(buttons, area, n)), 2)
    while len(buttons) > 1 and not commands_fit(buttons, area, brevity):
        buttons = *buttons[:-2], buttons[-1]
    picture, x = Screen(size=(area.width, 1)), shared_layout(area).margin
    picture.fill(area.row(0), BAR)
    for button in buttons:
        key, label = _spelt(button, brevity)
        end = picture.write(picture.write(x, 0, key, BAR_KEY), 0, label, BAR)
        button.place(picture, Box(x, 0, end - x))
        x = end + 2
    return picture
