"""A review that one player has open, in any view: the game, its verdicts and the move on show."""

from collections.abc import Callable
from dataclasses import replace
from time import monotonic

from thsdos.engine.match import AnyMatch
from thsdos.engine.review import Progress, Review

SUMMARY = -1  # the step before the first move
SECONDS_BETWEEN_REPORTS = 2


class Walkthrough:
    in_full: Review  # once it `is_judged`, which a view sees to
    review: Review  # the same, but each better move is hidden until it is tried or asked for

    def __init__(self, match: AnyMatch) -> None:
        self.token, self.position = match.token, match.position
        self.match = match.branch(len(match.log))  # the computer may yet move in the original
        self.is_judged, self.step = False, SUMMARY
        self.asked_for: str | int = ""  # the step to go to once it is judged

    def take(self, review: Review) -> None:
        moves = [move.hidden() if move.faulty else move for move in review.moves]
        self.in_full, self.review, self.is_judged = review, replace(review, moves=moves), True

    def reveal(self, step: int) -> None:
        moves = list(self.review.moves)
        moves[step] = self.in_full.moves[step]
        self.review = replace(self.review, moves=moves)

    @property
    def match_then(self) -> AnyMatch:
        """As it stood before the move on show; after the last, as it ended."""
        match, moves = self.match, self.review.moves
        if self.step < len(moves):
            return match.branch(moves[self.step].index)
        return match.branch(len(match.log) if match.position.over else moves[-1].index + 1)


def spoken_progress(say: Callable[[str], None]) -> Progress:
    """Says nothing about work that is soon done."""
    said_at = monotonic()

    def progress(done: int, total: int) -> None:
        nonlocal said_at
        if monotonic() - said_at >= SECONDS_BETWEEN_REPORTS:
            said_at = monotonic()
            say(f"Reviewing: {100 * done // total}% done. Ctrl-C cancels.")

    return progress
