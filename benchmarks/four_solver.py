"""RUN FOUR's solver beside bitbully, on Pascal Pons's test sets (blog.gamesolver.org).

A line of a set is the columns played, from 1, and the score. Ours starts every position with an
empty table; bitbully keeps its own, which is slow to empty. Times are CPU seconds.
"""

import argparse
import sys
import time
from collections.abc import Callable
from pathlib import Path

from bitbully import BitBully, Board

from benchmarks.four_games import spread
from thsdos.games.four.computer import solver
from thsdos.games.four.computer.bitboard import result
from thsdos.games.four.computer.proof import TABLE
from thsdos.games.four.rules import COLUMNS, Moves, column_of

SETS = ("begin-easy", "begin-medium", "begin-hard", "middle-easy", "middle-medium", "end-easy")

Case = tuple[Moves, int]


def _case(line: str) -> Case:
    columns, score = line.split()
    moves = [int(column) + COLUMNS * columns[:n].count(column) for n, column in enumerate(columns)]
    return moves, int(score)


def _measure(
    name: str, cases: list[Case], solve: Callable[[Moves], int], forget: Callable[[], None]
) -> bool:
    right, seconds = 0, []
    for moves, expected in cases:
        forget()
        started = time.process_time()
        right += solve(moves) == expected
        seconds.append(time.process_time() - started)
    print(f"  {name}: {right} of {len(cases)} right; {spread(seconds)}", flush=True)
    return right == len(cases)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help=f"holds {', '.join(SETS)}")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth position")
    options = parser.parse_args()
    if missing := [name for name in SETS if not (options.folder / name).is_file()]:
        parser.error(f"{options.folder} has no {missing[0]}")
    rival = BitBully()

    def rivals_score(moves: Moves) -> int:
        return int(rival.mtdf(Board([column_of(space) for space in moves])))

    all_right = True
    for name in SETS:
        print(name)
        lines = (options.folder / name).read_text().splitlines()
        cases = [_case(line) for line in lines[:: options.every]]
        results = [(moves, result(score)) for moves, score in cases]
        all_right &= _measure("win, draw or loss", results, solver.outcome, TABLE.clear)
        all_right &= _measure("score", cases, solver.score, TABLE.clear)
        _measure("bitbully's score", cases, rivals_score, lambda: None)
    sys.exit(0 if all_right else 1)


if __name__ == "__main__":
    main()
