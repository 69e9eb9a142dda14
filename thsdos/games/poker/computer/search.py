"""The computer's choice of move: the best few are tried against every card that may come next.

The learned judge values what follows, until the end is near enough to search exactly.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.poker.cards import PACK
from thsdos.games.poker.computer import endgame
from thsdos.games.poker.computer.grids import FREE, lines_of, open_spaces, standard_form
from thsdos.games.poker.computer.judge import Judge, Positions, trained_judge
from thsdos.games.poker.computer.prospects import CARD_BITS
from thsdos.games.poker.rules import DISCARD, DISCARD_COST, SPACES

MOST_CANDIDATES = 5
MARGIN = 0.6  # in the judge's units: a move that looks this much worse is not searched
_TRANSPOSED = np.append(np.arange(len(SPACES)).reshape(5, 5).T, DISCARD)


@dataclass(frozen=True)
class Seen:
    """Only what is on the table: the order of the pack never gets past here."""

    scoring: str
    discards_allowed: int
    played: tuple[tuple[int, int], ...]  # each move so far, with its card
    touching: bool = False

    def after(self, move: int, card: int) -> "Seen":
        return replace(self, played=(*self.played, (move, card)))

    @property
    def grid(self) -> Array:
        placed = dict(self.played)
        return np.array([placed.get(space, FREE) for space in SPACES]).reshape(5, 5)

    @property
    def unseen(self) -> Array:
        gone = {card for _, card in self.played}
        return np.array([card for card in PACK if card not in gone])

    @property
    def discards_made(self) -> int:
        return sum(move == DISCARD for move, _ in self.played)

    @property
    def discards_left(self) -> int:
        return 0 if self.touching else self.discards_allowed - self.discards_made

    @property
    def spaces_left(self) -> int:
        return len(SPACES) - len(self.played) + self.discards_made

    @property
    def position(self) -> Positions:
        unseen = CARD_BITS[self.unseen].sum(keepdims=True)
        return Positions(lines_of(self.grid)[None], unseen, np.array([self.discards_left]))


def is_exact(seen: Seen) -> bool:
    """Are the figures from here on exact, rather than estimated?"""
    return endgame.within_reach(seen.spaces_left, seen.discards_left)


def expected(seen: Seen) -> float:
    """The final score to expect, before the next card is turned up."""
    if seen.spaces_left:
        return float(outlook(seen).mean())
    points = endgame.final_points(seen.grid, seen.unseen, seen.scoring)
    return float(points) - DISCARD_COST * seen.discards_made


def outlook(seen: Seen) -> Array:
    """For each of the unseen cards, the final score to expect if it comes next."""
    return np.asarray(_outlook(_standard(seen)) - DISCARD_COST * seen.discards_made)


def ranked_moves(seen: Seen, card: int, also: Collection[int] = ()) -> list[tuple[int, float]]:
    """The moves worth a thought and those in `also`, best first, each with the score to expect."""
    moves = _candidates(seen, card)
    moves += [move for move in dict.fromkeys(also) if move not in moves]
    valued = [(move, expected(seen.after(move, card))) for move in moves]
    return sorted(valued, key=lambda pair: -pair[1])


def _judge(seen: Seen) -> Judge:
    return trained_judge(seen.scoring)


def _transposed(seen: Seen) -> Seen:
    return replace(seen, played=tuple((int(_TRANSPOSED[move]), card) for move, card in seen.played))


def _reordered(seen: Seen) -> Seen:
    grid = standard_form(seen.grid, seen.touching).ravel().tolist()
    placed = [(space, card) for space, card in enumerate(grid) if card != FREE]
    discarded = sorted(pair for pair in seen.played if pair[0] == DISCARD)
    return replace(seen, played=(*placed, *discarded))


def _standard(seen: Seen) -> tuple[Seen, ...]:
    """What a position shares with all its mirror images: itself in order, both ways round."""
    ways = {_reordered(seen), _reordered(_transposed(seen))}
    return tuple(sorted(ways, key=lambda way: way.played))


@lru_cache(maxsize=512)
def _outlook(ways: tuple[Seen, ...]) -> Array:
    seen = ways[0]
    if is_exact(seen):
        if seen.discards_left:
            return endgame.last_space(seen.grid, seen.unseen, seen.scoring, seen.discards_left)
        return endgame.without_discards(seen.grid, seen.unseen, seen.scoring, seen.touching)
    # The judge collects ranks in the rows, but a player may as well do so in the columns.
    seen = max(ways, key=lambda way: _judge(way).value(way.position)[0])
    return np.asarray(_at_a_glance(seen, seen.unseen).max(1), float)


def _at_a_glance(seen: Seen, cards: Array) -> Array:
    """By (card, move): the judge's value, or -inf if the move is not allowed."""
    values = _judge(seen).moves(seen.position[np.zeros(len(cards), int)], cards)
    values[:, :DISCARD][:, ~open_spaces(seen.grid.ravel() != FREE, seen.touching)] = -np.inf
    return values


def _candidates(seen: Seen, card: int) -> list[int]:
    if endgame.within_reach(seen.spaces_left - 1, 0) and not seen.discards_left:
        return np.flatnonzero(open_spaces(seen.grid.ravel() != FREE, seen.touching)).tolist()
    if is_exact(seen):
        return [int(seen.grid.argmin()), DISCARD]
    usual = _at_a_glance(seen, np.array([card]))[0]
    crosswise = _at_a_glance(_transposed(seen), np.array([card]))[0, _TRANSPOSED]
    # Of two moves that are mirror images, the one that keeps to the usual plan comes first.
    values = np.maximum(usual, crosswise - 0.001)
    distinct: dict[tuple[Seen, ...], int] = {}
    for move in np.argsort(-values.round(3), kind="stable").tolist():
        if values[move] < values.max() - MARGIN * _judge(seen).unit:
            break
        distinct.setdefault(_standard(seen.after(move, card)), move)
        if len(distinct) == MOST_CANDIDATES:
            break
    return list(distinct.values())
