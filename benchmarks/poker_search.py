"""The mean score of the poker player, or of parts of it, with the luck of the draw taken out.

A card's luck is what the player expects once it has come, less the mean of that over all the cards
that might have come. It averages exactly zero, however wrong the player's figures are, so the score
less the luck has the score's mean and about a tenth of its spread.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from benchmarks.figures import FIRST_SEED, mean_and_error
from thsdos.engine.network import Array
from thsdos.games.poker.cards import POINTS, shuffled_pack
from thsdos.games.poker.computer import search
from thsdos.games.poker.computer.judge import trained_judge
from thsdos.games.poker.computer.search import Seen
from thsdos.games.poker.rules import DISCARD_COST


def _judged(seen: Seen, cards: Array) -> Array:
    return trained_judge(seen.scoring).moves(seen.position[np.zeros(len(cards), int)], cards)


@lru_cache(maxsize=search.MOST_CANDIDATES)
def _judges_outlook(seen: Seen) -> Array:
    return np.asarray(_judged(seen, seen.unseen).max(1) - DISCARD_COST * seen.discards_made)


def _at_a_glance(seen: Seen, card: int) -> int:
    return int(_judged(seen, np.array([card])).argmax())


def _one_card_ahead(seen: Seen, card: int) -> int:
    values = _judged(seen, np.array([card]))[0]
    _, distinct = np.unique(-values.round(3), return_index=True)
    near = values[distinct] >= values.max() - search.MARGIN * trained_judge(seen.scoring).unit
    moves: list[int] = distinct[near][: search.MOST_CANDIDATES].tolist()

    def expected(move: int) -> float:
        after = seen.after(move, card)
        return float(_judges_outlook(after).mean() if after.spaces_left else search.expected(after))

    return max(moves, key=expected)


def _best(seen: Seen, card: int) -> int:
    return search.ranked_moves(seen, card)[0][0]


def _exact_at_the_end(seen: Seen, card: int) -> int:
    exact = search.is_exact(seen.after(int(seen.grid.argmin()), card))
    return (_best if exact else _one_card_ahead)(seen, card)


@dataclass
class Player:
    move: Callable[[Seen, int], int]
    outlook: Callable[[Seen], Array]

    def play(self, seen: Seen, seed: int) -> tuple[float, float]:
        """The score, and the luck in it."""
        luck = 0.0
        for card in shuffled_pack(seed):
            if not seen.spaces_left:
                break
            outlook = self.outlook(seen)
            luck += float(outlook[seen.unseen.searchsorted(card)] - outlook.mean())
            seen = seen.after(self.move(seen, card), card)
        return search.expected(seen), luck


PLAYERS = {
    "judge": Player(_at_a_glance, _judges_outlook),
    "one-card": Player(_one_card_ahead, _judges_outlook),
    "exact-end": Player(_exact_at_the_end, _judges_outlook),
    "whole": Player(_best, search.outlook),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scoring", choices=POINTS)
    parser.add_argument("discards", type=int)
    parser.add_argument("--touching", action="store_true")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=["whole"])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=2 * FIRST_SEED)
    options = parser.parse_args()
    if options.touching and options.players != ["whole"]:
        parser.error("only the whole player knows that cards must touch")
    start = Seen(options.scoring, options.discards, (), options.touching)
    seeds = range(options.first_seed, options.first_seed + options.deals)

    def show(title: str, scores: Array, luck: Array) -> None:
        plain, steadied = (mean_and_error(one.tolist(), 2) for one in (scores, scores - luck))
        print(f"{title}: {steadied} without luck, {plain} as dealt", flush=True)

    first = None
    for name in options.players:
        started = time.process_time()
        results = np.array([PLAYERS[name].play(start, seed) for seed in seeds]).T
        show(f"{name}, {(time.process_time() - started) / len(seeds):.2f} s a deal", *results)
        if first is None:
            first = results
        else:
            show(f"  gain over {options.players[0]}", *(results - first))
    print(f"{len(seeds)} deals; the whole player expects {search.expected(start):.2f} at the start")


if __name__ == "__main__":
    main()
