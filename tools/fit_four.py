"""Rebuild `data/four-weights.json`: a logistic fit to the true outcomes of random quiet positions.

The outcomes come from bitbully, so this needs the extra `perfect`; the fitted player does not.
"""

import argparse
import json
import random
from collections.abc import Iterator

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.four.computer.bitboard import BITS, BOARD, BOTTOM, bit, threats
from thsdos.games.four.computer.judge import THREAT_KINDS, WEIGHTS, fillings, threat_kind
from thsdos.games.four.computer.perfect import true_score
from thsdos.games.four.rules import COLUMNS, LINES, SPACES, column_of

SEED = 1988
FILLINGS = 81
SHRINKAGE = 3.0  # pulls the weights of rare fillings towards 0
FIRST_PLY = 6

_PLACES = [{filled: n for n, filled in enumerate(fillings(line))} for line in LINES]
_MASKS = [sum(bit(space) | bit(space) << BITS for space in line) for line in LINES]
_CHECKERS_AT = len(LINES) * FILLINGS
_THREATS_AT = _CHECKERS_AT + len(SPACES)


def _mirrored(moves: list[int]) -> list[int]:
    return [space + COLUMNS - 1 - 2 * column_of(space) for space in moves]


def _features(moves: list[int]) -> list[int]:
    first, second = sum(map(bit, moves[::2])), sum(map(bit, moves[1::2]))
    both, taken = first | second << BITS, first | second
    lines = [FILLINGS * n + _PLACES[n][both & mask] for n, mask in enumerate(_MASKS)]
    kind = threat_kind(threats(first, taken), threats(second, taken))
    return [*lines, _CHECKERS_AT + len(moves), _THREATS_AT + kind]


def _quiet_positions(chance: random.Random) -> Iterator[list[int]]:
    """From games in which each move is random but for never giving away a four."""
    while True:
        moves: list[int] = []
        own = taken = 0
        liking = chance.choice(([1] * 7, [1, 2, 3, 4, 3, 2, 1]))
        while not threats(own, taken) & (playable := (taken + BOTTOM) & BOARD):
            theirs = threats(own ^ taken, taken)
            safe = (playable & theirs or playable) & ~(theirs >> 1)
            spaces = [space for space in SPACES if bit(space) & safe]
            if not spaces:
                break
            is_quiet = len(spaces) > 1 and not playable & theirs
            if is_quiet and len(moves) >= FIRST_PLY and chance.random() < 0.25:
                yield list(moves)
            moves += chance.choices(spaces, [liking[column_of(space)] for space in spaces])
            own, taken = own ^ taken, taken | bit(moves[-1])


def _fit(features: Array, outcomes: Array) -> Array:
    """Gradient descent with momentum, each weight's step scaled to how often it is used."""
    size = _THREATS_AT + THREAT_KINDS
    uses = np.bincount(features.ravel(), minlength=size)
    weights, speed = np.zeros(size), np.zeros(size)
    for _ in range(400):
        errors = 1 / (1 + np.exp(-(weights + speed)[features].sum(1))) - outcomes
        gradient = np.bincount(features.ravel(), errors.repeat(features.shape[1]), size)
        speed = 0.95 * (speed - 0.06 * (gradient + SHRINKAGE * weights) / (uses + SHRINKAGE))
        weights += speed
    print(f"mean error {np.abs(errors).mean():.3f}")
    return np.asarray(np.round(100 * weights), int)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100_000)
    positions = _quiet_positions(random.Random(SEED))
    features, outcomes = [], []
    for _ in range(parser.parse_args().positions):
        moves = next(positions)
        for_first = np.sign(true_score(moves)) * (-1) ** len(moves)
        features += [_features(moves), _features(_mirrored(moves))]
        outcomes += [(for_first + 1) / 2] * 2
    weights = _fit(np.array(features), np.array(outcomes))
    tables = {
        "lines": weights[:_CHECKERS_AT].reshape(-1, FILLINGS).tolist(),
        "checkers": weights[_CHECKERS_AT:_THREATS_AT].tolist(),
        "threats": weights[_THREATS_AT:].tolist(),
    }
    WEIGHTS.write_text(json.dumps(tables, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
