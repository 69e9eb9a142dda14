"""The players' side of an evening, worked out with none of ROBIN's own code."""

import re

from pypdf import PdfReader

from tests.support import DATA

ROWS = [list(range(5 * n, 5 * n + 5)) for n in range(5)]
LINES = [*ROWS, *map(list, zip(*ROWS, strict=True)), [0, 6, 12, 18, 24], [4, 8, 12, 16, 20]]
WAYS = {
    "Line": LINES,
    "Full house": [range(25)],
    "Four corners": [[0, 4, 20, 24]],
    "Postage stamp": [[n, n + 1, n + 5, n + 6] for n in (0, 3, 15, 18)],
    "Anchor": [[2, 7, 15, 17, 19, 21, 22, 23]],
}
ANCHOR = (DATA / "robin/patterns.txt").read_text("utf-8")
PROGRAMME = (DATA / "robin/programme.txt").read_text("utf-8")


def text_of(path):
    return "\n".join(page.extract_text() for page in PdfReader(path).pages)


def cards_in(path):
    cards = {}
    for printed in text_of(path).split("Card #")[1:]:
        number, *squares = re.findall(r"\d+|FREE", printed)
        cards[int(number)] = [0 if square == "FREE" else int(square) for square in squares]
    return cards


def to_go(card, called, pattern):
    return min(len({card[square] for square in way} - {0, *called}) for way in WAYS[pattern])


def winners(cards, called, pattern):
    return [number for number, card in cards.items() if not to_go(card, called, pattern)]
