"""The computer's arrangement of 25 face-up cards, beside plain annealing on the same cards."""

import argparse
import math
import random
import time
from collections.abc import Sequence
from itertools import combinations
from statistics import mean

from benchmarks.figures import FIRST_SEED, mean_and_error
from thsdos.games.poker.cards import POINTS, Hand, best_hand, shuffled_pack
from thsdos.games.poker.computer.arrangement import best_arrangement
from thsdos.games.poker.rules import COLUMNS, ROWS, SPACES

RUNS = 6
SECONDS_A_RUN = 1.5


def score(grid: Sequence[int], scoring: str) -> int:
    hands = (best_hand([grid[space] for space in line]) for line in ROWS + COLUMNS)
    return sum(POINTS[scoring][hand] for hand in hands)


def annealed(points: dict[int, int], bits: list[int], hottest: float, chance: random.Random) -> int:
    """The best score met in one run of random swaps, cooling to a fifth of the first heat."""
    grid = chance.sample(bits, len(bits))
    lines = [sum(grid[space] for space in line) for line in ROWS + COLUMNS]
    swaps = [
        (one, other, tuple({one // 5, 5 + one % 5} ^ {other // 5, 5 + other % 5}))
        for one, other in combinations(SPACES, 2)
    ]
    best = total = sum(points[line] for line in lines)
    started = time.process_time()
    while (progress := (time.process_time() - started) / SECONDS_A_RUN) < 1:
        heat = hottest * 0.2**progress
        for one, other, changed in chance.choices(swaps, k=1000):
            swapped, gain = grid[one] ^ grid[other], 0
            for line in changed:
                gain += points[lines[line] ^ swapped] - points[lines[line]]
            if gain >= 0 or chance.random() < math.exp(gain / heat):
                grid[one], grid[other] = grid[other], grid[one]
                for line in changed:
                    lines[line] ^= swapped
                total += gain
                best = max(best, total)
    return best


def plain_annealing(cards: Sequence[int], scoring: str, chance: random.Random) -> int:
    points = {
        sum(1 << card for card in hand): POINTS[scoring][best_hand(hand)]
        for hand in combinations(cards, 5)
    }
    bits, hottest = [1 << card for card in cards], 0.3 * POINTS[scoring][Hand.FULL_HOUSE]
    return max(annealed(points, bits, hottest, chance) for _ in range(RUNS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scoring", choices=POINTS)
    parser.add_argument("--deals", type=int, default=8)
    options = parser.parse_args()
    ours, plain, times = [], [], []
    for seed in range(FIRST_SEED, FIRST_SEED + options.deals):
        cards, started = shuffled_pack(seed)[: len(SPACES)], time.process_time()
        ours.append(score(best_arrangement(cards, options.scoring), options.scoring))
        times.append(time.process_time() - started)
        plain.append(plain_annealing(cards, options.scoring, random.Random(seed)))
    gains = [one - other for one, other in zip(ours, plain, strict=True)]
    print(f"ours {mean(ours):.1f}, plain annealing {mean(plain):.1f}, over {len(ours)} deals")
    print(f"gain {mean_and_error(gains)}, from {min(gains)} to {max(gains)}")
    print(f"{mean(times):.2f} s of CPU a deal, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main()
