"""The question at the start: carry on with a saved game, or begin a new one?"""

import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Any

from thsdos.front.keyed.dialogs import Choice, Dialog, confirm
from thsdos.front.keyed.game import Game
from thsdos.front.keyed.saves import ASIDE, CURRENT, KEPT, Saved, Saves

MOST_OFFERED = 9


def offer_saves(game: Game[Any], saves: Saves[Any], chosen: Callable[[bool], None]) -> None:
    """Leave the state to play in `game`, then call `chosen` with whether it was resumed."""
    dos, options, new_state = game.dos, game.options, game.state

    def resume(saved: Saved[Any]) -> None:
        game.state = saved.state
        saves.take(saved)
        if options.resume:
            saves.pass_over()
        chosen(True)

    def begin_anew() -> None:
        game.state = new_state
        kept = f"The unfinished game is kept: {game.command} --resume"
        dos.status.welcome(kept if saves.pass_over() else game.guidance)
        chosen(False)

    def label(saved: Saved[Any]) -> str:
        when = time.strftime("%d %b %H:%M", time.localtime(saved.time))
        return f"{game.describe(saved.state)} ({when})"

    if options.resume:
        offered = list(islice(saves.unfinished(CURRENT, KEPT, ASIDE), MOST_OFFERED))
        if not offered:
            dos.status.warn("There is no unfinished game to resume, so this is a new one.")
            begin_anew()
            return
        numbered = [(str(number), saved) for number, saved in enumerate(offered, 1)]
        lines = [f"{key}. {label(saved)}" for key, saved in numbered]
        lines += ["", "Resume which game? Type its number."]
        choices = [Choice(key, key, partial(resume, saved)) for key, saved in numbered]
        choices.append(Choice("n", "N New game", begin_anew))
        dos.overlays.append(Dialog(dos, game.title, lines, choices))
    elif (
        not options.new
        and options.seed is None
        and (latest := next(saves.unfinished(CURRENT), None))
    ):
        game.state = latest.state
        lines = [label(latest), "", "Resume this unfinished game?"]
        confirm(dos, game.title, lines, partial(resume, latest), begin_anew)
    else:
        begin_anew()
