"""The question at the start: carry on with a saved game, or begin a new one?"""

from collections.abc import Callable
from functools import partial
from typing import Any

from thsdos.engine.saves import Saved
from thsdos.front import resume
from thsdos.front.screen.dialogs import Choice, Dialog, confirm
from thsdos.front.screen.sitting import AnyScreenSitting
from thsdos.pc import keys


def offer_saves(sitting: AnyScreenSitting, chosen: Callable[[bool, str], None]) -> None:
    """Give the keeper the game to play. `chosen` is told if it was resumed, and any notice."""
    keeper = sitting.keeper
    keeper.file_leftovers()
    new_match, offered = keeper.match, resume.saves_to_offer(keeper, sitting.options)

    def carry_on(saved: Saved[Any]) -> None:
        resume.resume(sitting.game, keeper, sitting.options, saved)
        chosen(True, "")

    def begin_anew() -> None:
        keeper.match = new_match
        chosen(False, resume.pass_over(sitting.game, keeper))

    if not offered:
        if sitting.options.resume:
            sitting.status.warn(resume.NONE_TO_RESUME)
        begin_anew()
    elif sitting.options.resume:
        numbered = [(str(number), saved) for number, saved in enumerate(offered, 1)]
        lines = [f"{key}. {resume.label(saved)}" for key, saved in numbered]
        lines += ["", "Resume which game? Type its number."]
        choices = [Choice(key, key, partial(carry_on, saved)) for key, saved in numbered]
        choices += [Choice("n", "N New game", begin_anew), Choice(keys.ESCAPE, "", begin_anew)]
        sitting.overlays.append(Dialog(sitting, sitting.game.title, lines, choices))
    else:
        keeper.match = offered[0].match  # to be seen behind the question
        question = "Resume this unfinished game?" if keeper.match.unfinished else "Go back to it?"
        lines = [resume.label(offered[0]), "", question]
        yes = partial(carry_on, offered[0])
        confirm(sitting, sitting.game.title, lines, yes, begin_anew, otherwise=begin_anew)
