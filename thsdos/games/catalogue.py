"""The games by command. Each is imported only when it is asked for."""

import gc
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from thsdos.engine.saves import Saves
    from thsdos.front.startup.game import AnyGame
    from thsdos.front.startup.options import Options

GAMES = ("yes", "four", "mfour", "robin", "poker")
DAILY = ("poker", "yes", "four")  # those with a game of the day


def game_type(command: str) -> "type[AnyGame]":
    match command:
        case "yes":
            from thsdos.games.yes.game import Yes

            return Yes
        case "four" | "mfour":
            from thsdos.games.four.game import Four, MonoFour

            return Four if command == "four" else MonoFour
        case "robin":
            from thsdos.games.robin.game import Robin

            return Robin
        case "poker":
            from thsdos.games.poker.game import Poker

            return Poker
    raise KeyError(command)


def as_typed(command: str, *flags: str) -> "tuple[AnyGame, Options]":
    from thsdos.front.startup.program import read_flags

    return read_flags(game_type(command), flags)


def saves_of(command: str) -> "Saves[Any]":
    from thsdos.engine.saves import Saves
    from thsdos.pc.terminal import console

    game, options = as_typed(command)
    return Saves(type(game.new_match(options)), game.migrate, console.complain)


def play(command: str, arguments: Sequence[str], listed_save: str | None = None) -> int:
    # Collecting rubbish while blessed is imported would only delay the first screen.
    gc.disable()
    try:
        from thsdos.front.startup.program import run_game

        return run_game(game_type(command), arguments, listed_save)
    finally:
        gc.enable()
