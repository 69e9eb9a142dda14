"""Lists of cards, and the words that are printed on them, as a host types them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from thsdos.pc.refusal import Refusal
from thsdos.pc.text import clean, shortened, width

ORIGINAL_CARDS = range(1, 34)
PLAIN_CARDS, ALL_CARDS = range(1, 1000), range(1, 10_000)  # with no series, and with one
MOST_HELD = 6  # by one player: a strip
LONGEST_WORDS = 60  # columns, for a title or a prize


NEEDS_A_SERIES = f"cards past {PLAIN_CARDS[-1]} need a series, such as Series: March 2027"


def read_cards(text: str) -> list[int]:
    numbers: list[int] = []
    parted = re.sub("(?<=[0-9]) +(?=[0-9])", ",", text).replace(" ", "")
    for part in re.sub("–|to", "-", parted).split(","):
        match = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
        if not match:
            raise Refusal(f"'{shortened(text, 30)}' is not a list of cards such as 3,7,12-15")
        first, last = int(match[1]), int(match[2] or match[1])
        if not ALL_CARDS[0] <= first <= last <= ALL_CARDS[-1]:
            raise Refusal(f"{part!r}: cards run upwards from 1 to {ALL_CARDS[-1]}")
        numbers += range(first, last + 1)
        if len(numbers) > 2 * len(ALL_CARDS):
            raise Refusal(f"'{shortened(text, 30)}' lists the same cards too many times")
    return numbers


@lru_cache(maxsize=16)
def cards_in(text: str) -> frozenset[int]:
    """Of a list that has been read before, or is empty."""
    return frozenset(read_cards(text) if text else ())


def listed(numbers: Iterable[int]) -> str:
    """The shortest text from which `read_cards` gives these cards."""
    cards = set(numbers)
    firsts = sorted(number for number in cards if number - 1 not in cards)
    lasts = sorted(number for number in cards if number + 1 not in cards)
    return ",".join(f"{a}-{b}" if a < b else f"{a}" for a, b in zip(firsts, lasts, strict=True))


def only_one_card(cards: str) -> str:
    """A warning, if the list may have been meant as a count."""
    if not cards.isdecimal() or cards == "1":
        return ""
    return f"Only card {cards} is in play. For {cards} cards, give 1-{cards}."


def read_cards_in_play(text: str) -> str:
    text = re.sub(r"(?i) *(cards|tickets)$", "", text)
    cards = listed(read_cards(text))
    if text.strip().isdecimal() and only_one_card(cards):
        ways = f"1-{cards} for {cards} cards, or {cards}-{cards} for that card alone"
        raise Refusal(f"{cards} might be a count or one card's number: write {ways}")
    return cards


def read_letters(text: str) -> str:
    letters = re.sub(r"[ ,-]", "", clean(text)).upper()
    if not (len(letters) == width(letters) == 5 and letters.isalpha()):
        raise Refusal(f"'{shortened(text, 30)}' is not five letters, such as BINGO")
    return letters


def read_words(text: str) -> str:
    """A title or a prize."""
    words = " ".join(clean(" ".join(text.split())).split())
    if width(words) > LONGEST_WORDS or len(words) > 3 * LONGEST_WORDS:
        raise Refusal(f"'{shortened(words, 30)}' is longer than {LONGEST_WORDS} characters")
    return words
