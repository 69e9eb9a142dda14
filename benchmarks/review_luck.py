"""A review's mean luck, which should be zero however one plays, and the remainder beside it."""

import argparse
import random
from collections.abc import Callable
from functools import partial

from benchmarks.figures import FIRST_SEED, judge, mean_and_error
from thsdos.engine.match import AnyMatch, played_out
from thsdos.engine.seats import Level
from thsdos.games.poker.cards import Scoring
from thsdos.games.poker.computer.advisor import best_move
from thsdos.games.poker.match import computers_try
from thsdos.games.poker.rules import Put, Settings, Variation
from thsdos.games.yes.match import computer_alone
from thsdos.pc.chance import SEEDS


def _poker(scoring: Scoring, at_random: bool, seed: int) -> AnyMatch:
    match = computers_try(Settings.usual(scoring, Variation.ANYWHERE), seed)
    chance = random.Random(seed)
    while not (deal := match.position).over:
        match.play(
            Put(chance.choice(deal.open_spaces)) if at_random and deal.face_up else best_move(deal)
        )
    return match


PLAY: dict[str, Callable[[int], AnyMatch]] = {
    "english-computer": partial(_poker, Scoring.ENGLISH, False),
    "english-random": partial(_poker, Scoring.ENGLISH, True),
    "american-computer": partial(_poker, Scoring.AMERICAN, False),
    "american-random": partial(_poker, Scoring.AMERICAN, True),
    "yes-easy": lambda seed: played_out(computer_alone(6, seed, Level.EASY)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--only", choices=PLAY)
    options = parser.parse_args()
    # Scattered, as in play: under Turbo C's generator, neighbouring seeds deal related games.
    seeds = random.Random(FIRST_SEED).sample(range(SEEDS), options.games)
    for name in [options.only] if options.only else PLAY:
        players = [judge(PLAY[name](seed)).players[0] for seed in seeds]
        luck = mean_and_error([player.luck for player in players], 2)
        remainder = mean_and_error([player.remainder for player in players], 2)
        print(f"{name}, {len(players)} games: luck {luck}, remainder {remainder}", flush=True)


if __name__ == "__main__":
    main()
