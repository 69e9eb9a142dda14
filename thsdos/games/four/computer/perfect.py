"""Scores from bitbully (AGPL-3.0), the optional extra `perfect`.

It judges the tests and tools. In play it is loaded only when a hint at `--level perfect` is too
slow to count for ourselves.
"""

from functools import cache

from bitbully import BitBully, Board

from thsdos.games.four.rules import Moves, column_of


@cache
def _solver() -> BitBully:
    return BitBully()


def _board(moves: Moves) -> Board:
    return Board([column_of(space) for space in moves])


def true_score(moves: Moves) -> int:
    """For the player to move: above 0 a win, the sooner the higher; 0 a draw; below 0 a loss."""
    return int(_solver().mtdf(_board(moves)))


def true_scores(moves: Moves) -> dict[int, int]:
    """The true score of playing each open column."""
    board = _board(moves)
    # A column at a time: the solver holds the interpreter, and keys are read in between.
    return {column: _solver().score_move(board, column) for column in board.legal_moves()}


def own_moves_to_the_end(moves: Moves, score: int) -> int:
    return (int(BitBully.score_to_moves_left(score, _board(moves))) + 1) // 2
