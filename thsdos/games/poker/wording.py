"""A deal in sentences, alike on the screen and in lines."""

from thsdos.games.poker.cards import (
    POINTS,
    RANK_NAMES,
    SUIT_NAMES,
    Hand,
    Scoring,
    card_name,
    rank,
    suit,
)
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.rules import (
    DISCARD_COST,
    LINES,
    ROWS,
    WINNING_SCORE,
    Deal,
    Settings,
    Variation,
)
from thsdos.pc.text import counted, listed, spoken

VARIATIONS = {
    Variation.ANYWHERE: "A card may go on any free space.",
    Variation.TOUCHING: "Each card after the first must touch a placed one, by a side or a corner.",
    Variation.SWAPPING: "All 25 cards lie face up. Swap any two, freely, and then type done.",
}


def _line_name(line: int) -> str:
    return f"{'Row' if line < 5 else 'Column'} {line % 5 + 1}"


def _worth(deal: Deal, line: int) -> str:
    made = deal.hands[line]
    return f"{made.value.lower()}, {counted(POINTS[deal.settings.scoring][made], 'point')}"


def hand(deal: Deal, line: int) -> str:
    return f"{_line_name(line)}: {_worth(deal, line)}."


def cards_in(deal: Deal, line: int) -> str:
    cards = ["empty" if (card := deal.grid[n]) is None else card_name(card) for n in LINES[line]]
    made = "" if deal.hands[line] == Hand.NOTHING else f" {_worth(deal, line).capitalize()}."
    held = "all empty" if set(cards) == {"empty"} else ", ".join(cards)
    return f"{_line_name(line)}: {held}.{made}"


def grid(deal: Deal) -> list[str]:
    """The rows, and the columns that score."""
    columns = [line for line in range(len(ROWS), len(LINES)) if deal.hands[line] != Hand.NOTHING]
    return [cards_in(deal, row) for row in range(len(ROWS))] + [hand(deal, n) for n in columns]


def sheet(deal: Deal) -> list[str]:
    many = len(deal.discarded)
    cost = f"{counted(many, 'discard')}: minus {counted(DISCARD_COST * many, 'point')}."
    return [hand(deal, line) for line in range(len(LINES))] + ([cost] if many else [])


def table(deal: Deal) -> list[str]:
    left = f" {counted(deal.discards_left, 'discard')} left." if deal.settings.discards else ""
    return [*grid(deal), f"Score {spoken(deal.score)}.{left}"]


def rules(settings: Settings) -> str:
    return f"Rules: {settings.name}. {VARIATIONS[settings.variation]}"


def flags_to_deal_again(match: PokerMatch) -> str:
    settings, flags = match.settings, [f"--seed {match.seed}"]
    if settings.variation != Variation.ANYWHERE:
        flags.append(f"-var{settings.variation}")
    if settings.scoring != Scoring.ENGLISH:
        flags.append(f"-{settings.scoring}")
    if not settings.is_usual:
        flags.append(f"--discards {settings.discards}")
    return " ".join(flags)


def open_spaces(deal: Deal) -> str:
    rows = []
    for number, row in enumerate(ROWS, 1):
        columns = [space % 5 + 1 for space in row if space in deal.open_spaces]
        if len(columns) == len(row):
            rows.append(f"all of row {number}")
        elif columns:
            rows.append(
                f"row {number}, column{'s' if columns[1:] else ''} {listed(columns, 'and')}"
            )
    return f"Free spaces: {'; '.join(rows) or 'none'}."


def unseen(deal: Deal) -> list[str]:
    said = [f"{counted(len(deal.unseen), 'card')} not yet seen."]
    for index, name in enumerate(SUIT_NAMES):
        ranks = [RANK_NAMES[rank(card)] for card in deal.unseen if suit(card) == index]
        said.append(f"{name.capitalize()}: {', '.join(ranks) or 'none'}.")
    return said


def unseen_like(deal: Deal, card: int) -> str:
    of_rank = sum(rank(other) == rank(card) for other in deal.unseen)
    of_suit = sum(suit(other) == suit(card) for other in deal.unseen)
    return f"Not yet seen: {of_rank} of that rank, {of_suit} of that suit."


def verdict(deal: Deal) -> str:
    needed = WINNING_SCORE[deal.settings.scoring]
    return f"{needed} or more is a win." if deal.won else f"A win takes {needed}."


def comparison(rival: Deal, own: Deal) -> str:
    return f"The computer scores {rival.score} on this deal; you scored {spoken(own.score)}."
