"""The pack. A card is its place, 0 to 51, in clubs, diamonds, hearts, spades, ace to king."""

from functools import lru_cache

from thsdos.pc.chance import Chance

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
