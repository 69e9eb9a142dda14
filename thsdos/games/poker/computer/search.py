"""The computer's choice of move: the best few are tried against every card that may come next.

The learned judge values what follows, until the end is near enough to search exactly.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.poker.cards import PACK, rank
from thsdos.games.poker.computer import endgame
from thsdos.games.poker.computer.critic import trained_critic
from thsdos.games.poker.computer.grids import (
    FREE,
    left_out_of_touch,
    lines_of,
    open_spaces,
    standard_form,
)
from thsdos.games.poker.computer.judge import Judge, Positions, trained_judge
from thsdos.games.poker.computer.prospects import CARD_BITS
from thsdos.games.poker.rules import DISCARD, DISCARD_COST, SPACES

MOST_CANDIDATES = 5
# In the judge's units. A move that looks worse by the margin is not searched.
MARGIN, MARGIN_WITH_CRITIC = 0.6, 0.12
OUT_OF_TOUCH = 0.005  # the cost of each free space that the next card may not take
CLEAR_LEAN = 2  # from here the cards show which way round the grid is being built
_ROUNDING = 0.001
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


def card_luck(seen: Seen, card: int) -> float:
    """The score to expect once `card` has come, less the mean over all that could have come."""
    values = outlook(seen)
    return float(values[seen.unseen == card][0] - values.mean())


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
    if abs(_lean(seen)) >= CLEAR_LEAN:
        seen = max(ways, key=_lean)
    else:
        seen = max(ways, key=lambda way: _judge(way).value(way.position)[0])
    values = _corrected(seen, seen.unseen, _judged(seen, seen.unseen))
    return np.asarray(values.max(1), float)


def _lean(seen: Seen) -> int:
    """How many more cards repeat a rank in their row than in their column."""
    grid = seen.grid

    def ranks_held(lines: Array) -> int:
        return sum(len({rank(card) for card in line if card != FREE}) for line in lines.tolist())

    return ranks_held(grid.T) - ranks_held(grid)


def _judged(seen: Seen, cards: Array) -> Array:
    """By (card, move): the judge's value, or -inf if the move is not allowed."""
    values = _judge(seen).moves(seen.position[np.zeros(len(cards), int)], cards)
    if seen.touching:
        taken = seen.grid.ravel() != FREE
        values[:, :DISCARD] -= OUT_OF_TOUCH * _judge(seen).unit * left_out_of_touch(taken)
        values[:, :DISCARD][:, ~open_spaces(taken, touching=True)] = -np.inf
    return values


def _has_critic(seen: Seen) -> bool:
    return seen.scoring == "american" and not seen.discards_left and not seen.discards_made


def _corrected(seen: Seen, cards: Array, values: Array) -> Array:
    if not _has_critic(seen):
        return values
    positions = seen.position[np.zeros(len(cards), int)]
    return trained_critic().corrected(_judge(seen), positions, cards, values)


def _at_a_glance(seen: Seen, card: int) -> Array:
    """Each move's value, taking the grid the usual way round unless crosswise is better."""
    cards, crosswise, lean = np.array([card]), _transposed(seen), _lean(seen)
    if abs(lean) >= CLEAR_LEAN:
        turned = lean < 0
    else:
        turned = _judged(crosswise, cards).max() > _judged(seen, cards).max() + _ROUNDING
    way = crosswise if turned else seen
    values = _corrected(way, cards, _judged(way, cards))[0]
    return np.asarray(values[_TRANSPOSED] if turned else values)


def _candidates(seen: Seen, card: int) -> list[int]:
    if endgame.within_reach(seen.spaces_left - 1, 0) and not seen.discards_left:
        return np.flatnonzero(open_spaces(seen.grid.ravel() != FREE, seen.touching)).tolist()
    if is_exact(seen):
        return [int(seen.grid.argmin()), DISCARD]
    values = _at_a_glance(seen, card)
    margin = (MARGIN_WITH_CRITIC if _has_critic(seen) else MARGIN) * _judge(seen).unit
    distinct: dict[tuple[Seen, ...], int] = {}
    for move in np.argsort(-values.round(3), kind="stable").tolist():
        if values[move] < values.max() - margin or len(distinct) == MOST_CANDIDATES:
            break
        distinct.setdefault(_standard(seen.after(move, card)), move)
    return list(distinct.values())
