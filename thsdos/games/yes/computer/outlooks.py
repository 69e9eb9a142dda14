"""Three ways to judge what using a space does to the rest of a sheet."""

from collections.abc import Callable

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.yes.computer import one_game, whole_sheet
from thsdos.games.yes.computer.turn import SheetSeen

# By (game, type, dice showing): the change in the points still to come, or -inf if it is used.
Outlook = Callable[[SheetSeen], Array]


def no_outlook(sheet: SheetSeen) -> Array:
    is_open = np.array([[points is None for points in column] for column in sheet])
    return np.where(is_open, 0.0, -np.inf)[..., None].repeat(6, -1)


def par_outlook(sheet: SheetSeen) -> Array:
    return np.asarray(no_outlook(sheet) - whole_sheet.PAR[:, None])


def is_solved(sheet: SheetSeen) -> bool:
    return sum(None in column for column in sheet) <= 1


def best_outlook(sheet: SheetSeen) -> Array:
    return one_game.outlook(sheet) if is_solved(sheet) else whole_sheet.outlook(sheet)


def points_to_come(sheet: SheetSeen) -> float:
    """What `best_outlook` measures its changes from."""
    return one_game.to_come(sheet) if is_solved(sheet) else whole_sheet.to_come(sheet)
