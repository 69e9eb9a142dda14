"""The computer's move in a deal."""

from collections.abc import Collection
from functools import lru_cache
from itertools import permutations

import numpy as np

from thsdos.games.poker.cards import POINTS, best_hand
from thsdos.games.poker.computer.arrangement import best_arrangement
from thsdos.games.poker.computer.search import Seen, ranked_moves
from thsdos.games.poker.rules import LINES, Deal, Move, Plain, Put, Swap, Variation


def seen(deal: Deal) -> Seen:
    settings = deal.settings
    touching = settings.variation == Variation.TOUCHING
    return Seen(settings.scoring, settings.discards, deal.played, touching)


def ranked_places(deal: Deal, also: Collection[int] = ()) -> list[tuple[int, float]]:
    """The places worth a thought and those in `also`, best first, each with the score to expect."""
    assert deal.card is not None
    return ranked_moves(seen(deal), deal.card, also)


def best_move(deal: Deal) -> Move:
    if deal.settings.swapping:
        return next_swap(deal) or Plain.DONE
    if deal.face_up:
        return Put(ranked_places(deal)[0][0])
    return Plain.DONE if deal.full else Plain.TURN


_ORDERS = np.array(list(permutations(range(5))))


@lru_cache(maxsize=8)
def _best_grid(cards: frozenset[int], scoring: str) -> tuple[tuple[int, ...], int]:
    grid = best_arrangement(sorted(cards), scoring)
    hands = (best_hand([grid[space] for space in line]) for line in LINES)
    return tuple(grid), sum(POINTS[scoring][hand] for hand in hands)


def _best(deal: Deal) -> tuple[tuple[int, ...], int]:
    return _best_grid(frozenset(card for _, card in deal.played), deal.settings.scoring)


def best_score(deal: Deal) -> int:
    return _best(deal)[1]


def _nearest_form(deal: Deal, target: tuple[int, ...]) -> dict[int, int]:
    """Each card's space, with the target's lines in the order that moves the fewest cards."""
    spaces, cards = zip(*deal.played, strict=True)
    rows_now, columns_now = np.divmod(spaces, 5)
    lines = np.divmod([target.index(card) for card in cards], 5)
    forms = []
    for rows, columns in (lines, lines[::-1]):
        new_rows, new_columns = _ORDERS[:, rows], _ORDERS[:, columns]
        in_place = (new_rows == rows_now).astype(int) @ (new_columns == columns_now).T
        down, across = np.unravel_index(in_place.argmax(), in_place.shape)
        forms.append((in_place.max(), (5 * new_rows[down] + new_columns[across]).tolist()))
    return dict(zip(cards, max(forms)[1], strict=True))


def next_swap(deal: Deal) -> Swap | None:
    """The richest of the swaps that put a card in its place; None if the grid is as good."""
    target, score = _best(deal)
    if deal.score >= score:
        return None
    homes = _nearest_form(deal, target)
    needed = [Swap(space, homes[card]) for space, card in deal.played if homes[card] != space]
    return max(needed, key=lambda swap: deal.after(swap).score)


def way_to_best(deal: Deal) -> list[Swap]:
    way = []
    while swap := next_swap(deal):
        way.append(swap)
        deal = deal.after(swap)
    return way
