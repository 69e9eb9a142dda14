"""Mean points a game at each level of YES, and the time that a decision takes."""

import argparse
import time
from statistics import mean

from benchmarks.figures import FIRST_SEED, mean_and_error
from thsdos.engine.match import computers_moves
from thsdos.games.yes.match import LEVELS, computer_alone
from thsdos.games.yes.rules import GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheets", type=int, default=1000)
    parser.add_argument("--games", type=int, default=GAMES)
    options = parser.parse_args()
    for level in LEVELS:
        means, slowest = list[float](), 0.0
        for seed in range(FIRST_SEED, FIRST_SEED + options.sheets):
            match, started = computer_alone(options.games, seed, level), time.process_time()
            for _ in computers_moves(match):
                if means:  # the first sheet loads the tables
                    slowest = max(slowest, time.process_time() - started)
                started = time.process_time()
            means.append(mean(match.position.totals[0]))
        print(
            f"{level}: {mean_and_error(means)} a game over {len(means)} sheets; "
            f"slowest decision {1000 * slowest:.1f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()
