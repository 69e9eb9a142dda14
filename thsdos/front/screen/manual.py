"""The players' manuals, which are also the help, so that the two cannot differ."""

import re
from collections.abc import Sequence
from pathlib import Path

from thsdos.pc.folders import MASTER_DISK
from thsdos.pc.text import wrapped

PAGE_LINES = 21
COMMON_CHAPTER = "IN EVERY GAME"


def chapter(manual: Path, heading: str) -> str:
    parts = re.split(r"^ *(\S.*)\n *={3,}\n", manual.read_text("ascii"), flags=re.M)
    return parts[parts.index(heading) + 1].strip("\n")


def _rewrapped(paragraph: str, columns: int) -> list[str]:
    """Prose runs on. Each entry of a table, which is indented further, begins a line."""
    entries: list[str] = []
    in_a_table = False
    for line in paragraph.splitlines():
        is_an_entry = bool(re.match(r" {4}(\d\. |\S.*  \S)", line))
        if is_an_entry or not entries or in_a_table and not line.startswith("   "):
            entries.append("")
            in_a_table = is_an_entry
        entries[-1] += " " + re.sub(" {3,}", "  ", line.strip())
    return [
        f"{'    ' if place and row else '  '}{words}"
        for place, text in enumerate(entries)
        for row, words in enumerate(wrapped(text.strip(), columns - (5 if place else 3)))
    ]


def pages(
    manual: Path, headings: Sequence[str], most: int = PAGE_LINES, columns: int | None = None
) -> list[list[str]]:
    """Whole paragraphs, as many to a page as fit. With `columns`, their lines are broken anew."""
    chapters = [chapter(manual, heading) for heading in headings]
    chapters.append(f"  {COMMON_CHAPTER}\n" + chapter(MASTER_DISK / "THS.DOC", COMMON_CHAPTER))
    result: list[list[str]] = []
    for paragraph in "\n\n".join(chapters).split("\n\n"):
        lines = _rewrapped(paragraph, columns) if columns else paragraph.splitlines()
        if result and len(result[-1]) + 1 + len(lines) <= most:
            result[-1] += ["", *lines]
        else:
            result += [lines[first : first + most] for first in range(0, len(lines), most)]
    return result
