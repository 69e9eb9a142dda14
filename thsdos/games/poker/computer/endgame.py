"""The last few cards, searched exactly.

Each function gives, for every unseen card, the grid's final points if that card comes next and
all is played at its best, less the cost of any further discards.
"""

from functools import cache, reduce
from itertools import combinations

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.poker.computer.grids import FREE, hand_points, open_spaces
from thsdos.games.poker.rules import COLUMNS, DISCARD_COST, ROWS, SPACES

MOST_SPACES = 4


def within_reach(spaces_left: int, discards_left: int) -> bool:
    return spaces_left <= (1 if discards_left else MOST_SPACES)


def final_points(grid: Array, unseen: Array, scoring: str) -> Array:
    """With an axis for each free space: the points for each way to fill them all."""
    cards = list(grid.ravel())
    free = np.flatnonzero(grid == FREE)
    for space, axis in zip(free, np.ix_(*[unseen] * len(free)), strict=True):
        cards[space] = axis
    lines = [hand_points([cards[space] for space in line], scoring) for line in ROWS + COLUMNS]
    lines.sort(key=lambda points: points.size)  # so that few sums are at full size
    return reduce(np.add, lines)


@cache
def _all_different(cards: int, spaces: int) -> Array:
    different = np.ones([cards] * spaces, bool)
    for one, other in combinations(np.ix_(*[np.arange(cards)] * spaces), 2):
        different &= one != other
    return different


def without_discards(grid: Array, unseen: Array, scoring: str, touching: bool) -> Array:
    free = tuple(np.flatnonzero(grid == FREE))
    # Ways that use a card twice are worth 0, and so drop out of every sum below.
    full = final_points(grid, unseen, scoring) * _all_different(len(unseen), len(free))

    def by_next_card(filled: tuple[int, ...]) -> Array:
        """An axis for the next card, then one for the card in each space filled since."""
        taken = np.array([space in filled or space not in free for space in SPACES])
        choices = []
        for space in np.flatnonzero(open_spaces(taken, touching)).tolist():
            then = tuple(sorted([*filled, space]))
            choices.append(np.moveaxis(expected(then), then.index(space), 0))
        return np.asarray(np.max(choices, axis=0) if len(choices) > 1 else choices[0])

    @cache
    def expected(filled: tuple[int, ...]) -> Array:
        if filled == free:
            return np.asarray(full)
        total = by_next_card(filled).sum(
            0, dtype=np.int16 if len(filled) + 1 == len(free) else float
        )
        return np.asarray(total / (len(unseen) - len(filled)))

    return by_next_card(())


def last_space(grid: Array, unseen: Array, scoring: str, discards_left: int) -> Array:
    points, kinds, counts = np.unique(
        final_points(grid, unseen, scoring), return_inverse=True, return_counts=True
    )

    @cache
    def best(kind: int, left: tuple[int, ...], discards: int) -> float:
        """Cards that would score alike are of one kind, and `left` counts each kind."""
        if not discards:
            return float(points[kind])
        rest = tuple(many - (one == kind) for one, many in enumerate(left))
        total = sum(many * best(one, rest, discards - 1) for one, many in enumerate(rest) if many)
        return max(float(points[kind]), total / sum(rest) - DISCARD_COST)

    left = tuple(counts.tolist())
    return np.array([best(kind, left, discards_left) for kind in kinds.tolist()])
