"""The games by command. Each is imported only when it is asked for."""

import gc
from collections.abc import Sequence
from importlib import import_module

GAMES = {
    "yes": ("thsdos.games.yes.play", "Yes"),
    "four": ("thsdos.games.four.play", "Four"),
    "mfour": ("thsdos.games.four.play", "MonoFour"),
    "robin": ("thsdos.games.robin.play", "Robin"),
    "poker": ("thsdos.games.poker.play", "Poker"),
}


def play(command: str, arguments: Sequence[str]) -> int:
    # Collecting rubbish while blessed is imported would only delay the first screen.
    gc.disable()
    try:
        from thsdos.front.program import run_game

        module, name = GAMES[command]
        return run_game(getattr(import_module(module), name), arguments)
    finally:
        gc.enable()
