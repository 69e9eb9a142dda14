"""What the A> prompt opens with: the games, and the things that a number starts."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple

from thsdos import __version__
from thsdos.engine.seats import Level, Seat, checked_name
from thsdos.engine.shelves import CURRENT, games_on
from thsdos.front.startup.options import ViewName
from thsdos.games import catalogue
from thsdos.pc.terminal import console
from thsdos.pc.text import listed, shortened
from thsdos.shell.help import game_lines


class Offer(NamedTuple):
    words: str
    game: str
    flags: Callable[[], list[str]] = list
    save: str = ""  # its token


_DAILY = {"poker": "deal", "yes": "game", "four": "puzzle"}
_RIVALS = ("yes", "four")
_MOST_OF_A_KIND = 2  # unfinished games


def offers() -> dict[str, Offer]:
    """By number."""
    rivals = (
        Offer(
            f"Play {game.upper()} against the computer", game, partial(_against_the_computer, game)
        )
        for game in _RIVALS
    )
    daily = (
        Offer(f"Today's {what} of {game.upper()}", game, lambda: ["--daily"])
        for game, what in _DAILY.items()
    )
    return {str(n): offer for n, offer in enumerate([*rivals, *daily, *_to_continue()], 1)}


def _against_the_computer(game: str) -> list[str]:
    from thsdos.front.startup import quick_start

    if not (seats := quick_start.remembered(game)):
        known = (one[0] for one in map(quick_start.remembered, _RIVALS) if one)
        seats = next(known, None) or Seat(_name()), Seat(level=_level(game))
        quick_start.remember(game, seats)
    view = os.environ.get("THSDOS_VIEW") or ViewName.MODERN
    flags = f"--new --computer 2 --level {seats[1].level} --games 1 --view {view}"
    return [*flags.split(), f"--names={seats[0].name.replace(',', '')}"]


def _name() -> str:
    return checked_name(console.prompted_line("Your name, for the history? "))


def _level(game: str) -> Level:
    levels: list[Level] = catalogue.as_typed(game)[0].part("actions", "PLACES").levels
    console.say(f"The levels are {listed(levels, 'and')}. In the game, O changes the level.")
    while True:
        typed = console.prompted_line("Which level, or Enter for normal? ").strip().lower()
        if level := next((one for one in levels if one.startswith(typed or Level.NORMAL)), None):
            return level


def _to_continue() -> Iterator[Offer]:
    """The latest unfinished games of each kind. Only a game that has one is imported."""
    for name in sorted(games_on(CURRENT).intersection(catalogue.GAMES)):
        with closing(catalogue.saves_of(name)) as saves:
            found = saves.unfinished(
                CURRENT, most=_MOST_OF_A_KIND, wanted=lambda one: one.unfinished
            )
        for match in (saved.match for saved in found):
            yield Offer(f"Continue {name.upper()}: {match.description}", name, save=match.token)


def numbered(offered: dict[str, Offer]) -> list[str]:
    return [shortened(f"{number:>3}  {offer.words}", 79) for number, offer in offered.items()]


def welcome(offered: dict[str, Offer]) -> list[str]:
    return [
        f"thsdos {__version__}: five games of 1988. Type a name or a number, and press Enter.",
        "",
        *game_lines(9),
        "",
        *numbered(offered),
        "",
        "TODAY shows everyone's daily results. HELP tells you more. EXIT leaves.",
    ]
