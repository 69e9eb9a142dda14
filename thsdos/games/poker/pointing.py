"""Choosing a space: by arrows and Enter, by row and column digits, or by a click."""

from thsdos.games.poker.classic_screen import CLICKED
from thsdos.games.poker.match import PokerNotes
from thsdos.games.poker.rules import read_space
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal

_ARROWS = {keys.UP: (-1, 0), keys.DOWN: (1, 0), keys.LEFT: (0, -1), keys.RIGHT: (0, 1)}
_DIGITS = {str(number): number - 1 for number in range(1, 6)}


def points(key: Key) -> bool:
    return key in (*_ARROWS, keys.ENTER, keys.ESCAPE) or key.isdecimal() or key.startswith(CLICKED)


def space_chosen(notes: PokerNotes, key: Key) -> int | None:
    """Act on a key that `points`, and give the space if that settles on one."""
    row, notes.row_typed = notes.row_typed, None
    if key == keys.ENTER:
        return notes.pointer
    if key.startswith(CLICKED):
        return read_space(key.removeprefix(CLICKED))
    if key in _ARROWS:
        down, across = _ARROWS[key]
        row, column = divmod(notes.pointer, 5)
        notes.pointer = (row + down) % 5 * 5 + (column + across) % 5
    elif key == keys.ESCAPE:
        notes.picked = None if row is None else notes.picked
    elif key not in _DIGITS:
        raise Refusal("Rows and columns run from 1 to 5.")
    elif row is None:
        notes.row_typed = _DIGITS[key]
    else:
        return 5 * row + _DIGITS[key]
    return None
