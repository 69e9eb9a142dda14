"""The computer's mean score at Poker Solitaire, and the time that a deal takes."""

import argparse
import time
from statistics import mean

from benchmarks.figures import FIRST_SEED, mean_and_error
from thsdos.engine.turns import played_out
from thsdos.games.poker.hands import Scoring
from thsdos.games.poker.match import computers_try
from thsdos.games.poker.rules import Settings, Variation


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scoring", type=Scoring, choices=list(Scoring))
    parser.add_argument("discards", type=int)
    parser.add_argument("--variation", type=Variation, choices=list(Variation), default="0")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    settings = Settings(options.scoring, options.discards, options.variation)
    scores, times = [], []
    for seed in range(options.first_seed, options.first_seed + options.deals):
        started = time.perf_counter()
        deal = played_out(computers_try(settings, seed)).position
        times.append(time.perf_counter() - started)
        scores.append(deal.score)
    print(f"{mean_and_error(scores)} over {len(scores)} deals")
    print(f"{mean(times):.2f} s a deal, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main()
