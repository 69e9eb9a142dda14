"""What a card does for a row or a column, and how many of the unseen cards would do more."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from thsdos.games.poker.cards import STRAIGHTS, Hand, best_hand, rank, suit

# Rough chances of finishing a line of so many cards, only to choose which reason to give first.
_PROMISE = {2: 0.3, 3: 0.5, 4: 0.7}
_PROMISE_IF_SUITED_RUN = {2: 0.01, 3: 0.1, 4: 0.4}


class Reason(NamedTuple):
    weight: float
    words: str
    outs: int | None = None  # unseen cards that would take it further; None for a full line


def reason(
    cards: Sequence[int], new: int, unseen: Collection[int], points: Mapping[Hand, int]
) -> Reason | None:
    joined = [*cards, new]
    if not cards:
        return Reason(0, "a fresh start")
    hand = best_hand(joined)
    if hand in (best_hand(cards), Hand.NOTHING):
        return max(_draws(joined, unseen, points), default=None)
    if len(joined) == 5:
        return Reason(points[hand], hand.value.lower())
    better = [then for card in unseen if (then := best_hand([*joined, card])) != hand]
    hope = max((points[then] for then in better), default=0)
    return Reason(points[hand] + hope * _PROMISE[len(joined)], hand.value.lower(), len(better))


def _draws(
    cards: Sequence[int], unseen: Collection[int], points: Mapping[Hand, int]
) -> Iterator[Reason]:
    """The straights and flushes that the unseen cards could still complete."""
    many = len(cards)
    if many == 5:
        return
    if outs := _straight_outs(cards, unseen):
        yield Reason(points[Hand.STRAIGHT] * _PROMISE[many], f"{many} cards of a straight", outs)
    if len({suit(card) for card in cards}) > 1:
        return
    suited = [card for card in unseen if suit(card) == suit(cards[0])]
    if len(suited) >= 5 - many:
        yield Reason(points[Hand.FLUSH] * _PROMISE[many], f"{many} cards of a flush", len(suited))
    if outs := _straight_outs(cards, suited):
        weight = points[Hand.STRAIGHT_FLUSH] * _PROMISE_IF_SUITED_RUN[many]
        yield Reason(weight, f"{many} cards of a straight flush", outs)


def _straight_outs(cards: Sequence[int], unseen: Collection[int]) -> int:
    held, to_come = {rank(card) for card in cards}, {rank(card) for card in unseen}
    if len(held) < len(cards):
        return 0
    gaps = [run - held for run in STRAIGHTS if held <= run and run - held <= to_come]
    return sum(any(rank(card) in gap for gap in gaps) for card in unseen)
