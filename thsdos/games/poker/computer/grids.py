"""The grid as the computer holds it: five rows of five cards, with FREE for a free space."""

from collections.abc import Sequence
from functools import cache, reduce
from itertools import combinations

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.poker.cards import ACE_HIGH, PACK, POINTS, STRAIGHTS, Hand, rank, suit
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


_RANK_BITS = np.array([1 << rank(card) for card in PACK], np.uint16)
_SUIT_BITS = np.array([1 << suit(card) for card in PACK], np.uint8)
# Of the ten ways to take two cards from a hand, this many give two of one rank.
_BY_EQUAL_PAIRS = {1: Hand.PAIR, 2: Hand.TWO_PAIRS, 3: Hand.THREE, 4: Hand.FULL_HOUSE, 6: Hand.FOUR}


@cache
def _tables(scoring: str) -> tuple[Array, Array, Array]:
    points = POINTS[scoring]
    matched = np.zeros(11, np.int16)
    for pairs, hand in _BY_EQUAL_PAIRS.items():
        matched[pairs] = points[hand]
    unsuited, suited = np.zeros(1 << 13, np.int16), np.full(1 << 13, points[Hand.FLUSH], np.int16)
    for straight in STRAIGHTS:
        ranks = sum(1 << one for one in straight)
        unsuited[ranks] = points[Hand.STRAIGHT]
        suited[ranks] = points[Hand.ROYAL_FLUSH if straight == ACE_HIGH else Hand.STRAIGHT_FLUSH]
    return matched, unsuited, suited


def hand_points(cards: Sequence[Array], scoring: str) -> Array:
    """The points of the hands that five arrays of cards make when broadcast together."""
    matched, unsuited, suited = _tables(scoring)
    bits = [_RANK_BITS[card] for card in cards]
    pairs = sum((one == other).astype(np.uint8) for one, other in combinations(bits, 2))
    ranks = reduce(np.bitwise_or, bits)
    flush = reduce(np.bitwise_and, [_SUIT_BITS[card] for card in cards])
    return np.asarray(matched[pairs] + np.where(flush, suited[ranks], unsuited[ranks]))
