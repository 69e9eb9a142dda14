"""The computer player of RUN FOUR. Long work polls `stop`, and raises `Cancelled` if it is true."""

import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from thsdos.games.four.computer.bitboard import winners_moves
from thsdos.games.four.computer.hints import hint
from thsdos.games.four.computer.search import DECIDED, Search
from thsdos.games.four.computer.solver import outcomes, score, score_of
from thsdos.games.four.rules import Moves, is_over
from thsdos.pc.errands import OutOfTime, Stop, never, within

__all__ = ["choose", "hint", "outcomes", "ponder"]

NORMAL_DEPTH = 2
NORMAL_COLUMNS = 4
HARD_DEPTH = 7  # sees every four within nine plies
HARD_NODES = 20_000
HARD_SECONDS = 0.8  # reached before the nodes only on a slow or busy machine
HARD_OPENING = 4  # checkers, before which the search tells moves apart too poorly to vary them
HARD_LEANING = 40  # the most that a whim adds to a move, in the judge's units
NEAR = 7  # an end within so many of the winner's moves is played to the move
TRAPS_TRIED = 3
PONDER_SECONDS = 8


def choose(moves: Moves, level: str, seed: int, varied: bool = False, stop: Stop = never) -> int:
    """With `varied`, `hard` and `perfect` also let the seed choose among moves about as good."""
    search = Search(moves, stop)
    # Seeded by the position, so that a resumed game goes as it would have gone.
    whim = random.Random(f"{seed} {list(moves)}")
    if level == "easy":
        return _childs_play(search, whim)
    if level == "normal":
        return _everyday_play(search, whim)
    spaces = search.open_spaces()
    if level == "perfect":
        return _perfect_play(moves, whim.sample(spaces, len(spaces)) if varied else spaces, stop)
    if varied and len(moves) < HARD_OPENING:
        return whim.choice(list(_reaching(score(moves) - 1, moves, spaces, stop)))
    if varied:
        search.leanings = {space: whim.randint(0, HARD_LEANING) for space in spaces}
    return search.best(spaces, HARD_DEPTH, HARD_NODES, HARD_SECONDS).space


def ponder(moves: Moves, stop: Stop = never) -> None:
    """On the opponent's turn, prove what `perfect` will ask after each reply, likeliest first."""
    if is_over(moves):
        return
    stop = within(PONDER_SECONDS, stop)
    with suppress(OutOfTime):
        for reply in Search(moves, stop).ranked(NORMAL_DEPTH):
            if not is_over(after := [*moves, reply.space]):
                choose(after, "perfect", 0, stop=stop)


def _childs_play(search: Search, whim: random.Random) -> int:
    """Takes a four that is there to take, but notices only half of the other player's."""
    wins = search.winning_spaces()
    blocks = search.blocking_spaces()
    return whim.choice(wins or (whim.random() < 0.5 and blocks) or search.open_spaces())


def _everyday_play(search: Search, whim: random.Random) -> int:
    """Weighs only some of the columns, unless they all lose, so no two games are alike."""
    spaces = search.open_spaces()
    verdict = search.best(whim.sample(spaces, min(len(spaces), NORMAL_COLUMNS)), NORMAL_DEPTH)
    return (search.best(spaces, NORMAL_DEPTH) if verdict.score < -DECIDED else verdict).space


def _perfect_play(moves: Moves, spaces: list[int], stop: Stop) -> int:
    """The first of `spaces` that keeps the score, or one that sets a trap if it cannot win.

    While the end is far off, a move sooner or later counts as the same.
    """
    best = score(moves, stop=stop)
    is_far = winners_moves(len(moves), best) > NEAR
    enough = best - 1 if is_far and best not in (0, 1) else best
    good = _reaching(enough, moves, spaces, stop)
    if best > 0:
        return next(good)
    tried = []
    for space in islice(good, TRAPS_TRIED):
        if _is_trap([*moves, space], best, stop):
            return space
        tried.append(space)
    blocks = Search(moves).blocking_spaces()  # even when there are two
    return (blocks or tried)[0]


def _reaching(target: int, moves: Moves, spaces: list[int], stop: Stop) -> Iterator[int]:
    return (space for space in spaces if score_of(moves, space, target - 1, target, stop) == target)


def _is_trap(moves: Moves, ours: int, stop: Stop) -> bool:
    """Whether the reply that looks best would turn our loss or draw into something better."""
    if is_over(moves):
        return False
    search = Search(moves, stop)
    natural = search.best(search.open_spaces(), NORMAL_DEPTH).space
    better = 1 if ours == 0 else 0
    return score([*moves, natural], better - 1, better, stop) == better
