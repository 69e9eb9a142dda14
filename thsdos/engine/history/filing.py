"""Moving the outbox's letters into the history's tables."""

import json
import sqlite3
from collections.abc import Callable
from datetime import datetime
from itertools import zip_longest
from operator import eq
from typing import Any

from thsdos.engine.history.database import STAT_SHEETS, HistoryFile
from thsdos.engine.history.outbox import Outbox
from thsdos.engine.match import Entry
from thsdos.pc.files import cause

_BAD_LETTER = (ValueError, TypeError, LookupError, OverflowError, RecursionError)

Warn = Callable[[str], None]


def collect(outbox: Outbox, file: HistoryFile, warn: Warn, last: bytes | None = None) -> None:
    """`last` is a letter that the outbox would not take."""
    with file.writing() as database:
        filed = file_letters(outbox, database, warn)
        if last:
            _file_letter(database, last)
    for name in filed:
        outbox.remove(name)


def file_letters(outbox: Outbox, database: sqlite3.Connection, warn: Warn) -> list[str]:
    """Give the names of those that `database` now holds."""
    # A letter outlives its filing by a moment, or by a kill, so the file remembers the last ones,
    # lest an old letter be filed again over a newer.
    known = {name for (name,) in database.execute("SELECT letter FROM collected")}
    filed = []
    for name in outbox.names():
        try:
            if name not in known:
                _file_letter(database, outbox.read(name))
            filed.append(name)
        except FileNotFoundError:
            continue
        except OSError as error:
            warn(f"A game waits to go into the history: {cause(error)} ({outbox.folder / name})")
        except _BAD_LETTER:
            aside = outbox.set_aside(name)
            warn(f"A game could not be added to the history. It is kept as {aside}")
    database.execute("DELETE FROM collected")
    database.executemany("INSERT INTO collected VALUES (?)", zip(filed, strict=True))
    return filed


def _file_letter(database: sqlite3.Connection, data: bytes) -> None:
    letter = json.loads(data)
    _FILERS[letter["kind"]](database, **letter["contents"])


def _columns(entry: Entry) -> dict[str, object]:
    date = datetime.fromisoformat(entry.date)
    texts = [entry.token, entry.game, entry.rules, entry.ranking, *entry.players]
    if not all(isinstance(text, str) for text in texts):
        raise TypeError
    rounds = [scores for scores in entry.rounds or [entry.scores] if scores]
    return {
        "token": entry.token,
        "game": entry.game,
        "rules": entry.rules,
        "moment": date.timestamp(),
        "year": date.year,
        "seed": f"{entry.seed:d}",
        "ranking": entry.ranking,
        "score": int(max(entry.scores, default=0)),
        "seats": json.dumps(list(zip_longest(entry.players, entry.levels[: len(entry.players)]))),
        "rounds": ",".join(
            f"{score:d}"
            for scores in rounds
            if len(scores) == len(entry.players)
            for score in scores
        ),
        "won": None if entry.won is None else bool(entry.won),
    }


def _is_the_same_play(old: Entry, new: Entry) -> bool:
    """As when only the names are new. Moves after a sheet's last finished game do not count."""
    same_moves = all(map(eq, old.moves, new.moves))
    return same_moves and (old.scores, old.rounds) == (new.scores, new.rounds)


def file_game(database: sqlite3.Connection, **fields: Any) -> None:
    entry = Entry(**fields)
    id, losses, old = database.execute(
        "SELECT id, losses, entry FROM games JOIN entries USING (id) WHERE token = ?", [entry.token]
    ).fetchone() or (None, None, None)
    if old and _is_the_same_play(before := Entry(**json.loads(old)), entry):
        entry.date = before.date
    else:
        losses = None
    columns = _columns(entry) | {"id": id, "losses": losses}
    row = database.execute(
        f"REPLACE INTO games ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})",
        list(columns.values()),
    )
    kept = {name: value for name, value in vars(entry).items() if name != "id"}
    database.execute("REPLACE INTO entries VALUES (?, ?)", [row.lastrowid, json.dumps(kept)])


def _withdraw_game(database: sqlite3.Connection, token: str) -> None:
    ids = "SELECT id FROM games WHERE token = ?"
    for table in ("entries", "games"):
        database.execute(f"DELETE FROM {table} WHERE id IN ({ids})", [str(token)])


def _file_stat(
    database: sqlite3.Connection,
    names: list[str],
    date: str,
    games: list[list[int]],
    sheet: str = "",
) -> None:
    first, second, day = (str.strip(text) for text in (*names, date))
    rows = [
        (json.dumps([first, second, day, number, int(total1), int(total2)]), bool(finished))
        for number, (total1, total2, finished) in enumerate(games, 1)
    ]
    database.executemany(
        "INSERT INTO stat_games VALUES (?, ?)"
        " ON CONFLICT (key) DO UPDATE SET finished = finished OR excluded.finished",
        rows,
    )
    if sheet:
        database.execute(STAT_SHEETS)
        whole = [(f"{sheet} {n}", key) for n, (key, finished) in enumerate(rows, 1) if finished]
        database.executemany("REPLACE INTO stat_sheets VALUES (?, ?)", whole)


def _file_review(database: sqlite3.Connection, token: str, losses: list[float]) -> None:
    text = json.dumps([float(loss) for loss in losses], allow_nan=False)
    database.execute("UPDATE games SET losses = ? WHERE token = ?", [text, str(token)])


_FILERS: dict[str, Callable[..., None]] = {
    "game": file_game,
    "withdrawal": _withdraw_game,
    "stat": _file_stat,
    "review": _file_review,
}
