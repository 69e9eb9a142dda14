"""How the cards in play stand, whether or not anyone has claimed."""

from functools import lru_cache
from itertools import groupby

from thsdos.games.robin.cards import card, read_cards
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.patterns import Pattern
from thsdos.games.robin.rules import named
from thsdos.pc.text import counted


def winners(match: RobinMatch) -> list[str]:
    """Every winning card, in a sentence for each call on which any won."""
    called, pattern = match.position.called, match.pattern
    cards = read_cards(match.notes.cards) if match.notes.cards else []
    calls = {number: pattern.winning_call(card(number), called) for number in cards}
    lines = []
    in_order = sorted((call, number) for number, call in calls.items() if call)
    for call, together in groupby(in_order, lambda won: won[0]):
        numbers = [str(number) for _, number in together]
        which = f"card{'s' * (len(numbers) > 1)} {', '.join(numbers)}"
        lines.append(f"Call {call} ({named(called[call - 1], match.notes.letters)}): {which}.")
    return lines or [f"No card has {pattern.said} yet."]


def one_away(match: RobinMatch) -> str:
    count = _one_away(match.notes.cards, match.pattern, match.position.called)
    return f"{counted(count, 'card')} one away"


@lru_cache(maxsize=2)
def _one_away(cards: str, pattern: Pattern, called: tuple[int, ...]) -> int:
    marked = set(called)
    return sum(pattern.to_go(card(number), marked) == 1 for number in read_cards(cards))
