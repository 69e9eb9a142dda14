"""Checking a player's claim to have won."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from thsdos.games.robin import wording
from thsdos.games.robin.bingo.calls import LETTERS, Card, require_number
from thsdos.games.robin.bingo.cards import cards_in, read_cards
from thsdos.games.robin.bingo.evening import Evening
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.bingo.moves import Claim, PhoneClaim
from thsdos.games.robin.bingo.patterns import Pattern, squares_of
from thsdos.games.robin.bingo.wins import Ruling, Win
from thsdos.games.robin.match import RobinMatch
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted, shortened

_STANDING = {Ruling.AWARDED: "WINS", Ruling.LATE: "is LATE", Ruling.REFUSED: "is REFUSED"}


class ClaimCheck(NamedTuple):
    who: str
    finding: str  # what follows its standing, as in "Card 4 WINS with row 2."
    numbers: Card  # a card, or the numbers that were claimed
    card: int | None = None
    call: int | None = None  # on which it was complete
    winning_squares: Collection[int] = ()
    timing: str = ""  # what settles a tie or a late claim
    win: Win | None = None  # once it is on record

    @property
    def is_good(self) -> bool:
        return self.call is not None

    @property
    def is_unchecked(self) -> bool:
        return self.win.waiting if self.win else self.is_good

    @property
    def is_card(self) -> bool:
        return self.card is not None

    @property
    def words(self) -> str:
        if not self.is_good:
            return f"{self.who}: not yet. {self.finding}"
        name = f" ({self.win.name})" if self.win and self.win.name else ""
        standing = _STANDING[self.win.ruling if self.win else Ruling.AWARDED]
        return f"{self.who}{name} {standing}{self.finding}"

    def headline(self, match: RobinMatch) -> str:
        if not self.win:
            return "NOT YET"
        cry = match.position.kind.heads(match.state.letters) or "BINGO"
        return f"{cry}!" if self.win.awarded else self.win.ruling.upper()

    @property
    def claim(self) -> Claim:
        """For the log, if it is good."""
        numbers = () if self.card else tuple(sorted(self.numbers))
        return Claim(self.card, numbers, self.call or 0)


def require_in_play(match: RobinMatch, card: int) -> None:
    kind, cards = match.position.kind, match.cards
    if card in match.late_cards:
        why = "was dealt after this game's first call, so it plays from the next"
        raise Refusal(f"{kind.card_named(card)} {why}.")
    if cards and card not in cards_in(match.all_cards):
        in_play = f"the {kind.noun}s are {shortened(cards, 30)}"
        raise Refusal(f"{kind.card_named(card)} is not in play: {in_play}.")


def as_text(match: RobinMatch, claim: PhoneClaim) -> str:
    """For `judge`: the guest's card that was nearest to the pattern, as it stood then."""
    now = match.position
    called = now.called[: claim.call]
    lacks = {
        card: len(now.pattern.needs(now.kind.card(card), called)[0])
        for card in read_cards(claim.cards)
    }
    return f"{min(lacks, key=lacks.__getitem__)} at call {len(called)}"


def judge(match: RobinMatch, claim: str) -> ClaimCheck:
    """A card that has claimed can be judged for the rest of the game, in play or not."""
    now, called = match.position, match.position.called
    if sent := re.fullmatch(r"([0-9]{1,4}) at call ([0-9]{1,2})", claim):
        claim, called = sent[1], called[: int(sent[2])]
    if shop := re.fullmatch(r"(?i)(?:a )?shop(?: card| ticket)?(?: ([a-z]+))?", claim.strip()):
        return _shop_card(match, (shop[1] or "").upper())
    verdict = check(claim, called, now.pattern, now.kind, match.state.letters)
    if verdict.card and not (sent or claims_of(now, verdict)):
        require_in_play(match, verdict.card)
    if verdict.is_good:
        return _with_its_win(match, verdict, now.on_record(*verdict.claim[:2]))
    if len(called) < len(now.called):
        return verdict._replace(timing=f"It was claimed on call {len(called)}.")
    for stage in reversed(now.stages[: now.stage_index]):
        pattern = now.patterns.saved_as(stage.pattern)
        if call := check(claim, called, pattern, now.kind).call:
            return verdict._replace(timing=f"It had {pattern.said} on call {call}.")
    return verdict


def _with_its_win(match: RobinMatch, verdict: ClaimCheck, win: Win | None) -> ClaimCheck:
    if not win:
        return verdict
    who = match.position.kind.card_named(win.card, win.tag)
    return verdict._replace(who=who, win=win, timing=_timing(match, win))


def _shop_card(match: RobinMatch, tag: str) -> ClaimCheck:
    """The one with that letter, or else one that the host has checked by eye."""
    now, win = match.position, match.position.on_record(None)
    if tag and not (win := next((one for one in now.stage_claims if one.tag == tag), None)):
        raise Refusal(f"{now.kind.card_named(None, tag)} has no claim to {now.stage.pattern}.")
    if len(now.called) < (fewest := now.kind.fewest_calls(now.pattern) or 1):
        raise Refusal(f"It takes at least {counted(fewest, 'call')} to make {now.pattern.said}.")
    if win and win.numbers:
        verdict = _check_numbers(list(win.numbers), now.called, now.pattern, now.kind)
    else:
        verdict = ClaimCheck(
            now.kind.card_named(None), ", checked by eye.", [], None, len(now.called)
        )
    return _with_its_win(match, verdict, win)


def claims_of(now: Evening, verdict: ClaimCheck) -> list[Win]:
    """That card's, to any of the game's prizes."""
    found = (now.rulings.find(stage.pattern, *verdict.claim[:2]) for stage in now.stages)
    return sorted(filter(None, found), key=lambda win: win.place)


def _timing(match: RobinMatch, win: Win) -> str:
    now = match.position
    ago = len(now.called) - win.call
    ball = now.kind.named(now.called[win.call - 1], match.state.letters)
    how_long = f"{counted(ago, 'call')} ago" if ago else "the latest"
    when = f"on call {win.call} ({ball}), {how_long}."
    if ago and win.checked == win.call:
        when += " It was claimed on that call."
    others = now.stage_winners.without(win)
    if win.awarded:
        is_a_tie = len(others) <= wording.MOST_NAMED and {one.call for one in others} == {win.call}
        how = "ties" if is_a_tie else "shares"
        sharing = f" It {how} with {wording.holders(now.kind, others)}." if others else ""
        return f"It won {when}{sharing}"
    gone = f" The prize has gone to {wording.holders(now.kind, others)}." if others else ""
    return f"It was complete {when}{gone}"


def check(
    claim: str, called: Sequence[int], pattern: Pattern, kind: Bingo, letters: str = LETTERS
) -> ClaimCheck:
    """One number is a card's; several were read from a shop card."""
    words = [word for word in re.split(r"[ ,;]+", claim) if word and word.lower() != "free"]
    found = [re.fullmatch(r"#?[^\W\d_]?-?([0-9]{1,4})", word) for word in words]
    numbers = [int(match[1]) for match in found if match]
    if not numbers or not all(found):
        raise Refusal(f"Type a {kind.noun}'s number, or the claimed numbers with spaces between.")
    if len(numbers) == 1:
        return _check_card(numbers[0], called, pattern, kind, letters)
    return _check_numbers(list(dict.fromkeys(numbers)), called, pattern, kind)


def _check_card(
    number: int, called: Sequence[int], pattern: Pattern, kind: Bingo, letters: str
) -> ClaimCheck:
    if number not in kind.cards:
        raise Refusal(f"There is no {kind.noun} {number}: they run from 1 to {kind.cards[-1]}.")
    who, numbers = kind.card_named(number), kind.card(number)
    if not (shapes := pattern.filled(numbers, called)):
        return ClaimCheck(who, f"It needs {pattern.said}.", numbers, number)
    lines = [name for shape, name in kind.line_names(letters).items() if shape in shapes]
    first, *others = lines or [pattern.said]
    finding = f" with {first}" + (f" and {len(others)} more." if others else ".")
    squares = {square for shape in shapes for square in squares_of(shape)}
    return ClaimCheck(who, finding, numbers, number, pattern.winning_call(numbers, called), squares)


def _check_numbers(
    numbers: list[int], called: Sequence[int], pattern: Pattern, kind: Bingo
) -> ClaimCheck:
    for number in numbers:
        require_number(number, kind.balls)
    if len(numbers) > kind.most_numbers:
        raise Refusal(f"That is more numbers than a {kind.noun} holds.")
    if missing := [str(number) for number in numbers if number not in called]:
        listed = ", ".join(missing) if len(missing) < 8 else f"{len(missing)} of them"
        return ClaimCheck("Claim", f"Not called: {listed}.", numbers)
    if not kind.could_be(pattern, numbers):
        return ClaimCheck("Claim", f"All called, but they cannot make {pattern.said}.", numbers)
    finding = f": all {len(numbers)} numbers have been called."
    last = max(map(called.index, numbers)) + 1
    return ClaimCheck("The claim", finding, numbers, None, last, range(len(numbers)))
