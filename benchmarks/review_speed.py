"""How long a review takes, in CPU seconds, with nothing remembered from the play."""

import argparse
import time
from collections.abc import Callable

from benchmarks.figures import FIRST_SEED, judge
from benchmarks.four_games import PAIRS, spread
from thsdos.engine.match import AnyMatch, played_out
from thsdos.engine.seats import Level, Seat
from thsdos.games.four import match as four
from thsdos.games.four.computer.proof import TABLE
from thsdos.games.poker.cards import Scoring
from thsdos.games.poker.computer import search
from thsdos.games.poker.match import computers_try
from thsdos.games.poker.rules import Settings, Variation
from thsdos.games.yes import match as yes
from thsdos.games.yes.computer.plan import plan_for_points


def _unarranged(seed: int) -> AnyMatch:
    """With no play, so that no search for the best grid is remembered."""
    settings = Settings.usual(Scoring.ENGLISH, Variation.SWAPPING)
    return computers_try(settings, seed).replay(["done"])


def _four(seed: int) -> AnyMatch:
    seats = [Seat(level=Level(level)) for level in PAIRS[seed % len(PAIRS)]]
    return four.FourMatch(four.Settings(), seats, seed)


GAMES: dict[str, Callable[[int], AnyMatch]] = {
    "poker": lambda seed: computers_try(Settings(), seed),
    "poker-swaps": _unarranged,
    "yes": lambda seed: yes.YesMatch(yes.Settings(), [Seat(level=Level.NORMAL)] * 2, seed),
    "four": _four,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--only", choices=GAMES)
    options = parser.parse_args()
    for name in [options.only] if options.only else GAMES:
        seconds = []
        for seed in range(FIRST_SEED, FIRST_SEED + options.games):
            match = played_out(GAMES[name](seed))
            TABLE.clear()
            search._outlook.cache_clear()
            plan_for_points.cache_clear()
            started = time.process_time()
            judge(match)
            seconds.append(time.process_time() - started)
        print(f"{name}, {len(seconds)} games: {spread(seconds)}", flush=True)


if __name__ == "__main__":
    main()
