"""The 33 original cards, and the generated ones for a bigger room."""

import zlib
from functools import cache

from thsdos.games.robin.rules import CENTRE, FREE, NUMBERS, Card
from thsdos.pc.chance import Chance
from thsdos.pc.shipped import DATA

ORIGINAL_CARDS = range(1, 34)
ALL_CARDS = range(1, 1000)


@cache
def _originals() -> dict[int, Card]:
    cards = {}
    for line in (DATA / "robin-cards.txt").read_text("ascii").splitlines():
        if not line.startswith("#"):
            number, _, rows = line.partition(":")
            squares = rows.replace("/", " ").split()
            cards[int(number)] = [FREE if square == "--" else int(square) for square in squares]
    return cards


def card(number: int) -> Card:
    if number in ORIGINAL_CARDS:
        return _originals()[number]
    # People keep printed cards for years, so this recipe must never change.
    chance = Chance(zlib.crc32(f"ROBIN {number}".encode()))
    columns = [chance.shuffled(NUMBERS[start : start + 15]) for start in range(0, 75, 15)]
    return [FREE if square == CENTRE else columns[square % 5][square // 5] for square in range(25)]
