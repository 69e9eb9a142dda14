"""What the judge misses by valuing each part of the grid alone.

A larger network sees how the lines compete for the unseen cards. It sums up each unfinished
line, then each free space from its two lines, then each line again in the light of its spaces and
of all the others, and from those gives the points to add to the judge's value.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from thsdos.engine.network import Array, Floats, Network, load_networks
from thsdos.games.poker.computer.judge import STAGE, TALLY, Judge, Positions, stage_of, suit_tallies
from thsdos.games.poker.computer.prospects import (
    FEATURES,
    WANTS,
    count,
    overlaps,
    prospects,
    ranks_by_suit,
)
from thsdos.pc.folders import DATA

MARGIN = 1.5  # points: the critic seldom overturns a greater lead
WIDTH = 32  # of each summary
_LINE = FEATURES + STAGE + TALLY + 1 + 2 * WANTS**2
INPUTS = {
    "row": _LINE,
    "column": _LINE,
    "space": 2 * WIDTH + WANTS**2,
    "row_again": 4 * WIDTH,
    "column_again": 4 * WIDTH,
    "grid": 2 * WIDTH + STAGE,
}
DIRECTIONS = ("row", "column")
# By (line, space): is the space in the line?
MEMBERS = np.vstack([np.eye(5).repeat(5, axis=1), np.tile(np.eye(5), 5)]).astype(np.float32)
_SAME_DIRECTION = (np.eye(2).repeat(5, axis=1) / 5).astype(np.float32)
_OTHERS = np.array(
    [[line // 5 * 5 + (line + step) % 5 for line in range(10)] for step in range(1, 5)]
)


@dataclass
class Study:
    """The critic's inputs for many positions. Lines and spaces are numbered on through them all."""

    stage: Floats
    lines: list[Array]  # the unfinished rows, and the unfinished columns
    line_inputs: list[Floats]
    spaces: Array  # the free ones
    crossings: Array  # the row and the column of each
    agreement: Floats


def study(judge: Judge, positions: Positions) -> Study:
    lines = prospects(positions.lines, positions.unseen, judge.points)
    stage, free = stage_of(positions, positions.spaces_left), positions.free
    wants = lines.wants * (lines.size < 5)[..., None]
    rivals = np.bitwise_or.reduce([wants[:, others] for others in _OTHERS])
    partners = np.zeros_like(wants)
    for crossing in range(5):
        partners[:, :5] |= wants[:, None, 5 + crossing] * free[:, :, crossing, None]
        partners[:, 5:] |= wants[:, None, crossing] * free[:, crossing, :, None]
    left = count(ranks_by_suit(positions.unseen))[..., None] / np.float32(6)
    own_suit = lines.flush_suit.astype(np.float32) @ np.dstack([suit_tallies(lines).sum(1), left])

    numbers, inputs = [], []
    for first in (0, 5):
        owner, line = np.nonzero(lines.size[:, first : first + 5] < 5)
        at = owner, first + line
        contest = [overlaps(wants[at], others[at]) for others in (rivals, partners)]
        numbers.append(owner * 10 + first + line)
        inputs.append(np.hstack([lines.features[at], stage[owner], own_suit[at], *contest]))
    owner, row, column = np.nonzero(free)
    crossings = owner[:, None] * 10 + np.stack([row, 5 + column], axis=1)
    agreement = overlaps(wants[owner, row], wants[owner, 5 + column])
    return Study(stage, numbers, inputs, owner * 25 + row * 5 + column, crossings, agreement)


def spread(values: Floats, numbers: Array, shape: tuple[int, int]) -> Floats:
    """Lay out summaries by (position, line or space), with zeros for those that are missing."""
    laid_out = np.zeros((shape[0] * shape[1], values.shape[1]), np.float32)
    laid_out[numbers] = values
    return laid_out.reshape(*shape, values.shape[1])


def by_direction(lines: Floats) -> Floats:
    """For each position, the mean over its rows beside the mean over its columns."""
    return (_SAME_DIRECTION @ lines).reshape(len(lines), -1)


def _mirror_images(positions: Positions) -> Array:
    """By (position, space): the first space like it. Empty rows are alike, as are empty columns."""
    empty = (positions.lines == 0).reshape(-1, 2, 5)
    first = np.where(empty, empty.argmax(2)[..., None], np.arange(5))
    return np.asarray(5 * first[:, 0, :, None] + first[:, 1, None, :]).reshape(-1, 25)


@dataclass
class Critic:
    networks: dict[str, Network]

    def activations(self, seen: Study) -> dict[str, list[Floats]]:
        signals: dict[str, list[Floats]] = {}
        many = len(seen.stage)

        def run(name: str, *inputs: Floats) -> Floats:
            joined = np.hstack(inputs) if len(inputs) > 1 else inputs[0]
            signals[name] = self.networks[name].activations(joined)
            return signals[name][-1]

        first, second = np.zeros((2, many * 10, WIDTH), np.float32)
        for name, lines, inputs in zip(DIRECTIONS, seen.lines, seen.line_inputs, strict=True):
            first[lines] = run(name, inputs)
        spaces = run("space", first[seen.crossings].reshape(-1, 2 * WIDTH), seen.agreement)
        along = (MEMBERS / np.float32(5) @ spread(spaces, seen.spaces, (many, 25))).reshape(
            -1, WIDTH
        )
        whole = by_direction(first.reshape(many, 10, WIDTH))
        for name, lines in zip(DIRECTIONS, seen.lines, strict=True):
            second[lines] = run(f"{name}_again", first[lines], along[lines], whole[lines // 10])
        run("grid", by_direction(second.reshape(many, 10, WIDTH)), seen.stage)
        return signals

    def correction(self, judge: Judge, positions: Positions) -> Floats:
        """The points to add to the judge's value."""
        outputs = self.activations(study(judge, positions))["grid"][-1][:, 0]
        return np.where(positions.spaces_left, outputs, 0)

    def corrected(self, judge: Judge, positions: Positions, cards: Array, values: Floats) -> Floats:
        """The judge's `values` of moves, corrected if near the best and otherwise -inf."""
        owner, moves = near = np.nonzero(values >= values.max(1, keepdims=True) - MARGIN)
        kinds = owner * 25 + _mirror_images(positions)[near]
        _, first, kind = np.unique(kinds, return_index=True, return_inverse=True)
        after = positions[owner[first]].after(cards[owner[first]], moves[first])
        corrected = np.full_like(values, -np.inf)
        corrected[near] = values[near] + self.correction(judge, after)[kind]
        return corrected


@cache
def trained_critic() -> Critic:
    """It knows American scoring with no discards, and nothing else."""
    return Critic(load_networks(DATA / "poker-critic.npz"))
