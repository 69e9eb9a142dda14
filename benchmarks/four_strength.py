"""How often each level of RUN FOUR keeps the game's true value, as judged by bitbully."""

import argparse
import random
import time

from benchmarks.figures import FIRST_SEED, mean_and_error
from thsdos.engine.seats import Level
from thsdos.games.four.computer.advisor import choose
from thsdos.games.four.computer.perfect import true_scores
from thsdos.games.four.computer.search import Search
from thsdos.games.four.rules import column_of, is_over

LEVELS = ("easy", "normal", "hard", "perfect")


def position(seed: int) -> list[int]:
    """2 to 30 random moves that neither make a four nor leave one to be made."""
    chance = random.Random(seed)
    length, moves = chance.randint(2, 30), list[int]()
    while len(moves) < length:
        quiet = [
            space
            for space in Search(moves).open_spaces()
            if not is_over([*moves, space]) and not Search([*moves, space]).winning_spaces()
        ]
        moves = [*moves, chance.choice(quiet)] if quiet else []
    return moves


def _outcomes(moves: list[int]) -> dict[int, int]:
    return {column: (score > 0) - (score < 0) for column, score in true_scores(moves).items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    # Where every move has the same outcome, any player keeps the value. Those are left out.
    tests: list[tuple[list[int], dict[int, int]]] = []
    seed = options.first_seed
    while len(tests) < options.positions:
        moves, seed = position(seed), seed + 1
        if len(set((outcomes := _outcomes(moves)).values())) > 1:
            tests.append((moves, outcomes))
    print(f"{len(tests)} positions in which the move matters, of {seed - options.first_seed}")
    for level in Level:
        kept, slowest = [], 0.0
        for moves, outcomes in tests:
            started = time.process_time()
            space = choose(moves, level, options.first_seed, varied=True)
            slowest = max(slowest, time.process_time() - started)
            kept.append(100 if outcomes[column_of(space)] == max(outcomes.values()) else 0)
        print(f"{level}: {mean_and_error(kept)}%, slowest move {slowest:.2f} s", flush=True)


if __name__ == "__main__":
    main()
