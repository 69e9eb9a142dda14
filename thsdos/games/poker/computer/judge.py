"""The final score to expect from a position, as learned by self-play.

It is the points already made plus a learned value for each part: every unfinished row and
column, every free space (how well its row and column agree) and every suit (how many flushes
compete for it). A move changes few parts, so all 25 placings are judged at little extra cost.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from thsdos.engine.network import Array, Floats, Network, load_networks
from thsdos.games.poker.cards import POINTS, Hand
from thsdos.games.poker.computer.prospects import (
    CARD_BITS,
    FEATURES,
    WANTS,
    Prospects,
    count,
    overlaps,
    prospects,
    ranks_by_suit,
)
from thsdos.games.poker.rules import DISCARD, DISCARD_COST
from thsdos.pc.folders import DATA

STAGE = 6
TALLY = 10
INPUTS = {
    "row": FEATURES + STAGE,
    "column": FEATURES + STAGE,
    "space": 2 * FEATURES + WANTS**2 + STAGE,
    "suit": TALLY + 1 + STAGE,
}


@dataclass
class Positions:
    """Many positions at once, each as a player sees it."""

    lines: Array  # the cards in five rows, then five columns
    unseen: Array
    discards_left: Array

    @classmethod
    def empty(cls, discards_left: Array) -> "Positions":
        many = len(discards_left)
        return cls(np.zeros((many, 10), int), np.full(many, CARD_BITS.sum()), discards_left)

    @classmethod
    def joined(cls, groups: list["Positions"]) -> "Positions":
        return cls(
            *(np.concatenate([vars(one)[name] for one in groups]) for name in vars(groups[0]))
        )

    def __len__(self) -> int:
        return len(self.unseen)

    def __getitem__(self, chosen: Array | slice) -> "Positions":
        return Positions(self.lines[chosen], self.unseen[chosen], self.discards_left[chosen])

    @property
    def free(self) -> Array:
        return (self.lines[:, :5, None] & self.lines[:, None, 5:]) == 0  # type: ignore[no-any-return]

    @property
    def spaces_left(self) -> Array:
        return np.asarray(25 - count(self.lines[:, :5]).sum(1, dtype=int))

    def after(self, cards: Array, moves: Array) -> "Positions":
        bits, placed = CARD_BITS[cards], np.flatnonzero(moves != DISCARD)
        lines = self.lines.copy()
        lines[placed, moves[placed] // 5] |= bits[placed]
        lines[placed, 5 + moves[placed] % 5] |= bits[placed]
        return Positions(lines, self.unseen & ~bits, self.discards_left - (moves == DISCARD))


def stage_of(positions: Positions, spaces_left: Array) -> Floats:
    discards = positions.discards_left
    seen_later = (spaces_left + discards) / count(positions.unseen)
    columns = [spaces_left / 12, 2 / (spaces_left + 1), 2 * seen_later, discards / 3, discards > 0]
    return np.stack([*columns, np.minimum(spaces_left, 8) / 8], axis=1, dtype=np.float32)


def _line_inputs(lines: Prospects, stage: Floats, first: int) -> tuple[Array, Array, Floats]:
    owner, line = np.nonzero(lines.size[:, first : first + 5] < 5)
    return owner, line, np.hstack([lines.features[owner, first + line], stage[owner]])


def _space_inputs(
    rows: Prospects, columns: Prospects, stage: Floats, spaces: tuple[Array, ...]
) -> Floats:
    owner, row, column = spaces
    agreement = overlaps(rows.wants[owner, row], columns.wants[owner, 5 + column])
    return np.hstack(
        [rows.features[owner, row], columns.features[owner, 5 + column], agreement, stage[owner]]
    )


def suit_tallies(lines: Prospects) -> Floats:
    """By (position, line, suit): a flag for the line's direction and size, if open to the suit."""
    tallies = np.zeros((*lines.size.shape, 4, TALLY), np.float32)
    open_to = (lines.flush_suit & (lines.size < 5)[..., None]) | (lines.size == 0)[..., None]
    owner, line, suit = np.nonzero(open_to)
    tallies[owner, line, suit, line // 5 * 5 + lines.size[owner, line]] = 1
    return tallies


def _suit_inputs(tallies: Floats, unseen: Array, stage: Floats) -> Floats:
    inputs = np.empty((len(tallies), 4, INPUTS["suit"]), np.float32)
    inputs[..., :TALLY] = tallies
    inputs[..., TALLY] = count(ranks_by_suit(unseen)) / 6
    inputs[..., TALLY + 1 :] = stage[:, None]
    return inputs.reshape(-1, INPUTS["suit"])


@dataclass
class Judge:
    points: Mapping[Hand, int]
    networks: dict[str, Network]

    @property
    def unit(self) -> float:
        """The points that a network's output of 1 stands for."""
        return self.points[Hand.FULL_HOUSE] / 5

    def parts(self, positions: Positions) -> tuple[Floats, dict[str, tuple[Array, Floats]]]:
        """The points made, and for each network its inputs and the position that each is from."""
        lines = prospects(positions.lines, positions.unseen, self.points)
        stage, spaces = stage_of(positions, positions.spaces_left), np.nonzero(positions.free)
        going = np.flatnonzero(positions.spaces_left)
        suits = _suit_inputs(
            suit_tallies(lines).sum(1)[going], positions.unseen[going], stage[going]
        )
        return lines.points.sum(1), {
            "row": _line_inputs(lines, stage, 0)[::2],
            "column": _line_inputs(lines, stage, 5)[::2],
            "space": (spaces[0], _space_inputs(lines, lines, stage, spaces)),
            "suit": (going.repeat(4), suits),
        }

    def value(self, positions: Positions) -> Floats:
        """The score to expect, leaving out the cost of discards already made."""
        total, parts = self.parts(positions)
        for name, (owner, inputs) in parts.items():
            total += self.unit * np.bincount(owner, self.networks[name](inputs), len(positions))
        return total

    def moves(self, positions: Positions, cards: Array) -> Floats:
        """By (position, move): the value after playing its card so, or -inf if not allowed."""
        values = np.full((len(positions), DISCARD + 1), -np.inf, np.float32)
        seen = replace(positions, unseen=positions.unseen & ~CARD_BITS[cards])
        owner, row, column = spaces = np.nonzero(positions.free)
        values[owner, row * 5 + column] = self._placings(seen, cards, spaces)
        if len(may := np.flatnonzero(positions.discards_left)):
            passed = positions[may].after(cards[may], np.full(len(may), DISCARD))
            values[may, DISCARD] = self.value(passed) - DISCARD_COST
        return values

    def _placings(self, seen: Positions, cards: Array, spaces: tuple[Array, ...]) -> Array:
        owner, row, column = spaces
        joined = seen.lines | (CARD_BITS[cards][:, None] * (count(seen.lines) < 5))
        old = prospects(seen.lines, seen.unseen, self.points)
        new = prospects(joined, seen.unseen, self.points)
        stage = stage_of(seen, seen.spaces_left - 1)

        def changed(before: Floats, after: Floats) -> Floats:
            gain = after - before
            return before.sum(1)[owner] + gain[owner, row] + gain[owner, 5 + column]  # type: ignore[no-any-return]

        def summed(values: Floats, group: Array) -> Array:
            return np.bincount(group, values)[group]

        same, across, down = (
            self.networks["space"](_space_inputs(rows, columns, stage, spaces))
            for rows, columns in ((old, old), (new, old), (old, new))
        )
        # The space that is filled drops out; the others in its row and column see the new card.
        learned = summed(same, owner) + same - across - down
        learned += summed(across - same, owner * 5 + row) + summed(down - same, owner * 5 + column)
        learned += changed(self._line_values(old, stage), self._line_values(new, stage))
        tallies = changed(suit_tallies(old), suit_tallies(new))
        suits = self.networks["suit"](_suit_inputs(tallies, seen.unseen[owner], stage[owner]))
        learned += suits.reshape(-1, 4).sum(1)
        learned *= seen.spaces_left[owner] > 1
        return changed(old.points, new.points) + self.unit * learned

    def _line_values(self, lines: Prospects, stage: Floats) -> Floats:
        values = np.zeros(lines.size.shape, np.float32)
        for name, first in (("row", 0), ("column", 5)):
            owner, line, inputs = _line_inputs(lines, stage, first)
            values[owner, first + line] = self.networks[name](inputs)
        return values


@cache
def trained_judge(scoring: str) -> Judge:
    return Judge(POINTS[scoring], load_networks(DATA / f"poker-{scoring}.npz"))
