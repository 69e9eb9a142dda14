"""How long RUN FOUR's solver takes in whole games, level against level, in CPU seconds."""

import argparse
import time
from collections.abc import Sequence
from itertools import cycle, permutations
from statistics import median, quantiles

from benchmarks.figures import FIRST_SEED
from thsdos.games.four.computer.advisor import choose, hint, outcomes
from thsdos.games.four.computer.hints import WIDTH
from thsdos.games.four.computer.proof import TABLE
from thsdos.games.four.rules import is_over

PAIRS = [*permutations(("normal", "hard", "perfect"), 2), ("normal", "normal"), ("hard", "hard")]


def spread(seconds: Sequence[float]) -> str:
    most = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {median(seconds):.4f} s, 95% within {most:.4f} s, slowest {max(seconds):.4f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().games)
    moving, hinting, reviewing, hints = [], [], [], []
    for seed, levels in zip(seeds, cycle(PAIRS)):
        moves: list[int] = []
        TABLE.clear()
        while not is_over(moves):
            level, started = levels[len(moves) % 2], time.process_time()
            moves.append(choose(moves, level, seed, varied=True))
            if level == "perfect":
                moving.append(time.process_time() - started)
        TABLE.clear()
        for played in range(seed // len(PAIRS) % 2, len(moves), 2):
            started = time.process_time()
            hints.append(hint(moves[:played], "normal", by_column=True).words)
            hinting.append(time.process_time() - started)
        TABLE.clear()
        started = time.process_time()
        for played in reversed(range(len(moves))):
            outcomes(moves[:played])
        reviewing.append(time.process_time() - started)
    print(f"{len(moving)} moves at perfect, with no pondering: {spread(moving)}")
    print(f"{len(hints)} hints: {spread(hinting)}")
    print(f"  estimates: {sum('estimate' in words for words in hints)}")
    print(f"  over {WIDTH} characters: {sum(len(words) > WIDTH for words in hints)}")
    print(f"{len(seeds)} games, every column of every position: {spread(reviewing)}")


if __name__ == "__main__":
    main()
