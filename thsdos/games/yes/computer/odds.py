"""The exact odds of a turn: every roll, every way to keep dice, and what each is worth."""

from collections import Counter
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
SHOWING = np.array([[roll.count(kind + 1) * (kind in TOP) for kind in Type] for roll in ROLLS])


def kept(dice: list[int] | tuple[int, ...], mask: tuple[bool, ...]) -> tuple[int, ...]:
    return tuple(sorted(die for die, keep in zip(dice, mask, strict=True) if keep))


def _chances() -> Array:
    chances = np.zeros((len(KEEPS), len(ROLLS)))
    for thrown in KEEPS:
        orders = factorial(len(thrown)) / prod(map(factorial, Counter(thrown).values()))
        for keep in _throws(5 - len(thrown)):
            chances[KEEPS[keep], ROLLS[tuple(sorted(keep + thrown))]] = orders / 6 ** len(thrown)
    return chances


CHANCES = _chances()  # by (keep, roll)
CHOICES = np.array([[KEEPS[kept(roll, mask)] for mask in MASKS] for roll in ROLLS])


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
