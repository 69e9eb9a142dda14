"""Adding a sheet's totals to STAT, from any view."""

import time
from collections.abc import Sequence
from dataclasses import replace

from thsdos.engine.table import Table
from thsdos.games.yes import stat_file
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.results import numbered
from thsdos.pc.disk import Disk
from thsdos.pc.refusal import Refusal


def today() -> str:
    return time.strftime("%Y-%m-%d")


def require_two_players(match: YesMatch) -> None:
    if not match.fits_stat:
        raise Refusal("STAT holds two players, so this sheet is kept in the history only.")


def unfinished_notice(match: YesMatch) -> str:
    games = match.position.half_played_games
    return f"Unfinished, so STATS will leave it out: {numbered(games)}." if games else ""


def unsaved_notice(match: YesMatch) -> str:
    games = [
        game for game in match.position.finished_games if game not in match.notes.games_in_stat
    ]
    return f"Finished, but not yet in STAT: {numbered(games)}." if games and match.fits_stat else ""


def foreign_notice(disk: Disk) -> str:
    if not stat_file.is_foreign(disk):
        return ""
    return f"{disk.path(stat_file.NAME)} does not look like a file of scores."


def save_totals(table: Table[YesMatch], disk: Disk, names: Sequence[str], date: str) -> str:
    """Say what was done. Raises OSError."""
    match = table.match
    position, notes = match.position, match.notes
    path = stat_file.append_record(disk, names, date, position.totals)
    notes.in_stat, notes.games_in_stat = True, position.finished_games
    notes.totalled = position.sheets
    match.seats = tuple(
        replace(seat, name=name.strip()) if name.strip() not in ("", usual) else seat
        for seat, name, usual in zip(match.seats, names, match.names, strict=True)
    )
    games = [
        (first, second, game in notes.games_in_stat)
        for game, (first, second) in enumerate(zip(*position.totals, strict=True))
    ]
    table.history.post_stat(names, date, games)
    table.collect()
    half_played = position.half_played_games
    unfinished = f", {numbered(half_played)} unfinished" if half_played else ""
    return f"Totals saved in {path}{unfinished}."
