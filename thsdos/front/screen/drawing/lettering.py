"""Words drawn as large as their room allows."""

import unicodedata
from functools import cache, lru_cache

from thsdos.front.screen.drawing.bitmaps import blank, centred, drawn, stretched
from thsdos.pc.colours import Style
from thsdos.pc.folders import DATA
from thsdos.pc.screen import Box, Screen
from thsdos.pc.text import shortened

Glyph = tuple[str, ...]  # rows of # and .

TALL, SHORT = 7, 5  # dots; the short font has only digits


@cache
def _glyphs() -> dict[tuple[str, int], Glyph]:
    glyphs = {}
    for block in (DATA / "font.txt").read_text("utf-8").split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        for name, *dots in zip(names, *rows, strict=True):
            glyphs[name.replace("_", " "), len(dots)] = tuple(dots)
    return glyphs


def glyph(char: str, height: int = TALL) -> Glyph | None:
    return _glyphs().get((char, height))


def unaccented(text: str) -> str:
    return "".join(unicodedata.normalize("NFD", char)[0] for char in text)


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
            bitmap = stretched(dots, across * len(dots[0]), down * TALL)
            return drawn(centred(bitmap, fine * width, fine * height, fine), style, blocks)
    picture = blank(width, height, style, blocks)
    picture.centre(Box(0, (height - 1) // 2, width), shortened(text, max(8, width)), style)
    return picture
