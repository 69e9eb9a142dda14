"""STATS: the score book."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from thsdos.engine.history.store import History
from thsdos.games.yes import stat_file
from thsdos.games.yes.stat_reader import PROBLEMS_KEPT, Problems, Record, read_stat
from thsdos.pc import files
from thsdos.pc.dos_files import read_lines
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console
from thsdos.pc.text import counted
from thsdos.shell.devices import Devices
from thsdos.shell.drive import Drive


def _path(options: Devices, name: str | None) -> Path:
    if name is None:
        return options.disk.path(stat_file.NAME)
    # At the A> prompt a name is on drive A:. On a command line it may be any path.
    if not options.at_prompt and Path(name).exists():
        return Path(name)
    return Drive(options).matching(name)[0].path


def _records(path: Path, problems: Problems) -> Iterator[Record]:
    try:
        with files.opened(path) as file:
            yield from read_stat(read_lines(file), problems)
    except OSError as error:
        if path.exists() or not isinstance(error, FileNotFoundError):
            raise Refusal(f"Cannot read {path.name}: {files.cause(error)}") from None
        raise Refusal(
            f"HISTORY lists every finished game. There is no {path.name}"
            f" in {path.parent.absolute()}: V in YES makes one, and --disk names another folder."
        ) from None


def _as_json(records: Iterable[Record]) -> Iterator[str]:
    """One array, with a line for each record."""
    line = "["
    for number, record in enumerate(records):
        yield line + "," if number else line
        pairs = zip(record.names, record.scores, strict=True)
        players = [{"name": name, "games": scores} for name, scores in pairs]
        line = json.dumps({"line": record.line, "date": record.date, "players": players})
    yield from (line, "]")


def _as_tables(records: Iterable[Record]) -> Iterator[str]:
    try:
        from thsdos.games.yes.score_book import score_book
    except ImportError:
        raise Refusal("This Python was built without sqlite3, so only --json works") from None
    history = History(console.complain)
    return score_book(records, history.unfinished_in_stat(), history.saved_again_in_stat())


def stats(options: Devices, name: str | None = None, *, json: bool) -> None:
    path, problems = _path(options, name), Problems()
    records = _records(path, problems)
    first = list(islice(records, 1))
    if first or not problems.count:
        console.page((_as_json if json else _as_tables)(chain(first, records)))
    for line, reason in problems.first():
        console.complain(f"{path.name}, line {line}: {reason}")
    if problems.count > PROBLEMS_KEPT:
        more = counted(problems.count - PROBLEMS_KEPT, "more line")
        console.complain(f"{path.name}: {more} could not be read")
    if problems.count and not first:
        raise Refusal(f"{path.name} holds no record that can be read")
