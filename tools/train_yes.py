"""Rebuild `data/yes-whole-sheet.npz` by self-play.

Each target uses the exact expectation of a turn rather than the dice that fell, so there is
little noise to average out. The dice come from NumPy's generator, not the game's.
"""

import argparse

import numpy as np

from thsdos.engine.network import Array, Network
from thsdos.games.yes.computer import whole_sheet
from thsdos.games.yes.computer.odds import CHANCES, CHOICES, KEEPS, SCORES, SHOWING, space_values
from thsdos.games.yes.computer.one_game import top_after
from thsdos.games.yes.rules import GAMES, SHAKES, Type
from tools.learning import Learner, falling_rate, save_networks, untrained

SEED = 1988
SHEETS_A_ROUND = 32
BATCH = 128
TRACE = 0.7  # how much of a target comes from later turns rather than the next
EXPLORATION = 0.08
CUMULATIVE_CHANCES = CHANCES.cumsum(1)


def play_turn(roll_values: Array, random: np.random.Generator) -> tuple[Array, Array]:
    """For each sheet: what the turn is expected to be worth, and a final roll played for."""
    stages = [CHANCES @ roll_values]
    for _ in range(SHAKES - 1):
        stages.append(CHANCES @ stages[-1][CHOICES].max(axis=1))
    sheets = np.arange(roll_values.shape[1])

    def shaken(keeps: Array) -> Array:
        return np.asarray((CUMULATIVE_CHANCES[keeps] > random.random((len(keeps), 1))).argmax(1))

    rolls = shaken(np.full(len(sheets), KEEPS[()]))
    for values in reversed(stages[:-1]):
        rolls = shaken(CHOICES[rolls, values[CHOICES[rolls], sheets[:, None]].argmax(1)])
    return stages[-1][KEEPS[()]], rolls


def self_play(network: Network, random: np.random.Generator) -> tuple[Array, Array, float]:
    """Play a round. Return the network's inputs, its targets and a full sheet's value."""
    games = np.where(
        random.random(SHEETS_A_ROUND) < 0.7, GAMES, random.integers(2, GAMES, SHEETS_A_ROUND)
    )
    games[0] = GAMES
    open_types = np.where(np.arange(GAMES) < games[:, None], (1 << len(Type)) - 1, 0)
    top = np.zeros_like(open_types)
    history = []
    while len(going := np.flatnonzero(open_types.any(1))):
        sheets = np.arange(len(going))
        future = whole_sheet.future(network, open_types[going], top[going])
        expected, rolls = play_turn(space_values(future.max(1)).max(-1), random)
        history.append((going, whole_sheet.condensed(open_types[going], top[going]), expected))
        worth = np.take_along_axis(future, SHOWING[rolls][:, None, :, None], -1)[..., 0]
        worth = (worth + SCORES[rolls][:, None]).reshape(len(going), -1)
        worth += random.gumbel(0, 3, worth.shape) * (random.random((len(going), 1)) < EXPLORATION)
        game, kind = np.divmod(worth.argmax(1), len(Type))
        top[going, game] = top_after(top[going, game])[0][sheets, kind, SHOWING[rolls, kind]]
        open_types[going, game] &= ~(1 << kind)

    surprise = np.zeros(SHEETS_A_ROUND)
    inputs, targets = [], []
    for going, sheet, expected in reversed(history):
        target = expected + TRACE * surprise[going]
        surprise[going] = target - whole_sheet.value(network, *sheet)
        inputs.append(whole_sheet.network_inputs(*sheet))
        targets.append((target - whole_sheet.rough_value(*sheet)) / whole_sheet.UNIT)
    return np.concatenate(inputs), np.concatenate(targets), float(history[0][2][0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1500)
    rounds = parser.parse_args().rounds
    random = np.random.default_rng(SEED)
    network = untrained([whole_sheet.INPUTS, 128, 48], random)
    learner = Learner(network)
    for done in range(1, rounds + 1):
        inputs, targets, sheet_value = self_play(network, random)
        for _ in range(3):
            for batch in np.array_split(random.permutation(len(targets)), len(targets) // BATCH):
                signals = network.activations(inputs[batch])
                errors = signals[-1][:, 0] - targets[batch]
                learner.correct(signals, errors, falling_rate(0.001, done / rounds))
        if done % 50 == 0:
            print(f"{done * SHEETS_A_ROUND} sheets: expects {sheet_value / GAMES:.1f}", flush=True)
    save_networks(whole_sheet.NETWORK, {"sheet": network})


if __name__ == "__main__":
    main()
