"""What the screen and the lines both say."""

from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.rules import WINNING_SCORE, Deal


def verdict(deal: Deal) -> str:
    needed = WINNING_SCORE[deal.settings.scoring]
    return f"{needed} or more is a win." if deal.won else f"A win takes {needed}."


def comparison(rival: Deal, own: Deal) -> str:
    return f"The computer scores {rival.score} on this deal; you scored {own.score}."


def daily_greeting(match: PokerMatch) -> str:
    if match.notes.seen_before:
        return "This deal's cards have been seen, so this try does not count."
    if match.notes.hinted:
        return "The daily deal, as you left it. After a hint it does not count."
    if len(match.moves) > 1:
        return "The daily deal, as you left it."
    return "The daily deal. This try counts, unless you take a hint."
