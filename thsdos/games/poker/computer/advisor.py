"""The computer player of Poker Solitaire: expectimax over the unseen cards, on learned values.

It looks one card ahead. Looking two took four times as long for no measurable gain.
"""

import numpy as np

from thsdos.engine.network import Array, Floats
from thsdos.games.poker.cards import code
from thsdos.games.poker.computer.judge import Judge, Positions, trained_judge
from thsdos.games.poker.computer.prospects import CARD_BITS, count
from thsdos.games.poker.rules import DISCARD, DISCARD_COST, Deal

MOST_CANDIDATES = 5
MARGIN = 0.6  # in the judge's units: a move that looks this much worse is not searched


def position_seen(deal: Deal) -> Positions:
    """Only what is on the table: the order of the pack never gets past here."""
    position = Positions.empty(np.array([deal.discards_allowed]))
    for move, card in deal.played:
        position = position.after(np.array([card]), np.array([move]))
    return position


def _expected(judge: Judge, positions: Positions) -> Array:
    """Each position's value averaged over every card that may come next, played at its best."""
    going = positions.spaces_left > 0
    owner, cards = np.nonzero(positions.unseen[:, None] & CARD_BITS * going[:, None])
    best = judge.moves(positions[owner], cards).max(1)
    searched = np.bincount(owner, best, len(positions)) / count(positions.unseen)
    return np.where(going, searched, judge.value(positions))


def _candidates(values: Floats, margin: float) -> Array:
    # Moves of equal value are mirror images of each other, and one can stand for the rest.
    _, distinct = np.unique(-values.round(3), return_index=True)
    return np.asarray(distinct[values[distinct] >= values.max() - margin][:MOST_CANDIDATES])


def ranked_moves(deal: Deal) -> list[tuple[int, float]]:
    """The moves worth a thought, best first, each with the final score to expect."""
    assert deal.card is not None
    judge, position = trained_judge(deal.scoring), position_seen(deal)
    values = judge.moves(position, np.array([deal.card]))[0]
    moves = _candidates(values, MARGIN * judge.unit)
    values = values[moves]
    if len(moves) > 1:
        after = position[np.zeros(len(moves), int)].after(np.full(len(moves), deal.card), moves)
        values = _expected(judge, after) - DISCARD_COST * (moves == DISCARD)
    spent = DISCARD_COST * len(deal.discarded)
    return [(int(moves[n]), float(values[n]) - spent) for n in np.argsort(-values, kind="stable")]


def best_move(deal: Deal) -> int:
    return ranked_moves(deal)[0][0]


def autoplay(deal: Deal) -> dict[str, object]:
    while not deal.full:
        deal.turn_up()
        deal.play(best_move(deal))
    grid = [code(card) for card in deal.grid if card is not None]
    return {"score": deal.score, "discards": len(deal.discarded), "grid": grid}
