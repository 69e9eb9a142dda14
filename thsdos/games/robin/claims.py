"""Checking a player's claim to have won."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from thsdos.games.robin.cards import ALL_CARDS, card
from thsdos.games.robin.rules import NUMBERS, Card, could_win, winning_patterns
from thsdos.pc.refusal import Refusal

WIN_NAMES = {"line": "a line", "corners": "the four corners", "blackout": "the whole card"}


@dataclass
class Verdict:
    wins: bool
    words: str
    numbers: Card  # a card, or the numbers that were claimed
    is_card: bool
    winning_squares: Collection[int] = ()


def check(claim: str, called: Collection[int], win: str) -> Verdict:
    """One number is a card's; several were read from an ordinary BINGO card."""
    words = [word for word in re.split(r"[ ,;]+", claim) if word and word.lower() != "free"]
    found = [re.fullmatch(r"#?[a-z]?-?([0-9]{1,4})", word, re.I) for word in words]
    numbers = [int(match[1]) for match in found if match]
    if not numbers or not all(found):
        raise Refusal("Type a card's number, or the claimed numbers with spaces between.")
    if len(numbers) == 1:
        return _check_card(numbers[0], called, win)
    return _check_numbers(list(dict.fromkeys(numbers)), called, win)


def _check_card(number: int, called: Collection[int], win: str) -> Verdict:
    if number not in ALL_CARDS:
        raise Refusal(f"There is no card {number}: they run from 1 to {ALL_CARDS[-1]}.")
    patterns = winning_patterns(card(number), called, win)
    if not patterns:
        return Verdict(
            False, f"Card {number}: not yet. It needs {WIN_NAMES[win]}.", card(number), True
        )
    first, *others = patterns
    words = f"Card {number} WINS with {first}" + (f" and {len(others)} more." if others else ".")
    squares = {square for pattern in patterns.values() for square in pattern}
    return Verdict(True, words, card(number), True, squares)


def _check_numbers(numbers: list[int], called: Collection[int], win: str) -> Verdict:
    for number in numbers:
        if number not in NUMBERS:
            raise Refusal(f"There is no number {number}: they run from 1 to {NUMBERS[-1]}.")
    if len(numbers) > 25:
        raise Refusal("That is more numbers than a card holds.")
    if missing := [str(number) for number in numbers if number not in called]:
        listed = ", ".join(missing) if len(missing) < 8 else f"{len(missing)} of them"
        return Verdict(False, f"Claim: not yet. Not called: {listed}.", numbers, False)
    if not could_win(numbers, win):
        words = f"Claim: not yet. All called, but they cannot make {WIN_NAMES[win]}."
        return Verdict(False, words, numbers, False)
    words = f"The claim WINS: all {len(numbers)} numbers have been called."
    return Verdict(True, words, numbers, False, range(len(numbers)))
