"""The history's SQLite file: its tables, and opening it without ever harming it."""

import errno
import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from thsdos.pc import files, system
from thsdos.pc.refusal import Refusal

VERSION = 1
APPLICATION = int.from_bytes(b"THSD", "big")
LOCK_WAIT = 3.0  # seconds
LOCK_WAIT_AGAIN = 0.1  # once a whole wait has been in vain
# Searching a larger file for damage would keep other writers waiting too long.
CHECKED_SIZE = 16 * files.MEGABYTE
_COPY_IN_MEMORY = 64 * files.MEGABYTE

# `games` repeats what is searched and summed, so that no search has to wade through the moves.
_TABLES = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        token TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        rules TEXT NOT NULL,
        moment REAL NOT NULL, -- seconds since 1970
        year INTEGER NOT NULL, -- where it was played
        seed TEXT NOT NULL,
        ranking TEXT NOT NULL,
        score INTEGER NOT NULL, -- the highest
        seats TEXT NOT NULL, -- JSON: [name, level] for each player
        rounds TEXT NOT NULL, -- each player's score in each round, between commas
        won INTEGER,
        losses TEXT -- JSON: a number for each player, once reviewed
    )""",
    "CREATE INDEX games_by_date ON games (moment)",
    "CREATE INDEX games_by_ranking ON games (game, ranking, moment)",
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, entry TEXT NOT NULL)",
    "CREATE TABLE stat_games (key TEXT PRIMARY KEY, finished INTEGER NOT NULL)",
    "CREATE TABLE collected (letter TEXT PRIMARY KEY)",
    f"PRAGMA application_id = {APPLICATION}",
    f"PRAGMA user_version = {VERSION}",
)
# Which game of which sheet each key of `stat_games` is. A history may lack it.
STAT_SHEETS = "CREATE TABLE IF NOT EXISTS stat_sheets (game TEXT, key TEXT, UNIQUE (game, key))"

LOCKED = "another program has locked it"
DAMAGED = "it is damaged"
# Python 3.10 gives SQLite's errors only as text.
_CAUSES = {
    "locked": LOCKED,
    "readonly": files.WRITE_PROTECTED,
    "is full": "disk full",
    "unable to open": "it cannot be opened",
    "I/O error": "the disk failed or is full",
    "malformed": DAMAGED,
    "not a database": DAMAGED,
    "no such table": DAMAGED,
    "no such column": DAMAGED,
}


def _create_tables(database: sqlite3.Connection) -> None:
    for statement in _TABLES:
        database.execute(statement)


def _has_tables(database: sqlite3.Connection) -> bool:
    (application,) = database.execute("PRAGMA application_id").fetchone()
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise OSError(None, "a newer thsdos wrote it")
    if (application, version) == (APPLICATION, VERSION):
        return True
    if database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise OSError(None, "it is not a history of these games")
    return False


class HistoryFile:
    """Whatever goes wrong with the file or its contents comes out as a `Refusal`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._wait = LOCK_WAIT

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent view. A file that is not there yet reads as empty, and is not made."""
        with self.refusing("read"):
            if self._size():
                # SQLite reports a disk with no locks as a file that someone else has locked.
                with self._connection("rw" if self._can_lock else "ro&nolock=1") as database:
                    database.execute("BEGIN")
                    if _has_tables(database):
                        yield database
                        return
            with closing(sqlite3.connect(":memory:")) as database:
                _create_tables(database)
                yield database

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction."""
        with self.refusing("write"):
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            files.require_writable(self.path)
            if not self._can_lock:
                raise OSError(errno.ENOLCK, "")
            size = self._size()
            with self._connection("rwc") as database:
                database.execute("BEGIN IMMEDIATE")
                if not _has_tables(database):
                    _create_tables(database)
                elif size < CHECKED_SIZE:
                    _require_sound(database)
                yield database
                database.execute("COMMIT")

    def scratch_copy(self) -> sqlite3.Connection:
        """To write in when the file cannot be written. It is in memory unless it is large."""
        with self.reading() as database, ExitStack() as on_failure:
            copy = sqlite3.connect("", check_same_thread=False)
            on_failure.callback(copy.close)
            copy.execute(f"PRAGMA cache_size = -{_COPY_IN_MEMORY // 1024}")
            database.backup(copy)
            on_failure.pop_all()
        return copy

    @cached_property
    def _can_lock(self) -> bool:
        return system.locks.allows_locks(self.path)

    def _size(self) -> int:
        if not self.path.exists():
            return 0
        if not self.path.is_file():
            raise OSError(None, "not an ordinary file")
        size = self.path.stat().st_size
        if size == 1:  # SQLite takes a file of one byte for an empty one, and would write over it
            raise OSError(None, DAMAGED)
        return size

    def _connection(self, mode: str) -> AbstractContextManager[sqlite3.Connection]:
        return _opened(self.path, mode, self._wait)

    @contextmanager
    def refusing(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, ValueError, TypeError, LookupError) as error:
            cause = _cause(error)
            if cause == LOCKED:
                self._wait = LOCK_WAIT_AGAIN
            raise Refusal(f"Cannot {verb} the history: {cause} ({self.path})") from None


def back_up(database: sqlite3.Connection, copy: Path) -> None:
    """All or nothing: a damaged history never takes the place of an earlier backup."""
    _require_sound(database)
    try:
        with files.replacing(copy) as draft, _opened(draft, "rw&nolock=1") as target:
            database.backup(target)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"Cannot write {copy}: {_cause(error)}") from None


def _opened(path: Path, mode: str, wait: float = 0) -> AbstractContextManager[sqlite3.Connection]:
    # With every slash escaped, SQLite cannot take the server of a network folder for a host.
    address = f"file:{quote(os.fsencode(os.path.abspath(path)), safe='')}?mode={mode}"
    return closing(sqlite3.connect(address, timeout=wait, isolation_level=None, uri=True))


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return files.cause(error)
    if isinstance(error, json.JSONDecodeError | UnicodeDecodeError):
        return DAMAGED
    if not isinstance(error, sqlite3.Error):
        return f"unexpected {error!r}"
    known = (ours for its, ours in _CAUSES.items() if its in str(error))
    return next(known, f"SQLite says: {error}")


def _require_sound(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise OSError(None, DAMAGED)
