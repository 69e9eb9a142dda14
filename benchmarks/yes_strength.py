"""Mean points a game at each level of YES, and the time that a decision takes."""

import argparse
import time
from collections.abc import Callable
from statistics import mean

from benchmarks.figures import FIRST_SEED, mean_and_error
from thsdos.games.yes.computer import one_game
from thsdos.games.yes.computer.advisor import LEVELS, Advisor, play_sheet
from thsdos.games.yes.rules import GAMES, Sheet, blank_sheet

PLAYERS: dict[str, Callable[[Sheet], Advisor]] = {
    **LEVELS,
    "each game by itself": lambda sheet: Advisor(sheet, one_game.outlook),
}


def slowest_decision() -> float:
    """On an empty sheet, which has the most spaces to weigh."""
    times = []
    for _ in range(200):
        started = time.perf_counter()
        Advisor(blank_sheet(GAMES)).marks([1, 2, 3, 3, 6], 2)
        times.append(time.perf_counter() - started)
    return max(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheets", type=int, default=1000)
    parser.add_argument("--games", type=int, default=GAMES)
    options = parser.parse_args()
    print(f"slowest decision, loading the network included: {1000 * slowest_decision():.1f} ms")
    seeds = range(FIRST_SEED, FIRST_SEED + options.sheets)
    for name, player in PLAYERS.items():
        means = [mean(play_sheet(seed, options.games, player)) for seed in seeds]
        print(f"{name}: {mean_and_error(means)} a game over {len(means)} sheets", flush=True)


if __name__ == "__main__":
    main()
