"""What a review finds in a finished game, in the same form for every game.

A game of skill has a module `computer.review`, whose function `review` is a `Reviewer`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from thsdos.engine.cancelled import Stop

Progress = Callable[[int, int], None]  # so many parts are done, of so many

SLIGHT = 0.05  # a loss below this shows as 0.0, so it is not held against a move


@dataclass(frozen=True)
class Verdict:
    """On one choice. What is left to chance alone, such as turning up a card, gets none."""

    index: int  # in the log: the choice was made in `match.positions[index]`
    player: int
    played: str  # as the game reads it
    best: str
    played_in_words: str  # up to 30 columns, to follow "played" or "better:"
    best_in_words: str
    loss: float  # never negative, and judged only on what the player could see
    exact: bool
    expected: float  # the player's final score, as it could be expected just after the move
    excuse: str = ""  # why the loss was no mistake, if it was none

    @property
    def costly(self) -> bool:
        return self.loss >= SLIGHT and not self.excuse


@dataclass(frozen=True)
class Account:
    """Where one player's score came from."""

    name: str
    score: float
    expected: float  # at the start
    loss: float  # the sum over the player's verdicts

    @property
    def luck(self) -> float:
        return self.score - self.expected + self.loss


@dataclass(frozen=True)
class Review:
    game: str
    players: list[Account]
    moves: list[Verdict]  # in the order of the log
    remark: str = ""  # a line of up to 76 columns on what the figures cover, if it is needed

    def costliest(self, player: int, count: int = 3) -> list[Verdict]:
        costly = [move for move in self.moves if move.player == player and move.costly]
        return sorted(costly, key=lambda move: -move.loss)[:count]


# Runs on another thread and leaves the match as it is. Raises `Cancelled` soon after `stop` comes
# true, and `Refusal` if the game cannot be judged.
Reviewer = Callable[[Any, Progress, Stop], Review]


def unwatched(done: int, total: int) -> None:
    """A `Progress` for work that nobody is watching."""
