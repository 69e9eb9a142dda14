"""What each plan for the columns is worth: flushes, or straights.

Each plan gets a player who believes that the other plan's hand scores nothing. It starts from the
shipped judge that prefers its plan and practises under the rules in question, for as long as the
other does. Both then play the same packs, without looking ahead, and are scored by the true table.
"""

import argparse
from collections import Counter
from copy import deepcopy

import numpy as np

from benchmarks.figures import FIRST_SEED, mean_and_error
from thsdos.engine.network import Array
from thsdos.games.poker.cards import POINTS, Hand, best_hand, shuffled_pack
from thsdos.games.poker.computer.judge import Judge, Positions, trained_judge
from thsdos.games.poker.computer.prospects import CARD_BITS
from thsdos.games.poker.rules import DISCARD_COST
from tools.train_poker import SEED, USUAL_DISCARDS, training

# The scoring whose judge prefers the plan, and the hand that the plan gives up.
PLANS = {"flushes": ("american", Hand.STRAIGHT), "straights": ("english", Hand.FLUSH)}


def practised(plan: str, scoring: str, discards: int, rounds: int) -> Judge:
    teacher, given_up = PLANS[plan]
    judge = Judge({**POINTS[scoring], given_up: 0}, deepcopy(trained_judge(teacher).networks))
    for _ in training(judge, discards, rounds, np.random.default_rng(SEED)):
        pass
    return judge


def played_out(judge: Judge, packs: Array, discards: int) -> Positions:
    positions = Positions.empty(np.full(len(packs), discards))
    for cards in packs.T:
        going = np.flatnonzero(positions.spaces_left)
        if not len(going):
            break
        moves = judge.moves(positions[going], cards[going]).argmax(1)
        for name, values in vars(positions[going].after(cards[going], moves)).items():
            getattr(positions, name)[going] = values
    return positions


def report(name: str, judge: Judge, packs: Array, scoring: str, discards: int) -> Array:
    scores, rows, columns = [], Counter[Hand](), Counter[Hand]()
    for batch in np.array_split(packs, 1 + len(packs) // 250):
        ends = played_out(judge, batch, discards)
        for lines, left in zip(ends.lines, ends.discards_left.tolist(), strict=True):
            hands = [best_hand(np.flatnonzero(line & CARD_BITS).tolist()) for line in lines]
            points = sum(POINTS[scoring][hand] for hand in hands)
            scores.append(points - DISCARD_COST * (discards - left))
            rows.update(hands[:5])
            columns.update(hands[5:])
    print(f"{name}: {mean_and_error(scores)}")
    for direction, made in (("rows", rows), ("columns", columns)):
        shown = (f"{hand.value} {many / len(packs):.2f}" for hand, many in made.most_common())
        print(f"  {direction}: {', '.join(shown)}")
    return np.array(scores)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scoring", choices=POINTS)
    parser.add_argument("--discards", type=int)
    parser.add_argument("--rounds", type=int, default=50, help="of practice, 256 deals each")
    parser.add_argument("--deals", type=int, default=4000)
    options = parser.parse_args()
    scoring = options.scoring
    discards = USUAL_DISCARDS[scoring] if options.discards is None else options.discards
    packs = np.array([shuffled_pack(FIRST_SEED + deal) for deal in range(options.deals)])
    flushes, straights = (
        report(plan, practised(plan, scoring, discards, options.rounds), packs, scoring, discards)
        for plan in PLANS
    )
    report("the shipped judge", trained_judge(scoring), packs, scoring, discards)
    print(f"flushes less straights: {mean_and_error((flushes - straights).tolist())}")


if __name__ == "__main__":
    main()
