"""The records of `STAT`, added up by player."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice

from thsdos.engine.history import StatGame
from thsdos.engine.seats import told_apart
from thsdos.games.yes.stat_file import TEXT_LIMITS
from thsdos.games.yes.stat_reader import Record
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted, padded, shortened, width

_NAME_COLUMNS = TEXT_LIMITS[0]
_TABLES = """
    PRAGMA cache_size = -16000;
    PRAGMA temp_store = FILE;
    CREATE TABLE players (who PRIMARY KEY, name) WITHOUT ROWID;
    CREATE TABLE games (
        one, other, date, number, scored, conceded,
        PRIMARY KEY (one, other, date, number, scored, conceded)
    ) WITHOUT ROWID;
"""
_ADD_UP = """
    CREATE TABLE meetings AS
    SELECT one, other, count(*) AS played, sum(scored > conceded) AS won,
        sum(scored < conceded) AS lost, max(scored) AS best, max(conceded) AS best_against,
        sum(scored) AS points, sum(conceded) AS points_against
    FROM games GROUP BY one, other;
    CREATE TABLE careers AS
    SELECT name, sum(played) AS played, sum(won) AS won, max(best), sum(points)
    FROM (
        SELECT one AS who, played, won, best, points FROM meetings
        UNION ALL SELECT other, played, lost, best_against, points_against FROM meetings
    ) JOIN players USING (who) GROUP BY who;
"""
_HEAD_TO_HEAD = """
    SELECT a.name, b.name, sum(won), sum(lost), sum(played - won - lost)
    FROM (
        SELECT one, other, played, won, lost FROM meetings WHERE one <= other
        UNION ALL SELECT other, one, played, lost, won FROM meetings WHERE one > other
    ) JOIN players AS a ON a.who = one JOIN players AS b ON b.who = other
    GROUP BY one, other ORDER BY one, other
"""


def score_book(records: Iterable[Record], unfinished: Iterable[StatGame] = ()) -> Iterator[str]:
    """A game counts once, however many times V saved it, and not at all if it is `unfinished`."""
    try:
        # A nameless database is in memory while it is small, and then in a temporary file.
        with closing(sqlite3.connect("")) as book:
            book.executescript(_TABLES)
            _enter(book, iter(records))
            left_out = _leave_out(book, unfinished)
            book.executescript(_ADD_UP)
            if book.execute("SELECT 1 FROM careers").fetchone():
                yield from _tables(book)
            else:
                yield f"No games have been {'finished' if left_out else 'played'}."
    except sqlite3.Error as error:
        raise Refusal(f"Cannot add up the scores in the temporary folder: {error}") from None
    if left_out:
        yield from ("", f"Left out: {counted(left_out, 'unfinished game')}.")


def _shown(names: Sequence[str]) -> list[str]:
    return told_apart([name or f"(Player {seat})" for seat, name in enumerate(names, 1)])


def _sitting(names: Sequence[str], date: str) -> tuple[str, ...]:
    return tuple(text.casefold() for text in (*_shown(names), date))


def _enter(book: sqlite3.Connection, records: Iterator[Record]) -> None:
    while batch := list(islice(records, 500)):
        players: list[tuple[str, str]] = []
        games = []
        for record in batch:
            sitting = _sitting(record.names, record.date)
            totals = enumerate(zip(*record.scores, strict=True), 1)
            if played := [(*sitting, number, *pair) for number, pair in totals if any(pair)]:
                games += played
                players += zip(sitting, _shown(record.names), strict=False)
        book.executemany("INSERT OR IGNORE INTO players VALUES (?, ?)", dict.fromkeys(players))
        book.executemany("INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, ?)", games)


def _leave_out(book: sqlite3.Connection, games: Iterable[StatGame]) -> int:
    return book.executemany(
        "DELETE FROM games WHERE (one, other, date, number, scored, conceded) = (?, ?, ?, ?, ?, ?)",
        ((*_sitting(game[:2], game[2]), *game[3:]) for game in games),
    ).rowcount


def _tables(book: sqlite3.Connection) -> Iterator[str]:
    widest = max(width(name) for (name,) in book.execute("SELECT name FROM careers"))
    column = min(_NAME_COLUMNS, max(12, widest))

    def cell(name: str) -> str:
        return padded(shortened(name, column), column)

    yield f"{cell('PLAYER')} {'GAMES':>7} {'WINS':>7} {'BEST':>5} {'AVERAGE':>8}"
    careers = book.execute("SELECT * FROM careers ORDER BY won DESC, name")
    for name, played, won, best, points in careers:
        yield f"{cell(name)} {played:7} {won:7} {best:5} {points / played:8.1f}"
    yield ""
    yield f"{cell('HEAD TO HEAD')} {cell('AGAINST')} {'WON':>7} {'LOST':>7} {'TIED':>7}"
    for one, other, won, lost, tied in book.execute(_HEAD_TO_HEAD):
        yield f"{cell(one)} {cell(other)} {won:7} {lost:7} {tied:7}"
