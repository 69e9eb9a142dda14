"""How well YES's values and hints hold up, over two-player sheets."""

import argparse
from statistics import mean

from benchmarks.figures import FIRST_SEED, mean_and_error
from thsdos.engine.match import played_out
from thsdos.engine.review import Review
from thsdos.engine.seats import Level, Seat
from thsdos.games.yes.computer.advisor import turn_in
from thsdos.games.yes.computer.review import review
from thsdos.games.yes.computer.teaching import LINE, hint
from thsdos.games.yes.computer.values import Values
from thsdos.games.yes.match import LEVELS, Settings, YesMatch
from thsdos.games.yes.rules import GAMES, Score


def drift(match: YesMatch, found: Review, player: int) -> float:
    """The part of a player's luck that is one estimate of the sheet replacing another."""
    return sum(
        Values(match.positions[move.index + 1].sheets[player]).before_shaking() - move.expected
        for move in found.moves
        if move.player == player and isinstance(match.moves[move.index], Score)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheets", type=int, default=200)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--level", type=Level, choices=LEVELS, default=Level.PERFECT)
    options = parser.parse_args()
    verdicts, turns = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + options.sheets):
        match = played_out(YesMatch(Settings(options.games), [Seat(level=options.level)] * 2, seed))
        found = review(match)
        for player, account in enumerate(found.players):
            verdicts.append((account.luck, drift(match, found, player), account.loss))
        turns += [turn_in(match.positions[move.index]) for move in found.moves[seed % 50 :: 50]]
    for name, figures in zip(("luck", "drift", "loss"), zip(*verdicts, strict=True), strict=True):
        print(f"{name}: {mean_and_error(figures, 2)} a player")
    for marks in (True, False):
        lengths = [len(hint(turn, marks)) for turn in turns]
        fit = mean(length <= LINE for length in lengths)
        print(f"marks={marks}: {fit:.0%} of {len(turns)} hints fit a line; longest {max(lengths)}")


if __name__ == "__main__":
    main()
