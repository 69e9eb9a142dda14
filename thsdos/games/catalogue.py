"""The games by command. Each is imported only when it is asked for."""

import gc
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from thsdos.engine.match import AnyMatch

GAMES = {
    "yes": ("thsdos.games.yes.game", "Yes"),
    "four": ("thsdos.games.four.game", "Four"),
    "mfour": ("thsdos.games.four.game", "MonoFour"),
    "robin": ("thsdos.games.robin.game", "Robin"),
    "poker": ("thsdos.games.poker.game", "Poker"),
}


def game_type(command: str) -> Any:
    module, name = GAMES[command]
    return getattr(import_module(module), name)


def usual_match(command: str) -> "AnyMatch":
    """The game that the command begins when it is given no flags."""
    from thsdos.front.program import read_flags

    game, options = read_flags(game_type(command), [])
    match: AnyMatch = game.new_match(options)
    return match


def play(command: str, arguments: Sequence[str]) -> int:
    # Collecting rubbish while blessed is imported would only delay the first screen.
    gc.disable()
    try:
        from thsdos.front.program import run_game

        return run_game(game_type(command), arguments)
    finally:
        gc.enable()
