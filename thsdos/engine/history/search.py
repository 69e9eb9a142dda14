"""Choosing among the history's games, by game, player and year."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from thsdos.engine import daily
from thsdos.engine.history.careers import Player, RecordBook, Row, add_up, seated
from thsdos.engine.history.store import History, entries
from thsdos.engine.match import Entry
from thsdos.pc.chance import SEEDS
from thsdos.pc.text import clean

if TYPE_CHECKING:
    from sqlite3 import Connection

_NEWEST_FIRST = "ORDER BY moment DESC, id DESC"
# A game that goes on from a snapshot was reviewed only from there, so its loss is not a game's.
_WHOLE_LOSSES = """CASE WHEN losses IS NOT NULL THEN (
    SELECT losses FROM entries WHERE entries.id = games.id AND NOT instr(entry, '"snapshot": {')
) END"""
# Only a date has eight figures, which spares looking into nearly every entry.
_COUNTS = f"""NOT (length(seed) = 8 AND ranking != '{daily.RANKING}' AND EXISTS (
    SELECT 1 FROM entries WHERE entries.id = games.id AND instr(entry, '"daily": "')
))"""
_BATCH = 500  # entries read at a time, so that a pause in the output locks nobody out


@dataclass
class Search:
    history: History
    game: str | None = None
    player: str | None = None
    year: int | None = None

    def latest(self, limit: int) -> tuple[list[Entry], int]:
        """With how many there are in all."""
        with self.history.reading() as database:
            ids = self._ids(database)
            shown = f"SELECT id FROM games WHERE id IN ({_listed(ids[:limit])}) {_NEWEST_FIRST}"
            return entries(database, shown), len(ids)

    def latest_of_series(self, limit: int) -> list[Entry]:
        """The latest games of RUN FOUR that were played in a match of a set length."""
        with self.history.reading() as database:
            chosen, values = self._chosen(database)
            ids = f"""SELECT id FROM games JOIN entries USING (id) WHERE {chosen} AND +game = 'four'
                AND substr(entry, instr(entry, '"series": {{"games": ') + 20, 1) BETWEEN '2' AND '9'
                {_NEWEST_FIRST} LIMIT ?"""
            return entries(database, ids, *values, limit)

    def records(self) -> dict[tuple[str, str], RecordBook]:
        with self.history.reading() as database:
            chosen, values = self._chosen(database)
            columns = ", ".join(_WHOLE_LOSSES if name == "losses" else name for name in Row._fields)
            query = f"SELECT {columns} FROM games WHERE {chosen} AND {_COUNTS} ORDER BY moment, id"
            return add_up(database.execute(query, values))

    def as_json(self, secret_seeds: Collection[int] = ()) -> Iterator[list[str]]:
        """Batches of objects, newest first, made from the stored text without parsing it."""

        def fields(entry: str, seed: str) -> str:
            is_secret = int(seed) >= SEEDS and int(seed) in secret_seeds
            return (entry.replace(f'": {seed},', '": null,') if is_secret else entry)[1:-1]

        with self.history.reading() as database:
            ids = self._ids(database)
        for start in range(0, len(ids), _BATCH):
            batch = ids[start : start + _BATCH]
            with self.history.reading() as database:
                rows = database.execute(
                    "SELECT id, entry, seed, losses FROM games JOIN entries USING (id)"
                    f" WHERE id IN ({_listed(batch)})"
                )
                objects = {
                    id: f'{{"id": {id}, {fields(entry, seed)}, "losses": {losses or "null"}}}'
                    for id, entry, seed, losses in rows
                }
            if objects:
                yield [objects[id] for id in batch if id in objects]

    def is_wanted(self, player: Player) -> bool:
        """`--player computer` takes in every level."""
        if self.player is None:
            return True
        wanted, *names = (
            clean(text).strip().casefold() for text in (self.player, player.name, str(player))
        )
        return wanted in names

    def _ids(self, database: "Connection") -> list[int]:
        chosen, values = self._chosen(database)
        query = f"SELECT id FROM games WHERE {chosen} {_NEWEST_FIRST}"
        return [id for (id,) in database.execute(query, values)]

    def _chosen(self, database: "Connection") -> tuple[str, list[object]]:
        given = {"+game = ?": self.game, "year = ?": self.year}
        tests = {test: value for test, value in given.items() if value is not None}
        conditions = ["1", *tests]
        if self.player is not None:

            @cache
            def has_player(seats: str) -> bool:
                return any(map(self.is_wanted, seated(json.loads(seats))))

            database.create_function("has_player", 1, has_player)
            conditions.append("has_player(seats)")
        return " AND ".join(conditions), list(tests.values())


def _listed(ids: list[int]) -> str:
    return ",".join(map(str, ids))
