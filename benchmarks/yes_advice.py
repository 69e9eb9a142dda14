"""How well YES's values and hints hold up, over two-player sheets."""

import argparse
import time
from collections.abc import Iterator
from statistics import mean

from benchmarks.figures import FIRST_SEED, mean_and_error
from thsdos.games.yes.computer.plan import plan_for_points
from thsdos.games.yes.computer.player import PLAYERS, choose
from thsdos.games.yes.computer.teaching import LINE, hint
from thsdos.games.yes.computer.turn import Choice, Space, Turn, frozen
from thsdos.games.yes.computer.values import Values
from thsdos.games.yes.rules import GAMES, SHAKES, Type, score
from thsdos.pc.chance import Chance

Decisions = list[tuple[Turn, Choice]]


def play(seed: int, games: int, level: str) -> Iterator[tuple[int, Turn, Choice]]:
    """Each decision of two players, with whose it is."""
    chance = Chance(seed)
    sheets: list[list[list[int | None]]] = [
        [[None] * len(Type) for _ in range(games)] for _ in range(2)
    ]
    for player in (0, 1) * games * len(Type):
        dice: tuple[int, ...] = (0,) * 5
        choice: Choice = (False,) * 5
        left = SHAKES
        while not isinstance(choice, Space):
            held = zip(dice, choice, strict=True)
            dice, left = tuple(d if stays else chance.below(6) + 1 for d, stays in held), left - 1
            turn = Turn(frozen(sheets[player]), dice, left, (frozen(sheets[1 - player]),))
            choice = choose(turn, level)
            yield player, turn, choice
        sheets[player][choice.game][choice.kind] = score(choice.kind, dice)


def judged(decisions: Decisions) -> tuple[float, float, float]:
    """One player's luck, the part of it that is one estimate replacing another, and the loss."""
    luck = drift = loss = 0.0
    standing = Values(decisions[0][0].sheet).before_shaking()
    for turn, choice in decisions:
        values = Values(turn.sheet)
        if turn.shakes_left == SHAKES - 1:
            drift += values.before_shaking() - standing
        best = values.best(turn.dice, turn.shakes_left)[1]
        luck += best - standing
        standing = values.worth(turn.dice, turn.shakes_left, choice)
        loss += best - standing
    return luck, drift, loss


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheets", type=int, default=200)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--level", choices=PLAYERS, default="perfect")
    options = parser.parse_args()
    verdicts, times, turns = [], [], []
    for seed in range(FIRST_SEED, FIRST_SEED + options.sheets):
        played = list(play(seed, options.games, options.level))
        plan_for_points.cache_clear()
        started = time.process_time()
        for player in (0, 1):
            verdicts.append(judged([(t, choice) for who, t, choice in played if who == player]))
        times.append(time.process_time() - started)
        turns += [turn for _, turn, _ in played[seed % 50 :: 50]]
    for name, figures in zip(("luck", "drift", "loss"), zip(*verdicts, strict=True), strict=True):
        print(f"{name}: {mean_and_error(figures, 2)} a player")
    print(f"judging both players: {mean(times):.2f} s of CPU, at most {max(times):.2f} s")
    for marks in (True, False):
        lengths = [len(hint(turn, marks)) for turn in turns]
        fit = mean(length <= LINE for length in lengths)
        print(f"marks={marks}: {fit:.0%} of {len(turns)} hints fit a line; longest {max(lengths)}")


if __name__ == "__main__":
    main()
