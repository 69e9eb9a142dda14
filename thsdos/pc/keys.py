"""Keys. A printable key is its character; every other key has a longer name."""

from typing import NamedTuple

Key = str

ENTER, BACKSPACE, ESCAPE, TAB = "ENTER", "BACKSPACE", "ESCAPE", "TAB"
UP, DOWN, LEFT, RIGHT, PAGE_UP, PAGE_DOWN = "UP", "DOWN", "LEFT", "RIGHT", "PGUP", "PGDOWN"
F1, F2, REPAINT, OTHER = "F1", "F2", "CTRL-L", "OTHER"
SPACE = " "

ACCEPT = ("+", "y", "Y")
HINT = (F2, TAB)


class Click(NamedTuple):
    x: int
    y: int


def is_text(key: Key) -> bool:
    return len(key) == 1


def is_typed(key: Key) -> bool:
    """Whether a prompt should take notice: arrows and function keys never answer anything."""
    return is_text(key) or key in (ENTER, BACKSPACE, ESCAPE, TAB)
