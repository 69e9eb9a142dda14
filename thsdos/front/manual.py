"""The players' manuals, which are also the help, so that the two cannot differ."""

import re
from collections.abc import Sequence
from pathlib import Path

from thsdos.pc.folders import MASTER_DISK

PAGE_LINES = 21
COMMON_CHAPTER = "IN EVERY GAME"


def chapter(manual: Path, heading: str) -> str:
    parts = re.split(r"^ *(\S.*)\n *={3,}\n", manual.read_text("ascii"), flags=re.M)
    return parts[parts.index(heading) + 1].strip("\n")


def pages(manual: Path, headings: Sequence[str], most: int = PAGE_LINES) -> list[list[str]]:
    """Whole paragraphs, as many to a page as fit."""
    chapters = [chapter(manual, heading) for heading in headings]
    chapters.append(f"  {COMMON_CHAPTER}\n" + chapter(MASTER_DISK / "THS.DOC", COMMON_CHAPTER))
    result: list[list[str]] = []
    for paragraph in "\n\n".join(chapters).split("\n\n"):
        lines = paragraph.splitlines()
        if result and len(result[-1]) + 1 + len(lines) <= most:
            result[-1] += ["", *lines]
        else:
            result.append(lines)
    return result
