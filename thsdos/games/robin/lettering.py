"""Words and tiles drawn with block characters, as large as their room allows.

A bitmap has two pixels across and two down for each cell, or one where there are no blocks.
"""

import unicodedata
from functools import cache, lru_cache
from itertools import pairwise, product

from thsdos.pc.folders import DATA
from thsdos.pc.screen import Box, Cell, Screen, Style
from thsdos.pc.text import shortened

Glyph = tuple[str, ...]  # rows of # and .

TALL, SHORT = 7, 5  # dots; the short font has only digits


@cache
def _glyphs() -> dict[tuple[str, int], Glyph]:
    glyphs = {}
    for block in (DATA / "robin-font.txt").read_text("utf-8").split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        for name, *dots in zip(names, *rows, strict=True):
            glyphs[name.replace("_", " "), len(dots)] = tuple(dots)
    return glyphs


def glyph(char: str, height: int = TALL) -> Glyph | None:
    return _glyphs().get((char, height))


def unaccented(text: str) -> str:
    return "".join(unicodedata.normalize("NFD", char)[0] for char in text)


Bitmap = list[str]  # rows of # and .

_QUARTERS = " ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█"  # as binary numbers, from top left to bottom right
_NEGATIVE = str.maketrans(".#", "#.")


def _inverse(style: Style) -> Style:
    return Style(style.paper, style.ink, not style.standout)


@lru_cache(maxsize=200)
def _stretched(dots: Glyph, width: int, height: int) -> Bitmap:
    def sizes(total: int, count: int) -> list[int]:
        edges = [round(total * n / count) for n in range(count + 1)]
        return [end - start for start, end in pairwise(edges)]

    widths = sizes(width, len(dots[0]))
    rows = ("".join(dot * size for dot, size in zip(row, widths, strict=True)) for row in dots)
    return [
        row for row, size in zip(rows, sizes(height, len(dots)), strict=True) for _ in range(size)
    ]


def _centred(bitmap: Bitmap, width: int, height: int, step: int = 1) -> Bitmap:
    left, above = (width - len(bitmap[0])) // (2 * step) * step, (height - len(bitmap)) // 2
    rows = [("." * left + row).ljust(width, ".") for row in bitmap]
    return [*["." * width] * above, *rows, *["." * width] * (height - above - len(rows))]


@cache
def _cells(style: Style) -> dict[tuple[str, ...], Cell]:
    """By pixels. Pictures that share their cells are quick to compare."""
    quarters = zip(product(".#", repeat=4), _QUARTERS, strict=True)
    whole: dict[tuple[str, ...], Cell] = {(".",): (" ", style), ("#",): (" ", _inverse(style))}
    return {**{pixels: (char, style) for pixels, char in quarters}, **whole}


def _picture(bitmap: Bitmap, style: Style, blocks: bool) -> Screen:
    cell = _cells(style).__getitem__

    @cache
    def row(*lines: str) -> list[Cell]:
        parts = [line[left::2] for line in lines for left in (0, 1)] if blocks else lines
        return list(map(cell, zip(*parts, strict=True)))

    fine = 1 + blocks
    picture = Screen(size=(len(bitmap[0]) // fine, len(bitmap) // fine))
    picture.rows = [row(*bitmap[y : y + fine]) for y in range(0, len(bitmap), fine)]
    return picture


def _blank(width: int, height: int, style: Style, blocks: bool) -> Screen:
    picture = Screen(size=(width, height), blocks=blocks)
    picture.fill(Box(0, 0, width, height), style)
    return picture


def _word(text: str) -> Glyph | None:
    text = unaccented(text.upper())
    glyphs = [dots for char in text if (dots := glyph(char))]
    if not text or len(glyphs) < len(text):
        return None
    return tuple(".".join(rows) for rows in zip(*glyphs, strict=True))


def paint_sign(screen: Screen, box: Box, text: str, style: Style, sized_for: str = "") -> None:
    """What the font lacks, or the box cannot hold, is written in plain type."""
    picture = _sign(text, sized_for or text, box.width, box.height, style, screen.blocks)
    screen.stamp(box.x, box.y, picture)


@lru_cache(maxsize=200)
def _sign(text: str, sized_for: str, width: int, height: int, style: Style, blocks: bool) -> Screen:
    fine = 1 + blocks
    if (dots := _word(text)) and (widest := _word(sized_for)):
        # A pixel is twice as tall as it is wide.
        across, down = fine * width // max(len(widest[0]), len(dots[0])), fine * height // TALL
        across, down = min(across, 2 * down + 1), min(down, (across + 1) * 2 // 3)
        if across > 3:
            across -= across % fine  # whole cells take fewer bytes to send
        if across and down:
            bitmap = _stretched(dots, across * len(dots[0]), down * TALL)
            return _picture(_centred(bitmap, fine * width, fine * height, fine), style, blocks)
    picture = _blank(width, height, style, blocks)
    picture.centre(Box(0, (height - 1) // 2, width), shortened(text, max(8, width)), style)
    return picture


@lru_cache(maxsize=400)
def tile(
    text: str, width: int, height: int, style: Style, lit: bool, blocks: bool, marks: str = "  "
) -> Screen:
    """A number or a letter, cut out of the ink if it is lit, with a gap to its right and below."""
    fine = 1 + blocks
    face_x, face_y = fine * width - max(1, width // 7), fine * height - 1
    room_x, room_y = face_x - 2 * max(1, face_x // 9), face_y - 2 * max(1, face_y // 9)
    if bitmap := _figures(text, room_x, room_y):
        face = [
            row.translate(_NEGATIVE) if lit else row for row in _centred(bitmap, face_x, face_y)
        ]
    elif lit and (bitmap := _figures(text, room_x, face_y)):
        face = _centred(bitmap, face_x, face_y)  # with no room for a border, size alone marks it
    else:
        return small_tile(text, width, height, style, lit, blocks, marks)
    return _picture([row.ljust(fine * width, ".") for row in (*face, "")], style, blocks)


def small_tile(
    text: str, width: int, height: int, style: Style, lit: bool, blocks: bool, marks: str = "  "
) -> Screen:
    """The same in plain type, which has room for `marks` on either side."""
    picture = _blank(width, height, style, blocks)
    look, box = _inverse(style) if lit else style, Box(0, 0, width - 1, max(1, height - 1))
    picture.fill(box, look)
    label = text.rjust(2).join(marks) if text.isdigit() else text
    picture.centre(box._replace(y=(box.height - 1) // 2), label, look)
    return picture


def _figures(text: str, width: int, height: int) -> Bitmap | None:
    """Two digits or a letter, if they can be drawn in so many pixels."""
    gap = max(1, width // 9)
    if text.isdigit():
        across, size = min((width - gap) // 2, 2 * height), SHORT
    else:
        across, size = max(5, width * 2 // 3 // 5 * 5), TALL
    glyphs = [dots for char in text if char.isalnum() and (dots := glyph(char, size))]
    if not (0 < len(glyphs) == len(text) <= 2 and 3 <= across <= width and height >= size):
        return None
    # One pixel over would make a single stroke thicker than the rest.
    across, height = across - (across == 4), height - (height == size + 1)
    parts = [_stretched(dots, across, height) for dots in glyphs]
    return [("." * gap).join(rows) for rows in zip(*parts, strict=True)]
