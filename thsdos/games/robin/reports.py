"""What can be asked about the evening: who has won, who is close, and one card."""

from collections.abc import Sequence
from itertools import groupby

from thsdos.games.robin.bingo.calls import FREE
from thsdos.games.robin.bingo.card_index import first_of, room_of
from thsdos.games.robin.bingo.cards import cards_in
from thsdos.games.robin.match import RobinMatch
from thsdos.pc.text import counted, listed

_MOST_WAYS_TOLD = 3


def winners(match: RobinMatch) -> list[str]:
    """Every card that has the pattern, in a sentence for each call on which any did."""
    now = match.position
    remarks = {win.card: f" ({win.ruling})" for win in now.stage_claims if win.card}
    kind, cards = now.kind, cards_in(match.all_cards).union(remarks)
    calls = {number: now.pattern.winning_call(kind.card(number), now.called) for number in cards}
    lines = []
    in_order = sorted((call, number) for number, call in calls.items() if call)
    for call, together in groupby(in_order, lambda won: won[0]):
        numbers = [f"{number}{remarks.get(number, '')}" for _, number in together]
        which = f"{kind.noun}{'s' if len(numbers) > 1 else ''} {', '.join(numbers)}"
        ball = kind.named(now.called[call - 1], match.state.letters)
        lines.append(f"Call {call} ({ball}): {which}.")
    return lines or [f"No {kind.noun} has {now.pattern.said} yet."]


def one_away(match: RobinMatch) -> str:
    now = match.position
    count = room_of(now.kind, match.all_cards).one_away(now.pattern, now.called)
    return f"{counted(count, now.kind.noun)} one away"


def who_is_close(match: RobinMatch, most: int) -> str:
    """For the host's eyes only."""

    def some(cards: int) -> str:
        others = cards.bit_count() - most
        return " ".join(map(str, first_of(cards, most))) + (f" +{others}" if others > 0 else "")

    now = match.position
    won, near = room_of(now.kind, match.all_cards).won_and_near(now.pattern, now.called)
    return f"Won: {some(won) or 'none'}. One away: {some(near) or 'none'}."


def card_by_rows(match: RobinMatch, number: int) -> list[str]:
    now = match.position

    def said(square: int) -> str:
        if square == FREE:
            return now.kind.free_square.lower()
        return f"{square} marked" if square in now.called else str(square)

    return [
        f"Row {place}: {', '.join(filter(None, map(said, row)))}."
        for place, row in enumerate(now.kind.card_rows(number), 1)
    ]


def card_needs(match: RobinMatch, number: int) -> str:
    now = match.position
    who, ways = now.kind.card_named(number), now.pattern.needs(now.kind.card(number), now.called)
    if not ways[0]:
        return f"{who} has {now.pattern.said}: call out!"
    told = [listed(way, "and") for way in ways[:_MOST_WAYS_TOLD]]
    if others := len(ways) - len(told):
        told.append(counted(others, "other way"))
    either = "; or ".join(told) if ways[0][1:] else listed(told, "or")
    return f"{who} needs {len(ways[0])} more for {now.pattern.said}: {either}."


def card_in_full(match: RobinMatch, number: int) -> list[str]:
    who = match.position.kind.card_named(number)
    return [f"{who}.", *card_by_rows(match, number), card_needs(match, number)]


def news_of_cards(match: RobinMatch, cards: Sequence[int]) -> list[str]:
    """What the latest call does for them."""
    now = match.position
    return [
        f"{now.called[-1]} is on {now.kind.noun} {number}. {card_needs(match, number)}"
        for number in cards
        if now.called[-1] in now.kind.card(number)
    ]
