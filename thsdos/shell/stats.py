"""STATS: the score book."""

from argparse import Namespace
from pathlib import Path

from thsdos.games.yes import stat_file
from thsdos.games.yes.score_book import as_json, score_book
from thsdos.games.yes.stat_reader import read_stat
from thsdos.pc import console
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import decode_lines
from thsdos.shell.drive import Drive, DriveFile


def _file(options: Namespace, name: str | None) -> DriveFile:
    if name is None:
        return DriveFile(options.disk.path(stat_file.NAME))
    # At the A> prompt a name is on drive A:. On a command line it may be any path.
    if not options.at_prompt and Path(name).exists():
        return DriveFile(Path(name))
    return Drive(options).matching(name)[0]


def stats(options: Namespace, name: str | None = None) -> None:
    file = _file(options, name)
    reading = read_stat(decode_lines(file.read()))
    if reading.records or not reading.problems:
        console.page((as_json if options.json else score_book)(reading.records))
    for line, reason in reading.problems:
        console.complain(f"{file.path.name}, line {line}: {reason}")
    if reading.problems and not reading.records:
        raise Refusal(f"{file.path.name} holds no record that can be read")
