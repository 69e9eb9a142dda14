"""Printouts as a PDF: tables four to a page, text as a typewriter would set it."""

import io
import os
import re
from itertools import groupby

from thsdos.pc.extras import require_extra
from thsdos.pc.printout import Printout, Table

require_extra("pdf", "reportlab", "Printing to a PDF")

from reportlab.lib.pagesizes import A4, LETTER  # noqa: E402
from reportlab.pdfgen.canvas import Canvas  # noqa: E402

MARGIN = 24  # points, round each table
TEXT_COLUMNS, TEXT_LINES = 80, 60
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE")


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
    lines = [
        line[start : start + TEXT_COLUMNS]
        for line in text.splitlines() or [""]
        for start in range(0, len(line) or 1, TEXT_COLUMNS)
    ]
    for first in range(0, len(lines), TEXT_LINES):
        page = canvas.beginText((size[0] - TEXT_COLUMNS * 6) / 2, (size[1] + TEXT_LINES * 11) / 2)
        page.setFont("Courier", 10, 11)
        page.textLines(lines[first : first + TEXT_LINES], trim=0)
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
