"""Rebuild `data/poker-critic.npz`, which corrects the American judge. Train that judge first.

Each position of self-play is searched against every card that may come next. How far that differs
from the judge's value, summed over the rest of the deal, is the judge's error with the luck of the
draw taken out, so the critic learns from far fewer deals than the judge did.
"""

import argparse
from dataclasses import dataclass

import numpy as np

from thsdos.engine.network import Floats
from thsdos.games.poker.computer.critic import (
    DIRECTIONS,
    INPUTS,
    MEMBERS,
    WIDTH,
    Critic,
    Study,
    spread,
    study,
)
from thsdos.games.poker.computer.judge import Judge, Positions, trained_judge
from thsdos.pc.folders import DATA
from tools.learning import Learner, falling_rate, save_networks, untrained
from tools.train_poker import SEED, shuffled_packs

HIDDEN = 96
DEALS_A_ROUND = 128
BATCH = 128
FIRST_RATE = 0.0015
TRACE = 0.7  # how much of a target comes from later positions rather than the next
EXPLORATION = 0.15
WILD_DEALS = 0.06  # these explore at every move and far afield, as people do
MEMORY = 120  # rounds
REPLAYS = 3  # earlier lessons that are gone over again with each new one


@dataclass
class Lesson:
    seen: Study
    targets: Floats


def self_play(judge: Judge, critic: Critic, random: np.random.Generator) -> list[Lesson]:
    deals = np.arange(DEALS_A_ROUND)
    packs = shuffled_packs(DEALS_A_ROUND, random)
    wild = random.random((DEALS_A_ROUND, 1)) < WILD_DEALS
    positions, history = Positions.empty(np.zeros_like(deals)), []
    for turn in range(25):
        cards = packs[:, turn:]
        searched = judge.moves(positions[deals.repeat(cards.shape[1])], cards.ravel())
        searched = searched.reshape(*cards.shape, -1)
        drawn = searched[:, 0]
        luck = drawn.max(1) - searched.max(2).mean(1)
        corrected = critic.corrected(judge, positions, cards[:, 0], drawn)
        exploring = np.where(wild, 5, random.random(wild.shape) < EXPLORATION)
        noise = random.gumbel(0, 1, drawn.shape) * exploring
        moves = (np.where(exploring, drawn, corrected) + noise).argmax(1)
        history.append((positions, corrected.max(1) - luck, corrected[deals, moves]))
        positions = positions.after(cards[:, 0], moves)

    targets = [judge.value(positions)]
    for _, expected, chosen in reversed(history):
        # A move too poor for the critic to have looked at says little about the best one.
        targets.append(expected + TRACE * np.where(np.isfinite(chosen), targets[-1] - chosen, 0))
    met = Positions.joined([positions for positions, _, _ in reversed(history)])
    wanted = np.concatenate(targets[1:], dtype=np.float32) - judge.value(met)
    return [
        Lesson(study(judge, met[batch]), wanted[batch])
        for batch in random.permutation(len(wanted)).reshape(-1, BATCH)
    ]


def fit(critic: Critic, learners: dict[str, Learner], lesson: Lesson, rate: float) -> float:
    """Follow `Critic.activations` backwards. Return the mean square error."""
    seen, many = lesson.seen, len(lesson.targets)
    signals = critic.activations(seen)
    errors = signals["grid"][-1] - lesson.targets[:, None]

    def back(name: str, slope: Floats) -> Floats:
        return learners[name].pass_back(signals[name], slope, rate)

    def to_lines(slope: Floats) -> Floats:
        return (slope.reshape(many, 2, WIDTH) / np.float32(5)).repeat(5, axis=1).reshape(-1, WIDTH)

    second = to_lines(back("grid", errors.clip(-3, 3))[:, : 2 * WIDTH])
    again = np.zeros((many * 10, 4 * WIDTH), np.float32)
    for name, lines in zip(DIRECTIONS, seen.lines, strict=True):
        again[lines] = back(f"{name}_again", second[lines])
    own, along, whole = np.split(again.reshape(many, 10, -1), [WIDTH, 2 * WIDTH], axis=2)
    spaces = back("space", (MEMBERS.T / np.float32(5) @ along).reshape(-1, WIDTH)[seen.spaces])
    crossing = spread(spaces[:, : 2 * WIDTH], seen.spaces, (many, 25))
    own[:, :5] += MEMBERS[:5] @ crossing[..., :WIDTH]
    own[:, 5:] += MEMBERS[5:] @ crossing[..., WIDTH:]
    first = own.reshape(-1, WIDTH) + to_lines(whole.sum(1))
    for name, lines in zip(DIRECTIONS, seen.lines, strict=True):
        learners[name].descend(signals[name], first[lines], rate)
    return float(np.mean(errors**2))


def untrained_critic(random: np.random.Generator) -> Critic:
    return Critic(
        {
            name: untrained([inputs, HIDDEN], random, 1 if name == "grid" else WIDTH)
            for name, inputs in INPUTS.items()
        }
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=500)
    options = parser.parse_args()
    random, judge = np.random.default_rng(SEED), trained_judge("american")
    critic = untrained_critic(random)
    learners = {name: Learner(network) for name, network in critic.networks.items()}
    memory: list[Lesson] = []
    errors = []
    for done in range(1, options.rounds + 1):
        fresh = self_play(judge, critic, random)
        memory = [*memory, *fresh][-MEMORY * len(fresh) :]
        rate = falling_rate(FIRST_RATE, done / options.rounds)
        for lesson in fresh:
            errors.append(fit(critic, learners, lesson, rate))
            for earlier in random.integers(len(memory), size=REPLAYS):
                fit(critic, learners, memory[earlier], rate)
        if done % 10 == 0:
            print(f"{done * DEALS_A_ROUND} deals: error {np.mean(errors) ** 0.5:.3f}", flush=True)
            errors.clear()
    save_networks(DATA / "poker-critic.npz", critic.networks)


if __name__ == "__main__":
    main()
