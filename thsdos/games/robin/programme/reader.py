"""An evening's games in order, from a file as a volunteer writes it."""

import re
from itertools import islice

from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.games.robin.bingo.plan import Programme
from thsdos.games.robin.programme.draft import Draft
from thsdos.games.robin.programme.notice import read_notice
from thsdos.games.robin.programme.spreadsheet import read_spreadsheet
from thsdos.games.robin.programme.text_file import BadLine, numbered_lines, read_file
from thsdos.games.robin.programme.workbook import text_or_table

MOST_LINES = 2000  # other than blank lines and notes


def parse_programme(
    text: str, own: tuple[Pattern, ...] = (), balls: int | None = None, series: str = ""
) -> Programme:
    """`balls` and `series` override the file's own. Raises `Mistakes`, with every one."""
    if not re.search(r"(?im)^[ \t]*game\b", text):
        text = re.sub(r"(?m)^[ \t]*#([0-9]+)\b", r"\1.", text)  # games, then, and not notes
    if len(lines := [*islice(numbered_lines(text), MOST_LINES + 1)]) > MOST_LINES:
        raise BadLine(lines[-1][0], f"a programme may have {MOST_LINES:,} lines at most")
    draft = Draft(own, balls)
    if not read_spreadsheet(text, draft):
        read_notice(lines, draft)
    return draft.finished(series)


def read_programme(
    name: str, own: tuple[Pattern, ...], balls: int | None, series: str
) -> Programme:
    return read_file(name, lambda text: parse_programme(text, own, balls, series), text_or_table)
