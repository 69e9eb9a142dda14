"""The 33 original cards, and the generated ones for a bigger room."""

import re
import zlib
from collections.abc import Iterable
from functools import cache

from thsdos.games.robin.rules import CENTRE, FREE, NUMBERS, Card
from thsdos.pc.chance import Chance
from thsdos.pc.folders import DATA
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import clean, shortened, width

ORIGINAL_CARDS = range(1, 34)
ALL_CARDS = range(1, 1000)
LONGEST_WORDS = 60  # columns, for a title or a prize


@cache
def _originals() -> dict[int, Card]:
    cards = {}
    for line in (DATA / "robin-cards.txt").read_text("ascii").splitlines():
        if not line.startswith("#"):
            number, _, rows = line.partition(":")
            squares = rows.replace("/", " ").split()
            cards[int(number)] = [FREE if square == "--" else int(square) for square in squares]
    return cards


@cache
def card(number: int) -> Card:
    if number in ORIGINAL_CARDS:
        return _originals()[number]
    # People keep printed cards for years, so this recipe must never change.
    chance = Chance(zlib.crc32(f"ROBIN {number}".encode()))
    columns = [chance.shuffled(NUMBERS[start : start + 15]) for start in range(0, 75, 15)]
    return [FREE if square == CENTRE else columns[square % 5][square // 5] for square in range(25)]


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
    return numbers


def listed(numbers: Iterable[int]) -> str:
    """The shortest text from which `read_cards` gives these cards."""
    cards = set(numbers)
    firsts = sorted(number for number in cards if number - 1 not in cards)
    lasts = sorted(number for number in cards if number + 1 not in cards)
    return ",".join(f"{a}-{b}" if a < b else f"{a}" for a, b in zip(firsts, lasts, strict=True))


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
