"""`poker.sco`: the ten best scores, as fixed-column DOS text. See docs/files.md."""

import re
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import NamedTuple

from thsdos.pc import files, shared_files
from thsdos.pc.disk import Disk
from thsdos.pc.dos_files import decode_lines
from thsdos.pc.text import dos_text, padded

NAME = "poker.sco"
NAME_LIMIT = 20
PLACES = 10
SIZE_LIMIT = files.MEGABYTE
TITLE = "POKER SOLITAIRE TOP TEN"
HEADING = f" #  {'NAME':{NAME_LIMIT}}  SCORE  DATE{'SEED':>18}"
_PLACE_AND_NAME = r" *[0-9]{1,2}\.?(?: (.*))?"
_FIGURES = r"(-?[0-9]{1,4}) ([0-9]{4}-[0-9]{2}-[0-9]{2}) ([0-9]{1,10})"
_LONGEST_NAME = 200


class HighScore(NamedTuple):
    name: str
    score: int
    date: str
    seed: int


def row(place: int, entry: HighScore) -> str:
    name = padded(entry.name, NAME_LIMIT)
    return f"{place:2}  {name}  {entry.score:5}  {entry.date}  {entry.seed:10}"


def qualifies(entries: list[HighScore], score: int) -> bool:
    return len(entries) < PLACES or score > entries[PLACES - 1].score


def _ranked(entries: list[HighScore]) -> list[HighScore]:
    return sorted(entries, key=lambda entry: -entry.score)[:PLACES]


def _squeezed(line: str) -> str:
    return line.replace(" ", "").upper()


def _entry(line: str) -> HighScore | None:
    start, *figures = line.rsplit(maxsplit=3) or [""]
    named, found = re.fullmatch(_PLACE_AND_NAME, start), re.fullmatch(_FIGURES, " ".join(figures))
    if not named or not found or len(name := (named[1] or "").strip()) > _LONGEST_NAME:
        return None
    return HighScore(name, int(found[1]), found[2], int(found[3]))


def _rows(data: bytes) -> dict[int, HighScore | None]:
    """By line number, with None for a line that is no row of ours."""
    return {
        # Where `cat` has joined two tables, the second title can be on the end of a row.
        number: _entry(line.strip().removesuffix(TITLE))
        for number, line in enumerate(decode_lines(data), 1)
        if _squeezed(line) not in ("", _squeezed(TITLE), _squeezed(HEADING))
    }


def _parse(data: bytes) -> list[HighScore] | None:
    entries = _rows(data).values()
    is_binary = data.strip(b"\xef\xbb\xbf\x1a \t\r\n") and not any(decode_lines(data))
    if is_binary or None in entries:
        return None
    return _ranked(list(dict.fromkeys(filter(None, entries))))


class TopTen:
    def __init__(self, disk: Disk, warn: Callable[[str], None]) -> None:
        self._disk, self._warn = disk, warn

    def read(self) -> list[HighScore]:
        """Empty if the file cannot be read; `prepare` and `add` are where that is reported."""
        try:
            return self._read() or []
        except OSError:
            return []

    def prepare(self) -> None:
        """See that there is a table that can be written, or warn that there is not."""
        try:
            if self._read() is None or not self._disk.path(NAME).exists():
                self._update([])
            shared_files.require_changeable(self._disk.path(NAME))
        except OSError as error:
            self._warn(f"{NAME}: {files.cause(error)}. You can play all the same.")

    def add(self, entry: HighScore) -> list[HighScore]:
        """A deal that is in the table already keeps the entry that it has."""
        return self._update([entry])

    def _read(self) -> list[HighScore] | None:
        try:
            return _parse(self._disk.read(NAME, SIZE_LIMIT))
        except files.TooLarge:
            return None

    def _update(self, new: list[HighScore]) -> list[HighScore]:
        with self._disk.updating(NAME) as path:
            entries = self._read()
            if entries is None:
                self._set_aside(path)
            entries = entries or []
            entered = {entry.seed for entry in entries}
            entries = _ranked(entries + [entry for entry in new if entry.seed not in entered])
            rows = [row(place, entry) for place, entry in enumerate(entries, 1)]
            table = dos_text([TITLE, HEADING, *rows]).encode()
            shared_files.change(path, self._disk.read(NAME), table)
        return entries

    def _set_aside(self, path: Path) -> None:
        files.require_writable(path)
        why = "is over 1 MB"
        if path.stat().st_size <= SIZE_LIMIT:
            bad = (number for number, entry in _rows(files.read(path)).items() if not entry)
            why = f"is not in our form at line {next(bad, 1)}"
        names = (path.with_name(f"{path.name}.{number}") for number in count(1))
        aside = next(name for name in names if not self._disk.path(name.name).exists())
        files.rename(path, aside)
        self._warn(f"{path.name} {why}. It is kept as {aside.name}.")
