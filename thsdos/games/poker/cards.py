"""The pack, and the hands that it makes.

A card is its place, 0 to 51, in clubs, diamonds, hearts, spades, ace to king.
"""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from thsdos.pc.chance import Chance
from thsdos.pc.text import Word

PACK = range(52)
RANKS = "A23456789TJQK"
RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
SUITS = "CDHS"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


def rank(card: int) -> int:
    return card % 13


def suit(card: int) -> int:
    return card // 13


def code(card: int) -> str:
    return RANKS[rank(card)] + SUITS[suit(card)]


def card_name(card: int) -> str:
    return f"{RANK_NAMES[rank(card)]} of {SUIT_NAMES[suit(card)]}"


def rank_label(card: int) -> str:
    return RANKS[rank(card)].replace("T", "10")


@lru_cache(maxsize=4)
def shuffled_pack(seed: int) -> tuple[int, ...]:
    return tuple(Chance(seed).shuffled(PACK))


class Hand(Enum):
    ROYAL_FLUSH = "Royal flush"
    STRAIGHT_FLUSH = "Straight flush"
    FOUR = "Four of a kind"
    STRAIGHT = "Straight"
    FULL_HOUSE = "Full house"
    THREE = "Three of a kind"
    FLUSH = "Flush"
    TWO_PAIRS = "Two pairs"
    PAIR = "One pair"
    NOTHING = "Nothing"


class Scoring(Word):
    ENGLISH = "english"
    AMERICAN = "american"


POINTS: dict[str, dict[Hand, int]] = {
    Scoring.ENGLISH: dict(zip(Hand, (30, 30, 16, 12, 10, 6, 5, 3, 1, 0), strict=True)),
    Scoring.AMERICAN: dict(zip(Hand, (100, 75, 50, 15, 25, 10, 20, 5, 2, 0), strict=True)),
}
STRAIGHTS = [frozenset((low + step) % 13 for step in range(5)) for low in range(10)]
ACE_HIGH = STRAIGHTS[-1]

# Keyed by the number of cards that repeat a rank, and the number of ranks that are repeated.
MATCHES = {
    (0, 0): Hand.NOTHING,
    (1, 1): Hand.PAIR,
    (2, 2): Hand.TWO_PAIRS,
    (2, 1): Hand.THREE,
    (3, 2): Hand.FULL_HOUSE,
    (3, 1): Hand.FOUR,
}


def best_hand(cards: Sequence[int]) -> Hand:
    """The hand that up to five cards already make."""
    ranks = [rank(card) for card in cards]
    distinct = frozenset(ranks)
    if len(distinct) < 5:
        repeated = sum(ranks.count(one) > 1 for one in distinct)
        return MATCHES[len(cards) - len(distinct), repeated]
    flush = len({suit(card) for card in cards}) == 1
    if distinct not in STRAIGHTS:
        return Hand.FLUSH if flush else Hand.NOTHING
    if not flush:
        return Hand.STRAIGHT
    return Hand.ROYAL_FLUSH if distinct == ACE_HIGH else Hand.STRAIGHT_FLUSH
