"""Shapes drawn with block characters.

A bitmap has two pixels across and two down for each cell, or one where there are no blocks.
"""

from functools import cache, lru_cache
from itertools import pairwise, product

from thsdos.pc.colours import Style
from thsdos.pc.screen import Box, Cell, Screen

Bitmap = list[str]  # rows of # and .

_QUARTERS = " ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█"  # as binary numbers, from top left to bottom right


def inverse(style: Style) -> Style:
    return Style(style.paper, style.ink, not style.standout, style.exact)


@lru_cache(maxsize=200)
def stretched(dots: tuple[str, ...], width: int, height: int) -> Bitmap:
    def sizes(total: int, count: int) -> list[int]:
        edges = [round(total * n / count) for n in range(count + 1)]
        return [end - start for start, end in pairwise(edges)]

    widths = sizes(width, len(dots[0]))
    rows = ("".join(dot * size for dot, size in zip(row, widths, strict=True)) for row in dots)
    return [
        row for row, size in zip(rows, sizes(height, len(dots)), strict=True) for _ in range(size)
    ]


def centred(bitmap: Bitmap, width: int, height: int, step: int = 1) -> Bitmap:
    left, above = (width - len(bitmap[0])) // (2 * step) * step, (height - len(bitmap)) // 2
    rows = [("." * left + row).ljust(width, ".") for row in bitmap]
    return [*["." * width] * above, *rows, *["." * width] * (height - above - len(rows))]


@cache
def _cells(style: Style) -> dict[tuple[str, ...], Cell]:
    """By pixels. Pictures that share their cells are quick to compare."""
    quarters = zip(product(".#", repeat=4), _QUARTERS, strict=True)
    whole: dict[tuple[str, ...], Cell] = {(".",): (" ", style), ("#",): (" ", inverse(style))}
    return {**{pixels: (char, style) for pixels, char in quarters}, **whole}


def drawn(bitmap: Bitmap, style: Style, blocks: bool) -> Screen:
    cell = _cells(style).__getitem__

    @cache
    def row(*lines: str) -> list[Cell]:
        parts = [line[left::2] for line in lines for left in (0, 1)] if blocks else lines
        return list(map(cell, zip(*parts, strict=True)))

    fine = 1 + blocks
    picture = Screen(size=(len(bitmap[0]) // fine, len(bitmap) // fine))
    picture.rows = [row(*bitmap[y : y + fine]) for y in range(0, len(bitmap), fine)]
    return picture


def blank(width: int, height: int, style: Style, blocks: bool) -> Screen:
    picture = Screen(size=(width, height), blocks=blocks)
    picture.fill(Box(0, 0, width, height), style)
    return picture


def disc(width: int, height: int, hole: float = 0) -> Bitmap:
    """`hole` is the share of its width that is left out of the middle, to make a ring."""

    def pixel(x: int, y: int) -> str:
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        return "#" if hole**2 <= across**2 + down**2 <= 1 else "."

    return ["".join(pixel(x, y) for x in range(width)) for y in range(height)]


def overlaid(ground: Bitmap, shape: Bitmap, x: int, y: int) -> Bitmap:
    rows = list(ground)
    for line, row in enumerate(shape, y):
        rows[line] = rows[line][:x] + row + rows[line][x + len(row) :]
    return rows
