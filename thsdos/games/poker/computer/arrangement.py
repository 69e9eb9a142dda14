"""The best grid that the computer can find for 25 cards that are all face up.

A population of grids is annealed together, each step trying one swap in all of them. As it
cools, the better grids are copied over the worse.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.poker.cards import POINTS, Hand
from thsdos.games.poker.computer.grids import hand_points
from thsdos.games.poker.rules import COLUMNS, ROWS, SPACES

POPULATION = 1024
STAGES = 36
HOTTEST, COLDEST = 0.26, 0.07  # as parts of a full house's points
_LINES = np.array(ROWS + COLUMNS)


def _swaps() -> list[tuple[int, int, Array]]:
    """Two spaces, and the lines whose cards change when they are swapped."""
    swaps = []
    for one, other in combinations(SPACES, 2):
        changed = np.flatnonzero([(one in line) != (other in line) for line in ROWS + COLUMNS])
        # A swap within a line keeps that line's hand, so it succeeds far more often.
        swaps += [(one, other, changed)] * (3 if len(changed) == 2 else 1)
    return swaps


_SWAPS = _swaps()


def _points_by_set(cards: Array, scoring: str) -> Array:
    """What five of the cards score, looked up by a word with one bit for each."""
    hands = np.array(list(combinations(range(len(cards)), 5)))
    table = np.zeros(1 << len(cards), np.int8)
    table[(1 << hands).sum(1)] = hand_points(list(cards[hands.T]), scoring)
    return table


def _sweep(grids: Array, table: Array, heat: float, random: np.random.Generator) -> Array:
    """Try every swap on `grids`, which is by (space, grid). Return what they then score."""
    lines = grids[_LINES].sum(1, dtype=np.int32)
    points = table.take(lines)
    losses_allowed = random.exponential(heat, 8 * POPULATION).astype(np.int16)
    starts = random.integers(7 * POPULATION, size=len(_SWAPS))
    for choice, start in zip(
        random.permutation(len(_SWAPS)).tolist(), starts.tolist(), strict=True
    ):
        one, other, changed = _SWAPS[choice]
        swapped = grids[one] ^ grids[other]
        held, before = lines.take(changed, axis=0), points.take(changed, axis=0)
        loss = before - table.take(held ^ swapped)
        taken = loss.sum(0, dtype=np.int16) <= losses_allowed[start : start + POPULATION]
        swapped *= taken
        grids[one] ^= swapped
        grids[other] ^= swapped
        lines[changed] = held ^ swapped
        points[changed] = before - loss * taken.view(np.int8)
    return np.asarray(points.sum(0))


def best_arrangement(cards: Sequence[int], scoring: str) -> list[int]:
    """The cards by rows. The same cards, in any order, always give the same grid."""
    ordered, random = np.array(sorted(cards)), np.random.default_rng(0)
    table = _points_by_set(ordered, scoring)
    bits = 1 << np.arange(len(SPACES), dtype=np.int32)
    grids = random.permuted(np.tile(bits[:, None], POPULATION), axis=0)
    heats = np.geomspace(HOTTEST, COLDEST, STAGES) * POINTS[scoring][Hand.FULL_HOUSE]
    best, best_score = bits, -1
    for heat in heats:
        scores = _sweep(grids, table, heat, random)
        if scores.max() > best_score:
            best, best_score = grids[:, scores.argmax()].copy(), scores.max()
        cooling = (heats[0] / heats[1] - 1) / heat
        shares = np.exp((scores - scores.max()) * cooling).cumsum()
        kept = shares.searchsorted((np.arange(POPULATION) + 0.5) * shares[-1] / POPULATION)
        grids = grids.take(kept, axis=1)
    return [int(ordered[int(bit).bit_length() - 1]) for bit in best]
