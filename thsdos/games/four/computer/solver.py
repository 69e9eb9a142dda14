"""Exact answers about any position: from the books in the opening, and by proof after it."""

from thsdos.games.four.computer import book, proof
from thsdos.games.four.computer.bitboard import BEST, BOTTOM, sides, threats, winning_with
from thsdos.games.four.rules import COLUMNS, SPACES, Moves, is_over, landing, winning_spaces
from thsdos.pc.errands import Cancelled, Stop, never


def score(moves: Moves, low: int = -BEST, high: int = BEST, stop: Stop = never) -> int:
    """The mover's score, brought within `low` to `high`. A narrow range is much quicker."""
    if stop():
        raise Cancelled
    return max(low, min(high, _score_or_bound(moves, low, high, stop)))


def _score_or_bound(moves: Moves, low: int, high: int, stop: Stop) -> int:
    own, taken = sides(moves)
    if winning_spaces(moves):
        return -winning_with(len(moves))
    if len(moves) == len(SPACES):
        return 0
    if threats(own, taken) & (taken + BOTTOM):
        return winning_with(len(moves) + 1)
    if len(moves) <= book.LONG:
        return book.opening_score(own, taken, low, high)
    low = max(low, -winning_with(len(moves) + 2))
    while low < high:
        target = min(high, max(low + 1, 1))  # from the draw outwards
        found = proof.bound(moves, target, stop)
        low, high = (found, high) if found >= target else (low, found)
    return low


def score_of(moves: Moves, space: int, low: int, high: int, stop: Stop = never) -> int:
    """The same, for the mover, of playing `space`."""
    return -score([*moves, space], -high, -low, stop)


def outcomes(moves: Moves, stop: Stop = never) -> dict[int, int]:
    """The mover's outcome after each open column; none once the game is over."""
    if is_over(moves):
        return {}
    spaces = {column: landing(moves, column) for column in range(COLUMNS)}
    return {
        column: score_of(moves, space, -1, 1, stop) for column, space in spaces.items() if space
    }


def outcome(moves: Moves, stop: Stop = never) -> int:
    """1, 0 or -1: the mover wins, draws or loses."""
    return score(moves, -1, 1, stop)
