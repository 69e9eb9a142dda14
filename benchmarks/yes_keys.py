"""How many keys a turn takes in the modern view of YES, to make the computer's own moves."""

import argparse

from benchmarks.figures import FIRST_SEED, mean_and_error
from thsdos.engine.match import played_out
from thsdos.games.yes.match import computer_alone
from thsdos.games.yes.rules import GAMES, Type
from tools.yes_keys import keys_for


def keys_a_turn(games: int, seed: int) -> float:
    model = played_out(computer_alone(games, seed))
    match, pressed = model.branch(0), 0
    for move in model.moves:
        pressed += len(keys_for(match, move))
        match.play(move)
    return pressed / (games * len(Type))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheets", type=int, default=100)
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().sheets)
    for games in (1, GAMES):
        print(f"{games} at once: {mean_and_error([keys_a_turn(games, seed) for seed in seeds], 2)}")


if __name__ == "__main__":
    main()
