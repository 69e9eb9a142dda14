"""What the tests of RUN FOUR's solver share."""

import random
from functools import cache

from thsdos.games.four.computer.advisor import choose
from thsdos.games.four.rules import COLUMNS, SPACES, is_over, landing, winning_spaces


def played(columns):
    moves = []
    for column in columns:
        moves.append(landing(moves, int(column) - 1))
    return moves


def open_spaces(moves):
    return [space for column in range(COLUMNS) if (space := landing(moves, column))]


def position(checkers, seed):
    """From a game between everyday players who now and then play anywhere."""
    chance, moves = random.Random(seed), []
    while len(moves) < checkers:
        if chance.random() < 0.15:
            moves.append(chance.choice(open_spaces(moves)))
        else:
            moves.append(choose(moves, "normal", chance.random()))
        if is_over(moves):
            moves = []
    return moves


def every_way_score(moves):
    """The mover's score, by trying every way that the game could go, with only the rules."""

    @cache
    def search(own, other):
        order = [None] * (len(own) + len(other))
        order[::-2], order[-2::-2] = other, own
        if winning_spaces(order):
            return -(1 + (len(SPACES) - len(order)) // 2)
        return max((-search(other, own | {space}) for space in open_spaces(order)), default=0)

    return search(frozenset(moves[-2::-2]), frozenset(moves[::-2]))
