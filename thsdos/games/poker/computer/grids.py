"""The grid as the computer holds it: five rows of five cards, with FREE for a free space."""

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.poker.computer.prospects import CARD_BITS

FREE = -1
_ROW, _COLUMN = np.divmod(np.arange(25), 5)
_TOUCHES = (abs(_ROW[:, None] - _ROW) <= 1) & (abs(_COLUMN[:, None] - _COLUMN) <= 1)


def lines_of(grid: Array) -> Array:
    """The set of cards in each row, then in each column."""
    bits = CARD_BITS[grid] * (grid != FREE)
    return np.concatenate([bits.sum(1), bits.sum(0)])


def open_spaces(taken: Array, touching: bool) -> Array:
    """Where a card may go, given a flag for each of the 25 spaces."""
    if touching and taken.any():
        return np.asarray(~taken & (taken @ _TOUCHES))
    return ~taken


def left_out_of_touch(taken: Array) -> Array:
    """For each space: how many others would touch no card, were the next card put there."""
    return np.asarray((~(_TOUCHES | (taken @ _TOUCHES))).sum(1))


def standard_form(grid: Array, touching: bool) -> Array:
    """One grid to stand for all that differ from this only in the order of rows and of columns."""
    if touching:
        flipped = (grid[::down, ::across] for down in (1, -1) for across in (1, -1))
        return min(flipped, key=np.ndarray.tolist)
    lines = lines_of(grid)
    return np.asarray(grid[np.ix_(lines[:5].argsort(), lines[5:].argsort())])
