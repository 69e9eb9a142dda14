"""What the A> prompt opens with: the games, and the things that a number starts."""

import os
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from thsdos import __version__
from thsdos.engine.shelves import CURRENT, games_on
from thsdos.front.startup.options import ViewName
from thsdos.games import catalogue
from thsdos.pc.terminal import console
from thsdos.pc.text import shortened
from thsdos.shell.help import game_lines


class Offer(NamedTuple):
    words: str
    command: str


_DAILY = (
    Offer("Today's deal of POKER", "poker --daily"),
    Offer("Today's game of YES", "yes --daily"),
    Offer("Today's puzzle of FOUR", "four --daily"),
)


def offers() -> dict[str, Offer]:
    """By number."""
    view = os.environ.get("THSDOS_VIEW") or ViewName.MODERN
    flags = f"--new --computer 2 --games 1 --view {view}"
    rivals = [
        Offer(f"Play {name.upper()} against the computer", f"{name} {flags}")
        for name in ("yes", "four")
    ]
    return {str(n): offer for n, offer in enumerate([*rivals, *_DAILY, *_to_continue()], 1)}


def _to_continue() -> Iterator[Offer]:
    """The latest unfinished game of each kind. Only a game that has one is imported."""
    for name in sorted(games_on(CURRENT).intersection(catalogue.GAMES)):
        from thsdos.engine.saves import Saves

        game, options = catalogue.as_typed(name)
        with closing(Saves(type(game.new_match(options)), game.migrate, console.complain)) as saves:
            for saved in saves.unfinished(CURRENT, most=1, wanted=lambda match: match.unfinished):
                yield Offer(f"Continue {name.upper()}: {saved.match.description}", name)


def welcome(offered: dict[str, Offer]) -> list[str]:
    return [
        f"thsdos {__version__}: five games of 1988. Type a name or a number, and press Enter.",
        "",
        *game_lines(9),
        "",
        *(shortened(f"  {number}  {offer.words}", 79) for number, offer in offered.items()),
        "",
        "TODAY shows everyone's daily results. HELP tells you more. EXIT leaves.",
    ]
