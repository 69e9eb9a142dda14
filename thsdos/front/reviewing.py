"""What reviewing a game takes, in any view.

Beside its match, a game of skill has `computer.review`, which judges, and `review_board`, which
paints a position with its verdict and says which `VERDICT_ROW` the review may write over.
"""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from time import monotonic
from typing import Any

from thsdos.engine.keeper import Keeper
from thsdos.engine.match import AnyMatch
from thsdos.engine.review import Progress, Review, Reviewer
from thsdos.pc.errands import Stop, never
from thsdos.pc.refusal import Refusal

SECONDS_BETWEEN_REPORTS = 2
PLAYING_ON = "Playing on from move {}, as a new game that is not ranked."


def _package_of(match: AnyMatch) -> str:
    return type(match).__module__.rpartition(".")[0]


def board_of(match: AnyMatch) -> Any:
    return import_module(
        ".views.card_table" if match.game == "poker" else ".views.modern_screen", _package_of(match)
    )


def takes_skill(match: AnyMatch) -> bool:
    return find_spec(".computer", _package_of(match)) is not None


def why_not(match: AnyMatch, command: str) -> str:
    """`command` is how this view asks for a review."""
    if not takes_skill(match):
        return f"{match.game.upper()} is all luck, so there is nothing to review."
    if not match.result:
        return f"{command} reviews a game once it is finished. For earlier ones: thsdos review"
    return ""


def judge(match: AnyMatch, progress: Progress, stop: Stop = never) -> Review:
    reviewer: Reviewer = import_module(".computer.review", _package_of(match)).review
    return reviewer(match, progress, stop)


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
    return branch
