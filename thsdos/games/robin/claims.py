"""Checking a player's claim to have won."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from thsdos.games.robin.cards import ALL_CARDS, card, read_cards
from thsdos.games.robin.evening import Claim
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.pattern_file import find_pattern
from thsdos.games.robin.patterns import Pattern, line_names, squares_of
from thsdos.games.robin.rules import LETTERS, Card, named, require_number
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted, shortened


class ClaimCheck(NamedTuple):
    words: str
    numbers: Card  # a card, or the numbers that were claimed
    card: int | None = None
    call: int | None = None  # on which it won
    winning_squares: Collection[int] = ()
    timing: str = ""  # what settles a tie or a late claim

    @property
    def wins(self) -> bool:
        return self.call is not None

    @property
    def is_card(self) -> bool:
        return self.card is not None

    @property
    def claim(self) -> Claim:
        """For the log, if it wins."""
        return Claim(self.card, () if self.card else tuple(sorted(self.numbers)), self.call or 0)


def judge(match: RobinMatch, claim: str) -> ClaimCheck:
    state, now, called = match.state, match.position, match.position.called
    verdict = check(claim, called, now.pattern, state.letters)
    if verdict.card and state.cards and verdict.card not in read_cards(state.cards):
        in_play = shortened(state.cards, 30)
        raise Refusal(f"Card {verdict.card} is not in play: the cards are {in_play}.")
    if verdict.call:
        ago = len(called) - verdict.call
        when = f"{counted(ago, 'call')} ago" if ago else "the latest"
        ball = named(called[verdict.call - 1], state.letters)
        timing = f"It won on call {verdict.call} ({ball}), {when}.{_rival(match, verdict)}"
        return verdict._replace(timing=timing)
    for stage in reversed(now.stages[: now.stage_index]):
        pattern = find_pattern(stage.pattern, match.settings.own_patterns)
        if call := check(claim, called, pattern).call:
            return verdict._replace(timing=f"It had {pattern.said} on call {call}.")
    return verdict


def _rival(match: RobinMatch, verdict: ClaimCheck) -> str:
    card, numbers, _ = verdict.claim
    others = [win for win in match.position.stage_wins if not win.is_of(card, numbers)]
    if not others:
        return ""
    first = min(others, key=lambda win: win.call)
    if first.call == verdict.call:
        return f" It ties with {first.who.lower()}."
    order = "first" if first.call < (verdict.call or 0) else "later"
    return f" {first.who} won {order}, on call {first.call}."


def check(
    claim: str, called: Sequence[int], pattern: Pattern, letters: str = LETTERS
) -> ClaimCheck:
    """One number is a card's; several were read from an ordinary BINGO card."""
    words = [word for word in re.split(r"[ ,;]+", claim) if word and word.lower() != "free"]
    found = [re.fullmatch(r"#?[^\W\d_]?-?([0-9]{1,4})", word) for word in words]
    numbers = [int(match[1]) for match in found if match]
    if not numbers or not all(found):
        raise Refusal("Type a card's number, or the claimed numbers with spaces between.")
    if len(numbers) == 1:
        return _check_card(numbers[0], called, pattern, letters)
    return _check_numbers(list(dict.fromkeys(numbers)), called, pattern)


def _check_card(number: int, called: Sequence[int], pattern: Pattern, letters: str) -> ClaimCheck:
    if number not in ALL_CARDS:
        raise Refusal(f"There is no card {number}: they run from 1 to {ALL_CARDS[-1]}.")
    numbers = card(number)
    if not (shapes := pattern.filled(numbers, called)):
        return ClaimCheck(f"Card {number}: not yet. It needs {pattern.said}.", numbers, number)
    lines = [name for shape, name in line_names(letters).items() if shape in shapes]
    first, *others = lines or [pattern.said]
    words = f"Card {number} WINS with {first}" + (f" and {len(others)} more." if others else ".")
    squares = {square for shape in shapes for square in squares_of(shape)}
    return ClaimCheck(words, numbers, number, pattern.winning_call(numbers, called), squares)


def _check_numbers(numbers: list[int], called: Sequence[int], pattern: Pattern) -> ClaimCheck:
    for number in numbers:
        require_number(number)
    if len(numbers) > 25:
        raise Refusal("That is more numbers than a card holds.")
    if missing := [str(number) for number in numbers if number not in called]:
        listed = ", ".join(missing) if len(missing) < 8 else f"{len(missing)} of them"
        return ClaimCheck(f"Claim: not yet. Not called: {listed}.", numbers)
    if not pattern.could_be(numbers):
        return ClaimCheck(
            f"Claim: not yet. All called, but they cannot make {pattern.said}.", numbers
        )
    words = f"The claim WINS: all {len(numbers)} numbers have been called."
    last = max(map(called.index, numbers)) + 1
    return ClaimCheck(words, numbers, None, last, range(len(numbers)))
