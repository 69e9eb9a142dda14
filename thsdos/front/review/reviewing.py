"""What reviewing a game takes, in any view."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from thsdos.engine.keeper import Keeper
from thsdos.engine.match import AnyMatch
from thsdos.engine.review import Progress, Review
from thsdos.pc.refusal import Refusal

SECONDS_BETWEEN_REPORTS = 2
PLAYING_ON = "Playing on from there, as a new game that is not ranked."


def spoken_progress(say: Callable[[str], None]) -> Progress:
    """Says nothing about work that is soon done."""
    said_at = monotonic()

    def progress(done: int, total: int) -> None:
        nonlocal said_at
        if monotonic() - said_at >= SECONDS_BETWEEN_REPORTS:
            said_at = monotonic()
            say(f"Reviewing: {100 * done // total}% done. Ctrl-C cancels.")

    return progress


def note_in_history(keeper: Keeper[Any], token: str, review: Review) -> None:
    history = keeper.history
    keeper.filing.start(lambda: history.note_review(token, review.losses_for_history))


def position_at(step: int, review: Review, match: AnyMatch) -> AnyMatch:
    """As it stood before the move `step`, counted from 0; after the last, as it ended."""
    if step < len(review.moves):
        return match.branch(review.moves[step].index)
    return match.branch(len(match.log) if match.position.over else review.moves[-1].index + 1)


def played_on(step: int, review: Review, match: AnyMatch) -> AnyMatch:
    branch = position_at(step, review, match)
    if branch.position.over:
        raise Refusal("The game is over here. Go back to a move to play on from it.")
    return match.played_on(branch)
