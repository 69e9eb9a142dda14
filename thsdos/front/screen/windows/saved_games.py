"""The question at the start: carry on with a saved game, or begin a new one?"""

from collections.abc import Callable
from functools import partial
from typing import Any

from thsdos.engine.saves import Saved
from thsdos.front.screen.session import AnyScreenSession
from thsdos.front.screen.windows.dialogs import Choice, Dialog, confirm
from thsdos.front.session.session import Task
from thsdos.front.startup import resume
from thsdos.pc import keys


def offer_saves(session: AnyScreenSession, chosen: Callable[[bool, str], None]) -> None:
    """Give the keeper the game to play. `chosen` is told if it was resumed, and any notice."""
    keeper = session.keeper
    keeper.file_leftovers()
    new_match, offered = keeper.match, resume.saves_to_offer(keeper, session.options)

    def carry_on(saved: Saved[Any]) -> None:
        resume.resume(session.game, keeper, session.options, saved)
        chosen(True, "")

    def begin_anew() -> None:
        keeper.match = new_match
        chosen(False, resume.pass_over(session.game, keeper, session.options))

    def also(task: Task) -> list[Choice]:
        return [Choice(key, "", task) for key in (keys.ENTER, keys.SPACE)]

    if listed := resume.listed(keeper, session.options):
        carry_on(listed)
    elif not offered:
        if session.options.resume:
            session.status.warn(resume.NONE_TO_RESUME)
        begin_anew()
    elif session.options.resume:
        numbered = [(str(number), saved) for number, saved in enumerate(offered, 1)]
        lines = [f"{key}. {resume.label(saved)}" for key, saved in numbered]
        lines += ["", "Resume which game? Type its number."]
        choices = [Choice(key, key, partial(carry_on, saved)) for key, saved in numbered]
        choices += [Choice("n", "N New game", begin_anew), Choice(keys.ESCAPE, "", begin_anew)]
        choices += also(partial(carry_on, offered[0]))
        session.windows.append(Dialog(session, session.game.title, lines, choices))
    else:
        keeper.match = offered[0].match  # to be seen behind the question
        question = "Resume this unfinished game?" if keeper.match.unfinished else "Go back to it?"
        lines = [resume.label(offered[0]), "", question]
        yes = partial(carry_on, offered[0])
        confirm(session, session.game.title, lines, yes, begin_anew, None, others=also(yes))
