"""The records of `STAT`, added up by player."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from itertools import chain, islice

from thsdos.engine.history.store import StatGame
from thsdos.engine.seats import told_apart
from thsdos.games.yes.rules import GAMES
from thsdos.games.yes.stat_file import TEXT_LIMITS
from thsdos.games.yes.stat_reader import Record
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted, padded, shortened, width

_NAME_COLUMNS = TEXT_LIMITS[0]
_GAME_NUMBERS = range(1, GAMES + 1)
_COLUMNS = ["one", "other", "date", *(f"{who}{n}" for who in "ab" for n in _GAME_NUMBERS)]
_TABLES = f"""
    PRAGMA cache_size = -16000;
    PRAGMA temp_store = FILE;
    PRAGMA journal_mode = OFF;
    CREATE TABLE players (who PRIMARY KEY, name) WITHOUT ROWID;
    CREATE TABLE records ({", ".join(_COLUMNS)});
"""
_IN_ORDER = f"CREATE INDEX in_order ON records ({', '.join(_COLUMNS)})"
_BY_GAME_NUMBER = " UNION ALL ".join(
    f"""SELECT one, other, count(*) AS played, sum(a > b) AS won, sum(a < b) AS lost,
        max(a) AS best, max(b) AS best_against, sum(a) AS points, sum(b) AS points_against
    FROM (SELECT DISTINCT one, other, date, a{n} AS a, b{n} AS b FROM records WHERE a{n} OR b{n})
    GROUP BY one, other"""
    for n in _GAME_NUMBERS
)
_ADD_UP = f"""
    CREATE TABLE meetings AS
    SELECT one, other, sum(played) AS played, sum(won) AS won, sum(lost) AS lost,
        max(best) AS best, max(best_against) AS best_against,
        sum(points) AS points, sum(points_against) AS points_against
    FROM ({_BY_GAME_NUMBER}) GROUP BY one, other;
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


def score_book(
    records: Iterable[Record],
    unfinished: Iterable[StatGame] = (),
    saved_again: Iterable[Sequence[StatGame]] = (),
) -> Iterator[str]:
    """A game counts once, as V last saved it, and not at all if it is `unfinished`."""
    try:
        # A nameless database is in memory while it is small, and then in a temporary file.
        with closing(sqlite3.connect("")) as book:
            book.executescript(_TABLES)
            _enter(book, iter(records))
            left_out = _leave_out(book, unfinished)
            replaced = _leave_out(book, _earlier_forms(book, saved_again))
            book.executescript(_ADD_UP)
            if book.execute("SELECT 1 FROM careers").fetchone():
                yield from _tables(book)
            else:
                yield f"No games have been {'finished' if left_out else 'played'}."
    except sqlite3.Error as error:
        raise Refusal(f"Cannot add up the scores in the temporary folder: {error}") from None
    if left_out:
        yield from ("", f"Left out: {counted(left_out, 'unfinished game')}.")
    if replaced:
        yield from ("", f"Left out: {counted(replaced, 'result')} that a later save replaced.")


@lru_cache(maxsize=1024)
def _players(names: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    """Each one's key, and the name to show."""
    shown = told_apart([name or f"(Player {seat})" for seat, name in enumerate(names, 1)])
    return tuple((name.casefold(), name) for name in shown)


def _session(names: tuple[str, ...], date: str) -> tuple[str, str, str]:
    (one, _), (other, _) = _players(names)
    return one, other, date.casefold()


def _enter(book: sqlite3.Connection, records: Iterator[Record]) -> None:
    played = (record for record in records if any(map(any, record.scores)))
    while batch := list(islice(played, 500)):
        pairs = dict.fromkeys(record.names for record in batch)
        players = dict.fromkeys(chain.from_iterable(map(_players, pairs)))
        book.executemany("INSERT OR IGNORE INTO players VALUES (?, ?)", players)
        book.executemany(
            f"INSERT INTO records VALUES ({', '.join('?' * len(_COLUMNS))})",
            [(*_session(one.names, one.date), *one.scores[0], *one.scores[1]) for one in batch],
        )
    book.execute(_IN_ORDER)


def _where(game: StatGame) -> tuple[str, tuple[object, ...]]:
    one, other, date, n, *totals = game
    test = f"WHERE (one, other, date, a{n:d}, b{n:d}) = (?, ?, ?, ?, ?)"
    return test, (*_session((one, other), date), *totals)


def _earlier_forms(book: sqlite3.Connection, games: Iterable[Sequence[StatGame]]) -> list[StatGame]:
    """Only a later form in this very file replaces one."""

    def is_there(game: StatGame) -> bool:
        test, values = _where(game)
        return bool(book.execute(f"SELECT 1 FROM records {test}", values).fetchone())

    earlier = []
    for forms in games:
        there = list(filter(is_there, forms))
        earlier += [form for form in there if _where(form) != _where(there[-1])]
    return earlier


def _leave_out(book: sqlite3.Connection, games: Iterable[StatGame]) -> int:
    """Give how many were there. A game with no points counts as not played."""

    def blank(game: StatGame) -> bool:
        (test, values), n = _where(game), game[3]
        return (
            book.execute(f"UPDATE records SET a{n:d} = 0, b{n:d} = 0 {test}", values).rowcount > 0
        )

    return sum(blank(game) for game in games if any(game[4:]))


def _tables(book: sqlite3.Connection) -> Iterator[str]:
    widest = max(width(name) for (name,) in book.execute("SELECT name FROM careers"))
    column = min(_NAME_COLUMNS, max(12, widest))

    def cell(name: str) -> str:
        return padded(shortened(name, column) if widest > column else name, column)

    yield f"{cell('PLAYER')} {'GAMES':>7} {'WINS':>7} {'BEST':>5} {'AVERAGE':>8}"
    careers = book.execute("SELECT * FROM careers ORDER BY won DESC, name")
    for name, played, won, best, points in careers:
        yield f"{cell(name)} {played:7} {won:7} {best:5} {points / played:8.1f}"
    yield ""
    yield f"{cell('HEAD TO HEAD')} {cell('AGAINST')} {'WON':>7} {'LOST':>7} {'TIED':>7}"
    for one, other, won, lost, tied in book.execute(_HEAD_TO_HEAD):
        yield f"{cell(one)} {cell(other)} {won:7} {lost:7} {tied:7}"
