"""Letters made of dots, for the big board and the heading of a card."""

import unicodedata
from functools import cache

from thsdos.pc.shipped import DATA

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
