"""What partial rows and columns hold and may still become, for many at once.

A set of cards is a 64-bit word with 16 bits to a suit, a set of ranks is 13 bits, and a set of
runs has a bit for each of the ten straights.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from thsdos.engine.network import Array, Floats
from thsdos.games.poker.cards import MATCHES, PACK, STRAIGHTS, Hand, rank, suit

CARD_BITS = np.array([1 << (16 * suit(card) + rank(card)) for card in PACK])
ALL_RANKS = 0x1FFF
IN_EVERY_SUIT = 0x0001_0001_0001_0001
SUIT_SHIFTS = np.arange(0, 64, 16)

_RANK_SETS = np.arange(ALL_RANKS + 1)[:, None]
_RUNS = np.array([sum(1 << one for one in straight) for straight in STRAIGHTS])
_RUN_BITS = 1 << np.arange(len(_RUNS))
_RUN_SETS = np.arange(1 << len(_RUNS))[:, None]
_ROYAL_RUN = _RUN_BITS[-1]
_RUNS_HOLDING = ((_RANK_SETS & ~_RUNS) == 0) @ _RUN_BITS
_RUNS_WITHIN = ((_RUNS & ~_RANK_SETS) == 0) @ _RUN_BITS
_RANKS_OF_RUNS = np.bitwise_or.reduce(np.where(_RUN_SETS & _RUN_BITS, _RUNS, 0), axis=1)
_MATCHES = np.zeros((4, 3), int)
for _index, _match in enumerate(MATCHES):
    _MATCHES[_match] = _index


class Want(IntEnum):
    """What an unseen card would do for a line."""

    PAIR = 0
    MATCH_A_PAIR = 1
    KEEP_FLUSH = 2
    KEEP_STRAIGHT = 3
    KEEP_STRAIGHT_FLUSH = 4


WANTS = len(Want)
_WANT_SCALES = np.array([1 / 6, 1 / 2, 1 / 8, 1 / 12, 1 / 3], np.float32)
_LAST_CARD_WANTS = [Want.PAIR, Want.MATCH_A_PAIR, Want.KEEP_STRAIGHT_FLUSH]

# The groups of a line's features with their widths, in the order that the networks learned.
FEATURE_WIDTHS = {
    "size": 4,  # a flag for each of one to four cards
    "size_if_flush_possible": 4,
    "size_if_straight_possible": 4,
    "size_if_straight_flush_possible": 4,
    "size_if_royal_flush_possible": 4,
    "match": 5,  # a flag for each hand of equal ranks
    "cards_wanted": WANTS,
    "straights_possible": 3,  # with at least one, two and three of each missing rank unseen
    "straight_flushes_possible": 1,
    "empty": 1,
    "last_card_possible": len(_LAST_CARD_WANTS),
}
FEATURES = sum(FEATURE_WIDTHS.values())


def count(sets: Array) -> Array:
    return np.asarray(np.bitwise_count(sets))


def overlaps(wants: Array, other_wants: Array) -> Floats:
    """For each two kinds of want, a measure of how many cards would meet both."""
    shared = count(wants[..., :, None] & other_wants[..., None, :])
    return np.sqrt(shared.reshape(*wants.shape[:-1], WANTS**2) * np.float32(0.25))


def ranks_by_suit(cards: Array) -> Array:
    """With one more axis: the set of ranks in each of the four suits."""
    return np.asarray((cards[..., None] >> SUIT_SHIFTS) & ALL_RANKS)


def _ranks_held(cards: Array) -> tuple[Array, Array, Array]:
    """The ranks held at least once, twice and three times."""
    a, b, c, d = ((cards >> shift) & ALL_RANKS for shift in SUIT_SHIFTS)
    return (
        a | b | c | d,
        (a & b) | (c & d) | ((a | b) & (c | d)),
        (a & b & (c | d)) | (c & d & (a | b)),
    )


def _features(**groups: Array) -> Floats:
    return np.concatenate([groups[name] for name in FEATURE_WIDTHS], axis=-1, dtype=np.float32)


@dataclass
class Prospects:
    """Every array starts with the two axes (position, line)."""

    size: Array
    points: Floats
    flush_suit: Array  # one flag for each suit: is this the only suit in the line?
    wants: Array  # a set of unseen cards for each `Want`
    features: Floats


def prospects(lines: Array, unseen: Array, table: Mapping[Hand, int]) -> Prospects:
    unseen = unseen[:, None]
    size = count(lines)
    ranks, paired, _ = _ranks_held(lines)
    repeats = size - count(ranks)
    match = _MATCHES[repeats, count(paired)]

    suits = ranks_by_suit(lines) != 0
    flush_suit = suits & (suits.sum(-1, keepdims=True) == 1)
    suited = unseen & (flush_suit @ (ALL_RANKS << SUIT_SHIFTS))
    flush = flush_suit.any(-1) & (count(suited) + size >= 5)

    runs = _RUNS_HOLDING[ranks] * ((repeats == 0) & (size > 0))
    straights = [runs & _RUNS_WITHIN[ranks | left] for left in _ranks_held(unseen)]
    suited_runs = (runs * flush) & _RUNS_WITHIN[ranks | _ranks_held(suited)[0]]
    straight, straight_flush = straights[0] != 0, suited_runs != 0
    royal = (suited_runs & _ROYAL_RUN) != 0

    wanted = {
        Want.PAIR: unseen & ((ranks & ~paired) * IN_EVERY_SUIT),
        Want.MATCH_A_PAIR: unseen & (paired * IN_EVERY_SUIT),
        Want.KEEP_FLUSH: suited * flush,
        Want.KEEP_STRAIGHT: unseen & ((_RANKS_OF_RUNS[straights[0]] & ~ranks) * IN_EVERY_SUIT),
        Want.KEEP_STRAIGHT_FLUSH: suited & (_RANKS_OF_RUNS[suited_runs] * IN_EVERY_SUIT),
    }
    wants = np.stack([wanted[want] for want in Want], axis=-1)

    by_size = size[..., None] == np.arange(1, 5)
    half = np.float32(0.5)
    features = _features(
        size=by_size,
        size_if_flush_possible=by_size & flush[..., None],
        size_if_straight_possible=by_size & straight[..., None],
        size_if_straight_flush_possible=by_size & straight_flush[..., None],
        size_if_royal_flush_possible=by_size & royal[..., None],
        match=match[..., None] == np.arange(1, len(MATCHES)),
        cards_wanted=count(wants) * _WANT_SCALES,
        straights_possible=count(np.stack(straights, axis=-1)) * half,
        straight_flushes_possible=count(suited_runs)[..., None] * half,
        empty=(size == 0)[..., None],
        last_card_possible=(wants[..., _LAST_CARD_WANTS] != 0) & (size == 4)[..., None],
    )

    made = np.select(
        [royal, straight_flush, flush, straight],
        [
            table[hand]
            for hand in (Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH, Hand.FLUSH, Hand.STRAIGHT)
        ],
    )
    matched = np.array([table[hand] for hand in MATCHES.values()])[match]
    points = (matched + made * (size == 5)).astype(np.float32)
    return Prospects(size, points, flush_suit, wants, features)
