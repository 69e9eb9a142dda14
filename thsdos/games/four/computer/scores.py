"""What a position is worth to the player to move, when both play perfectly.

0 is a draw. A win scores 1 with the winner's last checker, 2 with the one before, and so on, and
a loss is the winner's score negated.
"""

from thsdos.games.four.rules import SPACES


def winning_with(checker: int) -> int:
    """The score of making four with the game's `checker`th checker; 0 if there is none."""
    return max(0, (len(SPACES) + 2 - checker) // 2)


BEST = winning_with(7)


def winners_moves(checkers: int, score: int) -> int:
    """How many more moves the winner makes, from a position of `checkers` with this score."""
    return winning_with(checkers + (1 if score > 0 else 2)) - abs(score) + 1


def result(score: int) -> int:
    return (score > 0) - (score < 0)
