"""Printouts as a PDF: tables four to a page, text as a typewriter would set it."""

import io
import os
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import NamedTuple

from thsdos.pc.extras import require_extra
from thsdos.pc.printout import PAGE_COLUMNS, PAGE_LINES, Printout, Table, pages

require_extra("pdf", "reportlab", "Printing to a PDF")

from reportlab.lib.pagesizes import A4, LETTER  # noqa: E402
from reportlab.pdfbase.pdfmetrics import registerFont  # noqa: E402
from reportlab.pdfbase.ttfonts import TTFError, TTFont  # noqa: E402
from reportlab.pdfgen.canvas import Canvas  # noqa: E402

MARGIN = 24  # points, round each table
_COURIER_HAS = bytes(range(32, 256)).decode("cp1252", "ignore")
_SYSTEM_FONTS = (
    "DejaVuSansMono.ttf",
    "LiberationMono-Regular.ttf",
    "NotoSansMono-Regular.ttf",
    "/System/Library/Fonts/Menlo.ttc",
    "/System/Library/Fonts/Supplemental/Courier New.ttf",
)
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE")


class Typeface(NamedTuple):
    name: str
    lacks: list[str]


@cache
def _system_font(file: str) -> Container[str]:
    """The characters that it has: none, if it is not installed."""
    with suppress(TTFError, OSError):
        registerFont(font := TTFont(file, file))
        return set(map(chr, font.face.charToGlyph))
    return ()


def _fonts() -> Iterator[tuple[str, Container[str]]]:
    yield "Courier", _COURIER_HAS
    yield from ((file, _system_font(file)) for file in _SYSTEM_FONTS)


def typeface(text: str) -> Typeface:
    """Courier if it has every letter, and otherwise the font of this system that has the most."""
    needed, tried = sorted(filter(str.isprintable, set(text))), []
    for name, has in _fonts():
        tried.append(Typeface(name, [char for char in needed if char not in has]))
        if not tried[-1].lacks:
            break
    return min(tried, key=lambda face: len(face.lacks))


def _local_paper() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    country = re.search(r"_([A-Z]{2})", next(filter(None, names), ""))
    return "a4" if country and country[1] not in _LETTER_COUNTRIES else "letter"


def render(printouts: list[Printout], paper: str | None) -> bytes:
    size = A4 if (paper or _local_paper()) == "a4" else LETTER
    result = io.BytesIO()
    canvas = Canvas(result, pagesize=size)
    canvas.setTitle(printouts[0].title)
    for has_tables, run in groupby(printouts, lambda printout: bool(printout.tables)):
        if has_tables:
            _table_pages(canvas, size, [table for printout in run for table in printout.tables])
        else:
            for printout in run:
                _text_pages(canvas, size, printout.text)
    canvas.save()
    return result.getvalue()


def _text_pages(canvas: Canvas, size: tuple[float, float], text: str) -> None:
    face = typeface(text)
    for lines in pages(text.translate(dict.fromkeys(map(ord, face.lacks), "?"))):
        page = canvas.beginText((size[0] - PAGE_COLUMNS * 6) / 2, (size[1] + PAGE_LINES * 11) / 2)
        page.setFont(face.name, 10, 11)
        page.textLines(lines, trim=0)
        canvas.drawText(page)
        canvas.showPage()


def _table_pages(canvas: Canvas, size: tuple[float, float], tables: list[Table]) -> None:
    width, height = size[0] / 2, size[1] / 2
    for first in range(0, len(tables), 4):
        for place, table in enumerate(tables[first : first + 4]):
            canvas.saveState()
            canvas.translate(place % 2 * width + MARGIN, (1 - place // 2) * height + MARGIN)
            _draw_table(canvas, table, width - 2 * MARGIN, height - 2 * MARGIN)
            canvas.restoreState()
        canvas.setStrokeGray(0.7)
        canvas.setDash(3, 5)
        canvas.lines([(width, 0, width, size[1]), (0, height, size[0], height)])
        canvas.showPage()


def _draw_table(canvas: Canvas, table: Table, width: float, height: float) -> None:
    caption_height = 22
    rows = [table.heads, *table.rows]
    across, down = width / len(table.heads), (height - caption_height) / len(rows)
    top = height - caption_height
    canvas.setFont("Helvetica-Bold", 15)
    canvas.drawCentredString(width / 2, top + 7, table.caption)
    canvas.setFillGray(0.88)
    canvas.rect(0, top - down, width, down, stroke=0, fill=1)
    canvas.setFillGray(0)
    canvas.grid(
        [across * column for column in range(len(table.heads) + 1)],
        [down * row for row in range(len(rows) + 1)],
    )
    canvas.setLineWidth(2.5)
    canvas.rect(0, 0, width, top)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            words = cell.split()
            points = 12 if len(words) > 1 else 31 if y else 40
            canvas.setFont("Helvetica-Bold", points)
            first_line = top - (y + 0.5) * down + points * (0.55 * (len(words) - 1) - 0.36)
            for line, word in enumerate(words):
                canvas.drawCentredString((x + 0.5) * across, first_line - 1.1 * points * line, word)
