"""Adding a sheet's totals to STAT, from any view."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from thsdos.engine.keeper import Keeper
from thsdos.games.yes import stat_file
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.state import StatRecord
from thsdos.games.yes.wording import numbered
from thsdos.pc.disk import Disk
from thsdos.pc.refusal import Refusal


class Heading(NamedTuple):
    names: Sequence[str]
    date: str


def usual_heading(match: YesMatch) -> Heading:
    return Heading(match.names, time.strftime("%Y-%m-%d"))


def unfinished_notice(match: YesMatch) -> str:
    games = match.position.half_played_games
    return f"Unfinished, so STATS will leave it out: {numbered(games)}." if games else ""


def unsaved_notice(match: YesMatch) -> str:
    games = [
        game for game in match.position.finished_games if game not in match.state.games_in_stat
    ]
    return f"Finished, but not yet in STAT: {numbered(games)}." if games and match.fits_stat else ""


def foreign_notice(disk: Disk) -> str:
    if not stat_file.is_foreign(disk):
        return ""
    return f"{disk.path(stat_file.NAME)} does not look like a file of scores."


def save_totals(keeper: Keeper[YesMatch], disk: Disk, names: Sequence[str], date: str) -> str:
    """Say what was done. Raises OSError."""
    match = keeper.match
    position, state = match.position, match.state
    record, history_knows = state.saving, True
    if record and stat_file.holds(disk, record, position.scored):
        names, done = record.names, "The totals were already saved"
    else:
        history_knows = _tell_the_history(keeper, names, date)
        state.saving = StatRecord(tuple(names), date, stat_file.size(disk))
        keeper.record()
        stat_file.append_record(disk, names, date, position.scored)
        done = "Totals saved"
    state.saving, state.in_stat, state.games_in_stat = None, True, position.finished_games
    state.totalled, state.step = position.sheets, None
    match.seats = tuple(
        replace(seat, name=name.strip()) if name.strip() not in ("", usual) else seat
        for seat, name, usual in zip(match.seats, names, match.names, strict=True)
    )
    done += f" in {disk.path(stat_file.NAME)}"
    if not (half_played := position.half_played_games):
        return f"{done}."
    if history_knows:
        return f"{done}, {numbered(half_played)} unfinished."
    return f"{done}. With no history to tell it, STATS counts {numbered(half_played)}."


def _tell_the_history(keeper: Keeper[YesMatch], names: Sequence[str], date: str) -> bool:
    """Before STAT is written, so that no unfinished game in it ever passes for a whole one."""
    position = keeper.match.position
    games = [
        (first, second, game in position.finished_games)
        for game, (first, second) in enumerate(zip(*position.scored, strict=True))
    ]
    try:
        keeper.history.post_stat(keeper.match.token, names, date, games)
    except Refusal:
        return False
    keeper.collect()
    return True
