"""The best way to play one turn, given what each space is worth."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.yes.computer import one_game, whole_sheet
from thsdos.games.yes.computer.odds import (
    CHANCES,
    KEEPS,
    MASKS,
    keep_values,
    kept,
    roll_of,
    space_values,
    ways_to_keep,
)
from thsdos.games.yes.computer.turn import Choice, FrozenSheet, Keep, SheetSeen, Space
from thsdos.games.yes.rules import SHAKES, Type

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


SAME_POINTS = 1e-3  # equal choices differ by rounding errors, which should not decide between them


def first_best(values: Array) -> Array:
    """Along the last axis."""
    return np.asarray((values >= values.max(-1, keepdims=True) - SAME_POINTS).argmax(-1))


class Plan:
    """Plays for points."""

    def __init__(self, spaces: Array) -> None:
        self.spaces = spaces  # by (roll, game, type)
        self.stops = spaces.max(axis=(1, 2))  # by roll
        self.keeps = {left: keep_values(self.stops, left) for left in range(1, SHAKES + 1)}

    def ranking(self, ways: Array, shakes_left: int) -> Array:
        """For keeps that compete along the last axis: figures of which the best is highest."""
        return np.asarray(self.keeps[shakes_left][ways])

    def choice(self, dice: Sequence[int], shakes_left: int) -> Choice:
        if shakes_left:
            # The first mask keeps everything, so a tie ends the shaking.
            keep = MASKS[int(first_best(self.ranking(ways_to_keep(dice), shakes_left)))]
            if not all(keep):
                return keep
        return self.space(dice)

    def space(self, dice: Sequence[int]) -> Space:
        game, kind = divmod(int(first_best(self.spaces[roll_of(dice)].ravel())), len(Type))
        return Space(game, Type(kind))

    def points(self, dice: Sequence[int], shakes_left: int, choice: Choice) -> float:
        if isinstance(choice, Space):
            return float(self.spaces[roll_of(dice), choice.game, choice.kind])
        return float(self.keeps[shakes_left][KEEPS[kept(dice, choice)]])

    def endings(self, dice: Sequence[int], shakes_left: int, keep: Keep) -> Array:
        """By roll: the chance of ending the turn with it, after `keep` and then by this plan."""
        if shakes_left == 1:
            return np.asarray(CHANCES[KEEPS[kept(dice, keep)]])
        # The order of the dice settles ties, so every order is followed.
        faces = [[die] if stays else range(1, 7) for die, stays in zip(dice, keep, strict=True)]
        ways = ways_to_keep(np.array(list(product(*faces))))
        keeps = ways[np.arange(len(ways)), first_best(self.ranking(ways, 1))]
        return np.asarray(np.bincount(keeps, minlength=len(KEEPS)) / len(keeps) @ CHANCES)


@lru_cache(maxsize=16)
def plan_for_points(sheet: FrozenSheet, outlook: Outlook) -> Plan:
    return Plan(space_values(outlook(sheet)))
