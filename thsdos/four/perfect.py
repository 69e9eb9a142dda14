"""Perfect play, from bitbully (AGPL-3.0), which is loaded only for `--level perfect`."""

from functools import cache

from bitbully import BitBully, Board

from thsdos.four.rules import Moves, column_of


@cache
def _solver() -> BitBully:
    return BitBully()


def true_scores(moves: Moves) -> dict[int, int]:
    """By open column: above 0 it wins, and the sooner the higher; 0 draws; below 0 it loses."""
    board = Board([column_of(space) for space in moves])
    # A column at a time: the solver holds the interpreter, and keys are read in between.
    return {column: _solver().score_move(board, column) for column in board.legal_moves()}


def own_moves_to_the_end(moves: Moves, score: int) -> int:
    board = Board([column_of(space) for space in moves])
    return (int(BitBully.score_to_moves_left(score, board)) + 1) // 2
