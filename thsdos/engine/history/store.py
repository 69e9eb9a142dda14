"""Every finished game, whichever folder it was played in.

A game posts to the outbox, which is quick; `collect` moves the outbox into a SQLite file. Until
then nothing here imports sqlite3, which would delay the first screen.
"""

import json
import os
import threading
import weakref
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from thsdos.engine.history.outbox import Outbox
from thsdos.engine.match import Entry
from thsdos.pc import files, folders
from thsdos.pc.refusal import Refusal

if TYPE_CHECKING:
    from sqlite3 import Connection

    from thsdos.engine.history.database import HistoryFile

NAME = "history.sqlite3"

Result = TypeVar("Result")
StatGame = tuple[str, str, str, int, int, int]  # both names, date, game number, both totals


def entries(database: "Connection", ids: str, *values: object) -> list[Entry]:
    """The entries whose ids the query `ids` selects, in its order."""
    found = []
    for (number,) in database.execute(ids, values).fetchall():
        (text,) = database.execute("SELECT entry FROM entries WHERE id = ?", [number]).fetchone()
        found.append(Entry(**json.loads(text), id=number))
    return found


class History:
    """`warn` is called at most once, on whichever thread met the trouble.

    A file that cannot be read then counts as empty, unless `strict` asks for a `Refusal`.
    """

    def __init__(self, warn: Callable[[str], None], strict: bool = False) -> None:
        self.path = folders.data_folder() / NAME
        self._outbox = Outbox(folders.state_folder() / "outbox")
        self._warn, self._strict = warn, strict
        self._warned = threading.Lock()  # taken once, and never given back
        self._preview: tuple[list[str], Connection] | None = None  # with the letters that it holds

    def post(self, entry: Entry) -> None:
        """Refuses, with the cause, if neither the outbox nor the file will take it."""
        self._post("game", vars(entry))

    def withdraw(self, token: str) -> None:
        """The move that ended this game has been taken back. As `post`."""
        self._post("withdrawal", {"token": token})

    def post_stat(
        self, sheet: str, names: Sequence[str], date: str, games: Sequence[tuple[int, int, bool]]
    ) -> None:
        """A record for STAT: both totals of each game, and whether it is finished. As `post`."""
        self._post("stat", {"sheet": sheet, "names": names, "date": date, "games": games})

    def note_review(self, token: str, losses: Sequence[float]) -> None:
        try:
            self._post("review", {"token": token, "losses": losses})
        except Refusal as refusal:
            self._warn_once(f"Cannot add the review to the history: {refusal}")
        self.collect()

    @property
    def exists(self) -> bool:
        return os.path.lexists(self.path) or bool(self._outbox.names())

    def collect(self) -> None:
        if trouble := self._collect():
            self._warn_once(trouble)

    def entry(self, id: int) -> Entry:
        """With nothing to give, this refuses even when not strict."""
        with self.reading() as database:
            found = entries(database, "SELECT id FROM games WHERE id = ?", str(id))
        if not found:
            raise Refusal(f"The history has no game {id}")
        return found[0]

    def latest(self, games: Collection[str]) -> Entry | None:
        # The plus keeps SQLite to the index of dates, where it can stop at the first match.
        among = f"+game IN ({', '.join('?' * len(games))})"
        ids = f"SELECT id FROM games WHERE {among} ORDER BY moment DESC, id DESC LIMIT 1"
        return next(iter(self._entries(ids, *games)), None)

    def best(self, game: str, ranking: str, limit: int) -> list[Entry]:
        """Highest first, and older first on a tie. A seed counts only by its earliest entry."""
        ids = """SELECT id FROM (
                SELECT id, score, moment,
                    row_number() OVER (PARTITION BY seed ORDER BY moment, id) AS try
                FROM games WHERE game = ? AND ranking = ?
            ) WHERE try = 1 ORDER BY score DESC, moment, id LIMIT ?"""
        return self._entries(ids, game, ranking, limit)

    def ranked(self, game: str, ranking: str) -> list[Entry]:
        """Oldest first."""
        ids = "SELECT id FROM games WHERE game = ? AND ranking = ? ORDER BY moment, id"
        return self._entries(ids, game, ranking)

    def latest_seats(self) -> list[tuple[str, int]]:
        """The last hundred line-ups, as JSON, each with its first game. Bingo has none."""
        seats = """SELECT seats, min(id) FROM games WHERE game != 'robin'
            GROUP BY seats ORDER BY max(moment) DESC, max(id) DESC LIMIT 100"""
        return self._read(lambda database: database.execute(seats).fetchall())

    def unfinished_in_stat(self) -> set[StatGame]:
        def query(database: "Connection") -> list[StatGame]:
            keys = database.execute("SELECT key FROM stat_games WHERE NOT finished")
            return [tuple(json.loads(key)) for (key,) in keys]

        return set(self._read(query))

    def saved_again_in_stat(self) -> list[list[StatGame]]:
        """Each game that was saved in more than one form, with its forms in the order of saving."""

        def query(database: "Connection") -> list[list[StatGame]]:
            forms = defaultdict(list)
            if database.execute(
                "SELECT 1 FROM sqlite_master WHERE name = 'stat_sheets'"
            ).fetchone():
                for game, key in database.execute(
                    "SELECT game, key FROM stat_sheets ORDER BY rowid"
                ):
                    forms[game].append(tuple(json.loads(key)))
            return [keys for keys in forms.values() if keys[1:]]

        return self._read(query)

    def forget(self, id: int) -> None:
        with self._file.writing() as database:
            for table in ("games", "entries"):
                database.execute(f"DELETE FROM {table} WHERE id = ?", [id])

    def back_up(self, copy: Path) -> None:
        with self.reading() as database:
            from thsdos.engine.history.database import back_up

            back_up(database, copy)

    @contextmanager
    def reading(self) -> Iterator["Connection"]:
        """The tables, with all that is in the outbox. Refuses if they cannot be read."""
        waiting = self._outbox.names()
        if self._preview and self._preview[0] != waiting:
            self._preview[1].close()
            self._preview = None
        if not self._preview and (trouble := self._collect()):
            self._preview = waiting, self._copy_with_the_outbox()
            self._warn_once(trouble)
        if self._preview:
            with self._file.refusing("read"):
                yield self._preview[1]
        else:
            with self._file.reading() as database:
                yield database

    @cached_property
    def _file(self) -> "HistoryFile":
        try:
            from thsdos.engine.history.database import HistoryFile
        except ImportError:
            raise Refusal("Cannot use the history: this Python was built without sqlite3") from None
        return HistoryFile(self.path)

    def _post(self, kind: str, contents: dict[str, Any]) -> None:
        letter = json.dumps({"kind": kind, "contents": contents}).encode()
        try:
            self._outbox.put(letter)
        except OSError as error:
            try:
                self._file_the_outbox(letter)
            except Refusal:
                raise Refusal(f"{files.cause(error)} ({self._outbox.folder})") from None

    def _file_the_outbox(self, last: bytes | None = None) -> None:
        file = self._file
        from thsdos.engine.history.filing import collect

        collect(self._outbox, file, self._warn_once, last)

    def _collect(self) -> str | None:
        """What kept letters in the outbox, if anything."""
        if not self._outbox.names():
            return None
        try:
            self._file_the_outbox()
        except Refusal as refusal:
            # Whoever held the lock may have filed these letters too.
            return self._with_the_outbox(refusal) if self._outbox.names() else None
        return None

    def _copy_with_the_outbox(self) -> "Connection":
        try:
            copy = self._file.scratch_copy()
            weakref.finalize(self, copy.close)
            from thsdos.engine.history.filing import file_letters

            with self._file.refusing("read"), copy:
                file_letters(self._outbox, copy, self._warn_once)
        except Refusal as refusal:
            raise Refusal(self._with_the_outbox(refusal)) from None
        return copy

    def _with_the_outbox(self, refusal: Refusal) -> str:
        return f"{refusal}. The newest games wait in {self._outbox.folder}"

    def _entries(self, ids: str, *values: object) -> list[Entry]:
        return self._read(lambda database: entries(database, ids, *values))

    def _read(self, query: Callable[["Connection"], list[Result]]) -> list[Result]:
        try:
            with self.reading() as database:
                return query(database)
        except Refusal as refusal:
            if self._strict:
                raise
            self._warn_once(str(refusal))
            return []

    def _warn_once(self, message: str) -> None:
        if self._warned.acquire(blocking=False):
            self._warn(message)
