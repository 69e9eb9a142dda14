"""The best move in Poker Solitaire and the reason for it, in a line."""

from thsdos.games.poker.cards import SUIT_NAMES, rank, suit
from thsdos.games.poker.computer.advisor import ranked_places
from thsdos.games.poker.hands import STRAIGHTS, Hand, best_hand
from thsdos.games.poker.rules import COLUMNS, DISCARD, DISCARD_COST, ROWS, Deal, space_name


def hint(deal: Deal) -> str:
    move, expected = ranked_places(deal)[0]
    if move == DISCARD:
        return f"Hint: discard it (D): on the grid it would cost more than {DISCARD_COST} points."
    assert deal.card is not None
    grid, gains = deal.grid, []
    for name, line in (("Row", ROWS[move // 5]), ("Column", COLUMNS[move % 5])):
        cards = [card for space in line if (card := grid[space]) is not None]
        if gain := _gain(cards, deal.card):
            gains.append(f"{name}: {gain}.")
    why = " ".join(gains) or f"It spoils least there, and leads to about {expected:.0f} points."
    return f"Hint: place at {space_name(move)}. {why}"


def _gain(cards: list[int], new: int) -> str:
    joined = [*cards, new]
    if best_hand(joined) not in (best_hand(cards), Hand.NOTHING):
        return best_hand(joined).value.lower()
    if not cards:
        return "a fresh start"
    if len(joined) == 5:
        return ""
    ranks = {rank(card) for card in joined}
    suited = all(suit(card) == suit(new) for card in cards)
    in_run = len(ranks) == len(joined) and any(ranks <= straight for straight in STRAIGHTS)
    if suited:
        return (
            f"{len(joined)} to a straight flush"
            if in_run
            else f"{len(joined)} {SUIT_NAMES[suit(new)]}"
        )
    return f"{len(joined)} to a straight" if in_run else ""
