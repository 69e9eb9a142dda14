"""The exact odds of a turn: every roll, every way to keep dice, and what each is worth."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement, product
from math import factorial, prod

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.yes.rules import TOP, Type, score


def _throws(dice: int) -> list[tuple[int, ...]]:
    return list(combinations_with_replacement(range(1, 7), dice))


ROLLS = {roll: index for index, roll in enumerate(_throws(5))}
KEEPS = {keep: index for index, keep in enumerate(keep for n in range(6) for keep in _throws(n))}
MASKS = list(product((True, False), repeat=5))

SCORES = np.array([[score(kind, roll) for kind in Type] for roll in ROLLS])
SHOWING = np.array(
    [[roll.count(kind + 1) if kind in TOP else 0 for kind in Type] for roll in ROLLS]
)


def roll_of(dice: Sequence[int]) -> int:
    return ROLLS[tuple(sorted(dice))]


def kept(dice: Sequence[int], mask: tuple[bool, ...]) -> tuple[int, ...]:
    return tuple(sorted(die for die, keep in zip(dice, mask, strict=True) if keep))


def _chances() -> Array:
    chances = np.zeros((len(KEEPS), len(ROLLS)))
    for thrown in KEEPS:
        orders = factorial(len(thrown)) / prod(map(factorial, Counter(thrown).values()))
        for keep in _throws(5 - len(thrown)):
            chances[KEEPS[keep], ROLLS[tuple(sorted(keep + thrown))]] = orders / 6 ** len(thrown)
    return chances


CHANCES = _chances()  # by (keep, roll)

# Added up, these weights give a number whose digits in base 6 count each face.
_WEIGHTS = np.array([0, *(6**place for place in range(6))])
_KEEP_BY_WEIGHT = np.zeros(6**6, int)
_KEEP_BY_WEIGHT[[_WEIGHTS[list(keep)].sum() for keep in KEEPS]] = list(KEEPS.values())


def ways_to_keep(dice: Sequence[int] | Array) -> Array:
    """By (..., mask): the keep that each mask makes of `dice`, which is by (..., die)."""
    return np.asarray(_KEEP_BY_WEIGHT[_WEIGHTS[np.asarray(dice)] @ np.transpose(MASKS)])


CHOICES = ways_to_keep(np.array(list(ROLLS)))  # by (roll, mask)


def keep_values(roll_values: Array, shakes_left: int) -> Array:
    """What each keep is worth, given what each roll is worth when the shaking is over."""
    values = CHANCES @ roll_values
    for _ in range(shakes_left - 1):
        values = CHANCES @ values[CHOICES].max(axis=1)
    return np.asarray(values)


def space_values(outlook: Array) -> Array:
    """By (roll, ..., type): points plus `outlook`, which is by (..., type, dice showing)."""
    worth = outlook[..., np.arange(len(Type)), SHOWING] + SCORES
    return np.asarray(np.moveaxis(worth, -2, 0))
