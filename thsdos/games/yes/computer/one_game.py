"""The exact value of one game, by the types still open and the total of the top six."""

from functools import cache

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.yes.computer.turn import SheetSeen, Spaces
from thsdos.games.yes.rules import BONUS, BONUS_FROM, TOP, Type, added
from thsdos.pc.folders import DATA

TABLE = DATA / "yes-one-game.npz"
STEPS_A_POINT = 200  # the table is stored in 16 bits
TOP_POINTS = np.array([[(kind + 1) * n if kind in TOP else 0 for n in range(6)] for kind in Type])


def summary(column: Spaces) -> tuple[int, int]:
    """The open types, a bit each, and the top total as far as it matters."""
    open_types = sum(1 << kind for kind in Type if column[kind] is None)
    return open_types, min(added(column[: len(TOP)]), BONUS_FROM)


def top_after(top: Array) -> tuple[Array, Array]:
    """By (..., type, dice showing): the new top total, and the bonus that reaching it pays."""
    before = top[..., None, None]
    after = np.minimum(before + TOP_POINTS, BONUS_FROM)
    return after, BONUS * ((before < BONUS_FROM) & (after == BONUS_FROM))


def future(values: Array, open_types: Array, top: Array) -> Array:
    """By (game, type, dice showing): the points still to come after writing there."""
    after, bonus = top_after(top)
    bits = 1 << np.arange(len(Type))[:, None]
    before = open_types[:, None, None]
    return np.where(before & bits, values[before & ~bits, after] + bonus, -np.inf)


@cache
def table() -> Array:
    with np.load(TABLE) as arrays:
        return np.asarray(arrays["values"] / np.float32(STEPS_A_POINT))


def to_come(sheet: SheetSeen) -> float:
    return sum(float(table()[summary(column)]) for column in sheet)


def outlook(sheet: SheetSeen) -> Array:
    """By (game, type, dice showing): the change in value, taking each game by itself."""
    return outlook_from(*np.array([summary(column) for column in sheet]).T)


def outlook_from(open_types: Array, top: Array) -> Array:
    return np.asarray(future(table(), open_types, top) - table()[open_types, top][:, None, None])
