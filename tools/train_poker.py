"""Rebuild `data/poker-SCORING.npz` by self-play, with temporal-difference learning.

The packs come from NumPy's generator, so no deal of the game itself is trained on.
"""

import argparse
from collections.abc import Iterator

import numpy as np

from thsdos.engine.network import Array, Floats, Network
from thsdos.games.poker.cards import POINTS
from thsdos.games.poker.computer.judge import INPUTS, TALLY, Judge, Positions
from thsdos.games.poker.computer.prospects import FEATURES, WANTS, Want, prospects
from thsdos.games.poker.rules import DISCARD, DISCARD_COST, MOST_DISCARDS
from thsdos.pc.folders import DATA
from tools.learning import Learner, falling_rate, save_networks, untrained

SEED = 1988
DEALS_A_ROUND = 256
BATCH = 400
HIDDEN = {"row": [64, 32], "column": [64, 32], "space": [48, 16], "suit": [16]}
TRACE = 0.5  # how much of a target comes from later positions rather than the next
EXPLORATION = 0.04
USUAL_DISCARDS = {"english": MOST_DISCARDS, "american": 0}


def shuffled_packs(many: int, random: np.random.Generator) -> Array:
    return random.permuted(np.tile(np.arange(52), (many, 1)), axis=1)


def self_play(
    judge: Judge, usual: int, random: np.random.Generator
) -> tuple[Positions, Floats, float]:
    """Play a round. Return the positions met, a target for each, and the mean score."""
    packs = shuffled_packs(DEALS_A_ROUND, random)
    allowed = random.integers(0, MOST_DISCARDS + 1, DEALS_A_ROUND)
    allowed[random.random(DEALS_A_ROUND) < (0.7 if usual == 0 else 0.3)] = usual
    positions, deals = Positions.empty(allowed), np.arange(DEALS_A_ROUND)
    history = []
    for cards in packs.T:
        values = judge.moves(positions, cards[deals])
        noise = random.gumbel(0, judge.unit / 2, values.shape)
        moves = (values + noise * (random.random((len(deals), 1)) < EXPLORATION)).argmax(1)
        history.append((deals, positions, values, moves))
        positions = positions.after(cards[deals], moves)
        going = positions.spaces_left > 0
        positions, deals = positions[going], deals[going]
        if not len(deals):
            break

    surprise = np.zeros(DEALS_A_ROUND)
    scores = np.zeros(DEALS_A_ROUND)
    later = np.full(DEALS_A_ROUND, np.nan)
    targets = []
    for deals, _, values, moves in reversed(history):
        cost = DISCARD_COST * (moves == DISCARD)
        chosen = values[np.arange(len(deals)), moves] + cost
        last = np.isnan(later[deals])
        surprise[deals] = np.where(last, 0, later[deals] - chosen)
        scores[deals] += np.where(last, chosen, -cost)
        later[deals] = values.max(1) + TRACE * surprise[deals]
        targets.append(later[deals])
    met = Positions.joined([positions for _, positions, _, _ in reversed(history)])
    return met, np.concatenate(targets), float(scores[allowed == usual].mean())


def fit(
    judge: Judge, learners: dict[str, Learner], positions: Positions, targets: Floats, rate: float
) -> None:
    points, parts = judge.parts(positions)
    errors = (points - targets) / judge.unit
    signals = {name: judge.networks[name].activations(parts[name][1]) for name in parts}
    for name, (owner, _) in parts.items():
        errors += np.bincount(owner, signals[name][-1][:, 0], len(positions))
    for name, (owner, _) in parts.items():
        learners[name].correct(signals[name], errors[owner], rate)


def training(
    judge: Judge, usual_discards: int, rounds: int, random: np.random.Generator
) -> Iterator[tuple[Positions, float]]:
    """Improve the judge round by round, giving the positions met in each and its mean score."""
    learners = {name: Learner(network) for name, network in judge.networks.items()}
    for done in range(1, rounds + 1):
        positions, targets, mean = self_play(judge, usual_discards, random)
        rate = falling_rate(0.001, done / rounds)
        for batch in np.array_split(random.permutation(len(targets)), len(targets) // BATCH):
            fit(judge, learners, positions[batch], targets[batch], rate)
        yield positions, mean


def to_the_usual_plan(judge: Judge, met: Positions) -> dict[str, Network]:
    """Self-play collects ranks in either direction. Players do it in the rows, so hints should."""
    pairing = prospects(met.lines, met.unseen, judge.points).wants[..., Want.MATCH_A_PAIR] != 0
    if pairing[:, :5].sum() > pairing[:, 5:].sum():
        return judge.networks

    def reordered(name: str, *first_inputs: Array) -> Network:
        first, *later = judge.networks[name].layers
        order = np.concatenate(first_inputs)
        return Network([np.vstack([first[order], first[len(order) :]]), *later])

    line, tally = np.arange(FEATURES), np.arange(TALLY // 2)
    agreement = np.arange(WANTS**2).reshape(WANTS, WANTS).T.ravel()
    return {
        "row": judge.networks["column"],
        "column": judge.networks["row"],
        "space": reordered("space", FEATURES + line, line, 2 * FEATURES + agreement),
        "suit": reordered("suit", TALLY // 2 + tally, tally),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scoring", choices=POINTS)
    parser.add_argument("--rounds", type=int, default=3000)
    options = parser.parse_args()
    random = np.random.default_rng(SEED)
    networks = {name: untrained([INPUTS[name], *HIDDEN[name]], random) for name in INPUTS}
    judge = Judge(POINTS[options.scoring], networks)
    means = []
    for done, (met, mean) in enumerate(
        training(judge, USUAL_DISCARDS[options.scoring], options.rounds, random), 1
    ):
        means.append(mean)
        if done % 50 == 0:
            print(f"{done * DEALS_A_ROUND} deals: mean {np.mean(means[-50:]):.1f}", flush=True)
        if done == options.rounds:
            save_networks(DATA / f"poker-{options.scoring}.npz", to_the_usual_plan(judge, met))


if __name__ == "__main__":
    main()
