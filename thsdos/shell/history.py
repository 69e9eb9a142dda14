"""HISTORY: the latest games and the players' records."""

import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from thsdos.engine.history.search import Search
from thsdos.engine.history.store import History
from thsdos.engine.keeper import Keeper
from thsdos.engine.shelves import UNFILED, games_on, save_files
from thsdos.front.startup.options import ViewName
from thsdos.games import catalogue
from thsdos.games.four.match import MOST_GAMES
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console
from thsdos.shell.devices import Devices
from thsdos.shell.history_tables import game_lines, match_lines, records
from thsdos.shell.tables import Report, is_aloud, show

LATEST, MATCHES = 10, 5
ALIASES = {"mfour": "four"}
EMPTY = (
    "No game has been finished yet. Play YES, FOUR, ROBIN or POKER to the end,",
    "and it will be listed here, with each player's record.",
)


def whole_history() -> History:
    """With any game that could only be saved, and not filed, when it was played."""
    for name in games_on(UNFILED).intersection(catalogue.GAMES):
        game, options = catalogue.as_typed(name)
        with closing(Keeper(game.new_match(options), game.migrate, console.complain)) as keeper:
            keeper.file_leftovers()
    return History(console.complain, strict=True)


def history(
    _: Devices,
    game: str | None = None,
    *,
    player: str | None,
    year: int | None,
    json: bool,
    forget: int | None,
    view: ViewName | None,
) -> None:
    kept = whole_history()
    search = Search(kept, None if game is None else _filed_as(game), player, year)
    if forget is not None:
        if json or search != Search(kept):
            raise Refusal("Nothing was forgotten: --forget takes a game's ID and nothing else")
        _forget(kept, forget)
    elif not json:
        show(_report(search, is_aloud(view)), is_aloud(view))
    elif console.is_terminal(1):
        console.page(line for lines in _json_blocks(search) for line in lines.splitlines())
    else:
        # Not through the pager, which would spend as long again on looking for control characters.
        sys.stdout.writelines(_json_blocks(search))
        sys.stdout.flush()


def _filed_as(typed: str) -> str:
    name = typed.lower()
    if name not in catalogue.GAMES:
        names = ", ".join(catalogue.GAMES).upper()
        raise Refusal(f"There is no game called {typed}: choose from {names}")
    return ALIASES.get(name, name)


def _secret_seeds() -> set[int]:
    """A game is filed at its first result, when its seed would still tell what is to come."""
    seeds: set[int] = set()
    for name in {game for game, *_ in save_files()}.intersection(catalogue.GAMES):
        if catalogue.game_type(name).secret_seeds:
            with closing(catalogue.saves_of(name)) as saves:
                seeds |= saves.secret_seeds()
    return seeds


def _json_blocks(search: Search) -> Iterator[str]:
    """One array, with a line for each game."""
    batches = search.as_json(_secret_seeds())
    previous = next(batches, [])  # before the bracket, so that a refusal leaves no half of an array
    yield "[\n"
    for batch in batches:
        yield ",\n".join([*previous, ""])
        previous = batch
    yield ",\n".join(previous) + ("\n]\n" if previous else "]\n")


def _report(search: Search, aloud: bool) -> Report:
    latest, count = search.latest(LATEST)
    if not latest:
        if not search.history.latest(catalogue.GAMES):
            return list(EMPTY)
        return ["No game in the history fits that. HISTORY alone shows who has played what."]
    heading = f"THE LATEST {LATEST} OF {count:,} GAMES" if count > LATEST else "GAMES"
    matches = list(islice(match_lines(search.latest_of_series(MATCHES * MOST_GAMES)), MATCHES))
    return [
        heading,
        *game_lines(latest, aloud),
        *(["", "MATCHES OF RUN FOUR", *matches] if matches else []),
        *records(search.records(), search.is_wanted),
    ]


def _forget(kept: History, id: int) -> None:
    console.page(game_lines([kept.entry(id)]))
    if not console.confirm(f"Forget game {id}. Are you sure"):
        raise Refusal(f"Game {id} was not forgotten")
    kept.forget(id)
    console.say(f"Game {id} is forgotten.")
