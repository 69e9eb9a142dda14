"""Keys. A printable key is its character; every other key has a longer name."""

import unicodedata
from typing import NamedTuple

Key = str

ENTER, BACKSPACE, ESCAPE, TAB, BACK_TAB = "ENTER", "BACKSPACE", "ESCAPE", "TAB", "BACK-TAB"
UP, DOWN, LEFT, RIGHT, PAGE_UP, PAGE_DOWN = "UP", "DOWN", "LEFT", "RIGHT", "PGUP", "PGDOWN"
HOME, END = "HOME", "END"
F1, F2, F3, F4, REPAINT, OTHER = "F1", "F2", "F3", "F4", "CTRL-L", "OTHER"
ALT = "ALT"  # Alt or Option with any key
SPACE = " "
RIGHT_CLICK = "RIGHT-CLICK"  # wherever it was made
END_OF_INPUT = "CTRL-D"  # only at the console

ACCEPT = ("+", "y", "Y")
# Editors' terminals and laptops take the function keys. On many keyboards these are Shift-2 to 4.
STANDS_FOR = {"@": F2, "#": F3, "$": F4}
_SHOWN_AS = {SPACE: "Space", ESCAPE: "Esc", PAGE_DOWN: "PgDn"}
_SHOWN_AS |= {key: f"{ordinary} or {key}" for ordinary, key in STANDS_FOR.items()}


class Click(NamedTuple):
    x: int
    y: int
    right: bool = False


class Paste(NamedTuple):
    text: str  # clean, but for "\n" at the ends of lines


Event = Key | Click | Paste


def name_of(key: Key) -> str:
    return _SHOWN_AS.get(key, key.capitalize())


def is_text(key: Key) -> bool:
    return len(key) == 1


def is_typed(key: Key) -> bool:
    """Whether a prompt should take notice: arrows and function keys never answer anything."""
    return is_text(key) or key in (ENTER, BACKSPACE, ESCAPE, TAB)


def plain(key: Key) -> Key:
    """ASCII for a digit of any script and for a full-width character; any other key as it is."""
    if not is_text(key):
        return key
    if key.isdecimal():
        return str(unicodedata.decimal(key))
    return unicodedata.normalize("NFKC", key) if "\uff01" <= key <= "\uff5e" else key
