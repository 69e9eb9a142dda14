"""What V adds to `STAT`, byte for byte as the original wrote it."""

import re
from collections.abc import Sequence
from pathlib import Path

from thsdos.games.yes.rules import six_totals
from thsdos.games.yes.state import StatRecord
from thsdos.pc.disk import Disk
from thsdos.pc.dos_files import decode_lines, utf16_form
from thsdos.pc.text import dos_text

NAME = "STAT"
SEPARATOR = "  -  "
AFTER_DATE = (":   ", ":  ")  # by player
TEXT_LIMITS = (26, 26, 30)  # two names and the date: the room that the panel has for each
BANNER = re.compile(r"/\*.*\*/")
SCORES_START = re.compile(r"Game *[1-6] *=", re.I)
_SAMPLE = 1 << 16  # bytes, from each end of the file


def record_text(names: Sequence[str], date: str, totals: Sequence[Sequence[int]]) -> str:
    lines = []
    for name, ending, scores in zip(names, AFTER_DATE, totals, strict=True):
        six = six_totals(scores)
        games = [f"Game {number} = {points:4};  " for number, points in enumerate(six, 1)]
        lines += [name + SEPARATOR + date + ending, "".join(games[:3]), "".join(games[3:]), ""]
    return dos_text(lines)


def append_record(
    disk: Disk, names: Sequence[str], date: str, totals: Sequence[Sequence[int]]
) -> Path:
    return disk.append(NAME, record_text(names, date, totals))


def size(disk: Disk) -> int:
    path = disk.path(NAME)
    return path.stat().st_size if path.exists() else 0


def holds(disk: Disk, record: StatRecord, totals: Sequence[Sequence[int]]) -> bool:
    data, text = disk.read(NAME), record_text(record.names, record.date, totals)
    return data.find(text.encode(utf16_form(data) or "utf-8"), record.after) >= 0


def is_foreign(disk: Disk) -> bool:
    """Whether the file that V would add to holds something, but no scores: ask first."""
    try:
        data = disk.read(NAME)
    except OSError:
        return False  # `append_record` will say what is wrong.
    if len(data) > 2 * _SAMPLE:
        # The cut falls on an even byte, for UTF-16.
        data = data[:_SAMPLE] + data[len(data) // 2 * 2 - _SAMPLE :]
    lines = [line for line in map(str.strip, decode_lines(data)) if not BANNER.fullmatch(line)]
    return any(lines) and not any(map(SCORES_START.match, lines))
