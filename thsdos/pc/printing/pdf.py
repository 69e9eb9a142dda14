"""Printouts as a PDF: tables set large, text as a typewriter would set it."""

import io
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from thsdos.pc import system
from thsdos.pc.extras import require_extra
from thsdos.pc.printing.printout import (
    PAGE_COLUMNS,
    PAGE_LINES,
    Batch,
    Grid,
    Printout,
    Progress,
    pages,
)

require_extra("pdf", "reportlab", "Printing to a PDF")

from reportlab.lib.pagesizes import A4, LETTER  # noqa: E402
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth  # noqa: E402
from reportlab.pdfbase.ttfonts import TTFError, TTFont  # noqa: E402
from reportlab.pdfgen.canvas import Canvas  # noqa: E402

MARGIN = 24  # points, round each table
_NUMBER_POINTS = 20  # so that a table's caption can be read out in a dim hall
_SQUARISH, _WIDEST = 1.2, 2  # the most that one side of a cell may be, over the other
_COURIER_HAS = bytes(range(32, 256)).decode("cp1252", "ignore")
_SYSTEM_FONTS = (
    "DejaVuSansMono.ttf",
    "LiberationMono-Regular.ttf",
    "NotoSansMono-Regular.ttf",
    "/System/Library/Fonts/Menlo.ttc",
    "/System/Library/Fonts/Supplemental/Courier New.ttf",
    "consola.ttf",
    "cour.ttf",
)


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


@lru_cache(maxsize=256)
def typeface(text: str) -> Typeface:
    """Courier if it has every letter, and otherwise the font of this system that has the most."""
    needed, tried = sorted(filter(str.isprintable, set(text))), []
    for name, has in _fonts():
        tried.append(Typeface(name, [char for char in needed if char not in has]))
        if not tried[-1].lacks:
            break
    return min(tried, key=lambda face: len(face.lacks))


def render(printouts: list[Printout], paper: str | None, progress: Progress | None = None) -> bytes:
    size = A4 if (paper or system.printing.usual_paper()) == "a4" else LETTER
    result = io.BytesIO()
    canvas = Canvas(result, pagesize=size)
    canvas.setTitle(printouts[0].title)
    for has_tables, run in groupby(printouts, lambda printout: bool(printout.batches)):
        if has_tables:
            paged = list(_paged(batch for printout in run for batch in printout.batches))
            for number, page in enumerate(paged, 1):
                _table_page(canvas, size, page)
                if progress:
                    progress(number, len(paged))
        else:
            canvas.setPageSize(size)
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


def _paged(batches: Iterable[Batch]) -> Iterator[Batch]:
    for (layout, heading), run in groupby(batches, lambda batch: (batch.layout, batch.heading)):
        tables = [table for batch in run for table in batch.tables]
        for first in range(0, len(tables), layout.a_page):
            yield Batch(tables[first : first + layout.a_page], layout, heading)


def _table_page(canvas: Canvas, size: tuple[float, float], page: Batch) -> None:
    layout = page.layout
    size = (size[1], size[0]) if layout.sideways else size
    canvas.setPageSize(size)
    top = size[1] - MARGIN
    for line in page.heading:
        top -= (points := 20 if layout.large_type else 13) * 1.25
        _draw_centred(canvas, size[0] / 2, top + 4, line, points, size[0] - 2 * MARGIN)
    # Six tables one above another have no height to spare for a margin round each.
    gap = MARGIN if layout.down < 4 else MARGIN / 4
    bottom = MARGIN - gap
    top = top if page.heading else size[1] - bottom
    room_x, room_y = size[0] / layout.across, (top - bottom) / layout.down
    for place, table in enumerate(page.tables):
        row, column = divmod(place, layout.across)
        canvas.saveState()
        canvas.translate((column + 0.5) * room_x, top - row * room_y - gap)
        _draw_table(canvas, table, room_x - 2 * MARGIN, room_y - 2 * gap, layout.large_type)
        canvas.restoreState()
    canvas.setStrokeGray(0.7)
    canvas.setDash(3, 5)
    canvas.lines([(n * room_x, 0, n * room_x, top) for n in range(1, layout.across)])
    canvas.lines([(0, top - n * room_y, size[0], top - n * room_y) for n in range(1, layout.down)])
    canvas.showPage()


def _draw_centred(
    canvas: Canvas, x: float, y: float, text: str, points: float, room: float
) -> None:
    face = typeface(text)
    font = "Helvetica-Bold" if face.name == "Courier" else face.name
    text = text.translate(dict.fromkeys(map(ord, face.lacks), "?"))
    canvas.setFont(font, points * room / max(room, stringWidth(text, font, points)))
    canvas.drawCentredString(x, y, text)


def _draw_table(canvas: Canvas, table: Grid, width: float, height: float, large: bool) -> None:
    """It hangs from the origin, and is as big as its room and the shape of its cells allow."""
    rows = [table.heads, *table.rows] if table.heads else table.rows
    columns = len(rows[0])
    across = min(width / columns, height / len(rows) * (_SQUARISH if table.heads else _WIDEST))
    small = max(12, across * 0.29) if table.heads or large else 11
    number = max(_NUMBER_POINTS, 1.4 * small)
    above = 1.2 * small if table.title and table.heads else 0
    width, top = across * columns, -above - 1.1 * number
    down = min((height + top) / len(rows), across * _SQUARISH)
    beside = 0.36 * width if table.title and not above else 0  # a wide table has one line for both
    base = top + 0.25 * number
    _draw_centred(canvas, beside, base, table.caption, number, beside and 0.28 * width or width)
    if above:
        _draw_centred(canvas, 0, -small, table.title, small, width)
    elif beside:
        _draw_centred(canvas, -0.15 * width, base, table.title, small, 0.7 * width)
    canvas.translate(-width / 2, top - down * len(rows))
    canvas.setFillGray(0.88)
    for y, row in enumerate(reversed(rows)):
        for x, cell in enumerate(row):
            if not cell or row is table.heads:
                canvas.rect(across * x, down * y, across, down, stroke=0, fill=1)
    canvas.setFillGray(0)
    canvas.grid([across * x for x in range(columns + 1)], [down * y for y in range(len(rows) + 1)])
    canvas.setLineWidth(2.5)
    canvas.rect(0, 0, width, down * len(rows))
    figures = min(across * (0.74 if large else 0.6), 0.9 * down)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            words = cell.split()
            points = across * 0.23 if len(words) > 1 else figures
            first_line = (len(rows) - y - 0.5) * down + points * (0.55 * (len(words) - 1) - 0.36)
            for line, word in enumerate(words):
                base = first_line - 1.1 * points * line
                _draw_centred(canvas, (x + 0.5) * across, base, word, points, across)
