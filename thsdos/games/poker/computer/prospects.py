"""What partial rows and columns hold and may still become, for many at once.

A set of cards is a 64-bit word with 16 bits to a suit, and a set of ranks is 13 bits.
"""

from dataclasses import dataclass

import numpy as np

from thsdos.engine.network import Array, Floats
from thsdos.games.poker.cards import PACK, rank, suit
from thsdos.games.poker.hands import MATCHES, POINTS, STRAIGHTS, Hand

CARD_BITS = np.array([1 << (16 * suit(card) + rank(card)) for card in PACK])
ALL_RANKS = 0x1FFF
IN_EVERY_SUIT = 0x0001_0001_0001_0001
SUIT_SHIFTS = np.arange(0, 64, 16)

_RANK_SETS = np.arange(ALL_RANKS + 1)[:, None]
_RUNS = np.array([sum(1 << one for one in straight) for straight in STRAIGHTS])
_RUN_BITS = 1 << np.arange(len(_RUNS))
_ROYAL_RUN = _RUN_BITS[-1]
_RUNS_HOLDING = ((_RANK_SETS & ~_RUNS) == 0) @ _RUN_BITS
_RUNS_WITHIN = ((_RUNS & ~_RANK_SETS) == 0) @ _RUN_BITS
_RANKS_OF_RUNS = np.bitwise_or.reduce(
    np.where(np.arange(1024)[:, None] & _RUN_BITS, _RUNS, 0), axis=1
)
_MATCHES = np.zeros((4, 3), int)
for _index, _match in enumerate(MATCHES):
    _MATCHES[_match] = _index

_WANT_SCALES = np.array([1 / 6, 1 / 2, 1 / 8, 1 / 12, 1 / 3], np.float32)
WANTS = len(_WANT_SCALES)
FEATURES = 38


def count(sets: Array) -> Array:
    return np.asarray(np.bitwise_count(sets))


def _ranks_held(cards: Array) -> tuple[Array, Array, Array]:
    """The ranks held at least once, twice and three times."""
    a, b, c, d = (cards >> shift & ALL_RANKS for shift in SUIT_SHIFTS)
    return (
        a | b | c | d,
        a & b | c & d | (a | b) & (c | d),
        a & b & (c | d) | c & d & (a | b),
    )


@dataclass
class Prospects:
    """Every array starts with the two axes (position, line)."""

    size: Array
    points: Floats
    flush_suit: Array  # one flag for each suit: is this the only suit in the line?
    wants: Array  # unseen cards that pair, match a pair, or keep a flush, a straight, or both
    features: Floats


def prospects(lines: Array, unseen: Array, scoring: str) -> Prospects:
    unseen = unseen[:, None]
    size = count(lines)
    ranks, paired, _ = _ranks_held(lines)
    repeats = size - count(ranks)
    match = _MATCHES[repeats, count(paired)]

    suits = (lines[..., None] >> SUIT_SHIFTS & ALL_RANKS) != 0
    flush_suit = suits & (suits.sum(-1, keepdims=True) == 1)
    suited = unseen & flush_suit @ (ALL_RANKS << SUIT_SHIFTS)
    flush = flush_suit.any(-1) & (count(suited) + size >= 5)

    runs = _RUNS_HOLDING[ranks] * ((repeats == 0) & (size > 0))
    straights = [runs & _RUNS_WITHIN[ranks | left] for left in _ranks_held(unseen)]
    suited_runs = runs * flush & _RUNS_WITHIN[ranks | _ranks_held(suited)[0]]
    straight, royal = straights[0] != 0, (suited_runs & _ROYAL_RUN) != 0

    wants = np.stack(
        [
            unseen & (ranks & ~paired) * IN_EVERY_SUIT,
            unseen & paired * IN_EVERY_SUIT,
            suited * flush,
            unseen & (_RANKS_OF_RUNS[straights[0]] & ~ranks) * IN_EVERY_SUIT,
            suited & _RANKS_OF_RUNS[suited_runs] * IN_EVERY_SUIT,
        ],
        axis=-1,
    )

    by_size = size[..., None] == np.arange(1, 5)
    features = np.empty((*lines.shape, FEATURES), np.float32)
    features[..., 0:4] = by_size
    for index, alive in enumerate((flush, straight, suited_runs != 0, royal), 1):
        features[..., 4 * index : 4 * index + 4] = by_size & alive[..., None]
    features[..., 20:25] = match[..., None] == np.arange(1, 6)
    features[..., 25:30] = count(wants) * _WANT_SCALES
    for index, alive in enumerate((*straights, suited_runs), 30):
        features[..., index] = count(alive) * np.float32(0.5)
    features[..., 34] = size == 0
    features[..., 35:38] = (wants[..., [0, 1, 4]] != 0) & by_size[..., 3:]

    table = POINTS[scoring]
    made = np.select(
        [royal, suited_runs != 0, flush, straight],
        [
            table[hand]
            for hand in (Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH, Hand.FLUSH, Hand.STRAIGHT)
        ],
    )
    matched = np.array([table[hand] for hand in MATCHES.values()])[match]
    points = (matched + made * (size == 5)).astype(np.float32)
    return Prospects(size, points, flush_suit, wants, features)
