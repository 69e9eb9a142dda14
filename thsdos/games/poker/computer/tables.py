"""What whole hands score, for many at once."""

from collections.abc import Sequence
from functools import cache, reduce
from itertools import combinations

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.poker.cards import PACK, rank, suit
from thsdos.games.poker.hands import ACE_HIGH, POINTS, STRAIGHTS, Hand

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
