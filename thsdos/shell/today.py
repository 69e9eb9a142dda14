"""TODAY: everyone's results in the daily games."""

import json
from collections.abc import Iterator
from contextlib import closing

from thsdos.engine import daily
from thsdos.engine.history.days import DailyResult, Days, tries
from thsdos.front.startup.daily import DailyFlags, in_progress
from thsdos.front.startup.options import ViewName
from thsdos.games import catalogue
from thsdos.pc.terminal import console
from thsdos.pc.text import counted, listed
from thsdos.shell.devices import Devices
from thsdos.shell.history import whole_history
from thsdos.shell.tables import Table, is_aloud, show

_BY_TRIES = "four"  # in which a lower score is better


def today(_: Devices, date: str = "today", *, json: bool, view: ViewName | None) -> None:
    day, history = daily.day_named(date), whole_history()
    games = {game: Days(history, game) for game in catalogue.DAILY}
    if json:
        console.page(_as_json(games, day).splitlines())
    else:
        show(_report(games, day), is_aloud(view))


def _par(command: str, day: int) -> int:
    game, _ = catalogue.as_typed(command)
    assert isinstance(game, DailyFlags)
    return game.par(day)


def _ranked(game: str, days: Days, day: int) -> list[DailyResult]:
    way = 1 if game == _BY_TRIES else -1
    return sorted(days.results(day), key=lambda result: (bool(result.rules), way * result.score))


def _as_json(games: dict[str, Days], day: int) -> str:
    objects = []
    for game, days in games.items():
        results = _ranked(game, days, day)
        par = _par(game, day) if results else None
        objects += [
            {
                "game": game,
                "player": result.player,
                "score": result.score,
                "par": par,
                "date": str(daily.date_of(day)),
                "streak": result.streak,
                "late": result.late,
                "rules": result.rules,
            }
            for result in results
        ]
    return json.dumps(objects, indent=2)


def _report(games: dict[str, Days], day: int) -> Iterator[str | Table]:
    is_today = day == daily.todays_seed()
    yield f"The daily games of {daily.date_of(day):%A %Y-%m-%d}. Par is the computer's score."
    for game, days in games.items():
        par, results = _par(game, day), _ranked(game, days, day)
        scored = tries(par) if game == _BY_TRIES else counted(par, "point")
        flag = "--daily" if is_today else f"--daily {daily.date_of(day)}"
        yield from ("", f"{game.upper()}: par is {scored}. To play: {game} {flag}")
        rows = [(one.player, one.score, one.streak, _remark(one)) for one in results]
        headings = ["PLAYER", "TRIES" if game == _BY_TRIES else "POINTS", "DAYS IN A ROW", ""]
        with closing(catalogue.saves_of(game)) as saves:
            begun = in_progress(saves, day)
        if rows or not begun:
            yield Table(headings, rows) if rows else "  Nobody has played it yet."
        if begun:
            yield f"  In the middle of a try: {listed(begun, 'and')}."
        at_stake = days.streaks_at_stake(day) if is_today else {}
        if waiting := [f"{name} ({counted(n, 'day')})" for name, n in at_stake.items()]:
            yield f"  Still to play, with a streak to keep: {listed(waiting, 'and')}."


def _remark(result: DailyResult) -> str:
    return ", ".join(filter(None, ["late" if result.late else "", result.rules]))
