"""Which game to play: a saved one, or the new one that is on the table?"""

import time
from typing import Any

from thsdos.engine.keeper import Keeper
from thsdos.engine.match import AnyMatch
from thsdos.engine.saves import Saved
from thsdos.engine.shelves import ASIDE, CURRENT, KEPT
from thsdos.front.startup.game import AnyGame
from thsdos.front.startup.options import Options

MOST_OFFERED = 9
GONE = "That game is over, or is open in another window, so this is a new one."
NONE_TO_RESUME = "There is no unfinished game to resume, so this is a new one."


def saves_to_offer(keeper: Keeper[Any], options: Options) -> list[Saved[Any]]:
    """Newest first."""
    if options.resume:
        return keeper.saves.unfinished(CURRENT, KEPT, ASIDE, most=MOST_OFFERED)
    return (
        []
        if options.new or options.listed_save is not None
        else keeper.saves.unfinished(CURRENT, most=1)
    )


def listed(keeper: Keeper[Any], options: Options) -> Saved[Any] | None:
    """The one that was chosen at A>, unless it has since been finished or opened elsewhere."""
    if not (token := options.listed_save):
        return None
    found = keeper.saves.unfinished(CURRENT, KEPT, most=1, wanted=lambda one: one.token == token)
    return next(iter(found), None)


def label(saved: Saved[Any]) -> str:
    return f"{saved.match.description} ({time.strftime('%d %b %H:%M', time.localtime(saved.time))})"


def resume(game: AnyGame, keeper: Keeper[Any], options: Options, saved: Saved[Any]) -> None:
    keeper.resume(saved)
    game.adjust(saved.match)
    if options.resume:
        keeper.saves.pass_over(saved.match)


def pass_over(game: AnyGame, keeper: Keeper[Any], options: Options) -> str:
    """Put every other game away, and say so if that matters. The list at A> leaves them be."""
    if options.listed_save is not None:
        return GONE if options.listed_save else ""
    return kept_notice(game.command) if keeper.saves.pass_over(keeper.match) else ""


def kept_notice(command: str, unfinished: bool = True) -> str:
    return f"The {'unfinished' if unfinished else 'finished'} game is kept: {command} --resume"


def begin(command: str, keeper: Keeper[Any], match: AnyMatch) -> str:
    """Go on to another game, and say what became of the one that is left, if that matters."""
    keeper.record()
    old, trouble = keeper.match, keeper.saves.trouble
    keeper.begin(match)
    if not old.worth_keeping:
        return ""
    if not trouble:
        return kept_notice(command, old.unfinished)
    lost = "The last moves of that game" if keeper.saves.holds(old) else "The game that you left"
    return f"{lost} could not be saved: {trouble}."
