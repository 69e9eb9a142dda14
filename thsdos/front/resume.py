"""Which game to play: a saved one, or the new one that is on the table?"""

import time
from itertools import islice
from typing import Any

from thsdos.engine.saves import ASIDE, CURRENT, KEPT, Saved
from thsdos.engine.table import Table
from thsdos.front.game import AnyGame
from thsdos.front.options import Options

MOST_OFFERED = 9
NONE_TO_RESUME = "There is no unfinished game to resume, so this is a new one."


def saves_to_offer(table: Table[Any], options: Options) -> list[Saved[Any]]:
    """Newest first."""
    if options.resume:
        return list(islice(table.saves.unfinished(CURRENT, KEPT, ASIDE), MOST_OFFERED))
    return [] if options.new else list(islice(table.saves.unfinished(CURRENT), 1))


def label(saved: Saved[Any]) -> str:
    return f"{saved.match.description} ({time.strftime('%d %b %H:%M', time.localtime(saved.time))})"


def resume(game: AnyGame, table: Table[Any], options: Options, saved: Saved[Any]) -> None:
    table.resume(saved)
    game.adjust(saved.match)
    if options.resume:
        table.saves.pass_over(saved.match)


def kept_notice(game: AnyGame) -> str:
    return f"The unfinished game is kept: {game.command} --resume"
