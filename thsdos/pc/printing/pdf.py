"""Printouts as a PDF: tables set large, text as a typewriter would set it."""

import io
import os
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import NamedTuple

from thsdos.pc.extras import require_extra
from thsdos.pc.printing.printout import LAYOUTS, PAGE_COLUMNS, PAGE_LINES, Grid, Printout, pages

require_extra("pdf", "reportlab", "Printing to a PDF")

from reportlab.lib.pagesizes import A4, LETTER  # noqa: E402
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth  # noqa: E402
from reportlab.pdfbase.ttfonts import TTFError, TTFont  # noqa: E402
from reportlab.pdfgen.canvas import Canvas  # noqa: E402

MARGIN = 24  # points, round each table
_USUAL_WIDTH = 258  # of a table, four to a page: type is sized for this, and scaled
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
    for a_page, run in groupby(printouts, lambda one: one.tables_a_page if one.tables else 0):
        if a_page:
            tables = [table for printout in run for table in printout.tables]
            _table_pages(canvas, size, tables, a_page)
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


def _table_pages(
    canvas: Canvas, size: tuple[float, float], tables: list[Grid], a_page: int
) -> None:
    across, down = LAYOUTS[a_page]
    room_x, room_y = size[0] / across, size[1] / down
    height = room_y - 2 * MARGIN
    width = min(room_x - 2 * MARGIN, height)
    scale = width / _USUAL_WIDTH
    for first in range(0, len(tables), a_page):
        for place, table in enumerate(tables[first : first + a_page]):
            row, column = divmod(place, across)
            canvas.saveState()
            canvas.translate(
                (column + 0.5) * room_x - width / 2, (down - 1 - row) * room_y + MARGIN
            )
            canvas.scale(scale, scale)
            _draw_table(canvas, table, _USUAL_WIDTH, height / scale)
            canvas.restoreState()
        canvas.setStrokeGray(0.7)
        canvas.setDash(3, 5)
        canvas.lines([(n * room_x, 0, n * room_x, size[1]) for n in range(1, across)])
        canvas.lines([(0, n * room_y, size[0], n * room_y) for n in range(1, down)])
        canvas.showPage()


def _draw_centred(
    canvas: Canvas, x: float, y: float, text: str, points: float, room: float
) -> None:
    face = typeface(text)
    font = "Helvetica-Bold" if face.name == "Courier" else face.name
    text = text.translate(dict.fromkeys(map(ord, face.lacks), "?"))
    canvas.setFont(font, points * room / max(room, stringWidth(text, font, points)))
    canvas.drawCentredString(x, y, text)


def _draw_table(canvas: Canvas, table: Grid, width: float, height: float) -> None:
    top = height - (40 if table.title else 22)
    rows = [table.heads, *table.rows]
    across, down = width / len(table.heads), top / len(rows)
    if table.title:
        _draw_centred(canvas, width / 2, top + 25, table.title, 15, width)
    _draw_centred(canvas, width / 2, top + 7, table.caption, 15, width)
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
            points = 12 if len(words) > 1 else min(31 if y else 40, 0.9 * down)
            first_line = top - (y + 0.5) * down + points * (0.55 * (len(words) - 1) - 0.36)
            for line, word in enumerate(words):
                base = first_line - 1.1 * points * line
                _draw_centred(canvas, (x + 0.5) * across, base, word, points, across)
