"""Spaces and rules as people type them and as hints say them, such as 23 or row 2, column 3."""

import re
from typing import Any

from thsdos.games.poker.cards import RANK_NAMES, SUIT_NAMES, Scoring, card_name
from thsdos.games.poker.rules import Deal, Put, Swap, Variation, read_space, space_name
from thsdos.pc.refusal import Refusal

_CARD = rf"\b(?:{'|'.join(RANK_NAMES)}) of (?:{'|'.join(SUIT_NAMES)})\b"
_ROW_AND_COLUMN = r"row ?[0-9][ ,]*col"
_COLUMN_FIRST = r"col(?:umn)? ?([0-9])[ ,]*row ?([0-9])"
_FIRST = r" first$"  # a review's better swap ends so
_FILLING = r"[ ,-]|row|col(?:umn)?|\b(?:the|card|it|at|in|on|to|and|with)\b"


def names_a_space(line: str) -> bool:
    """Whether it is more than `row 2`, which asks what is there."""
    forms = (_CARD, _ROW_AND_COLUMN, _COLUMN_FIRST)
    return line[0].isdigit() or any(re.match(form, line.lower()) for form in forms)


def _digits(line: str) -> str:
    text = re.sub(_CARD, "", re.sub(_FIRST, "", line.lower()))
    if 0 <= text.find("col") < text.find("row"):
        text = re.sub(_COLUMN_FIRST, r"\2\1", text)
    return re.sub(_FILLING, "", text)


def read_put(line: str, deal: Deal) -> Put:
    put = Put(read_space(_digits(line)))
    if deal.card is not None and set(re.findall(_CARD, line.lower())) - {card_name(deal.card)}:
        raise Refusal(f"The card to place is the {card_name(deal.card)}.")
    return put


def read_swap(line: str, deal: Deal) -> Swap:
    if len(digits := _digits(line)) != 4:
        raise Refusal("Name two spaces to swap, such as 23 41.")
    swap, grid = Swap(read_space(digits[:2]), read_space(digits[2:])), dict(deal.played)
    if set(re.findall(_CARD, line.lower())) - {card_name(grid[space]) for space in swap}:
        one, other = (f"{space_name(space)} holds the {card_name(grid[space])}" for space in swap)
        raise Refusal(f"Space {one}, and {other}.")
    return swap


def read_rules(words: str) -> dict[str, Any]:
    """Fields of `Choices`."""
    known: dict[str, tuple[str, Any]] = {str(one): ("scoring", one) for one in Scoring}
    known |= {str(one): ("variation", one) for one in Variation}
    named = words.lower().replace(",", " ").replace("variation", " ").split()
    if not set(named) <= known.keys():
        raise Refusal("Name a scoring, english or american, or a variation, 0, 1 or 2, or both.")
    return dict(known[word] for word in named)
