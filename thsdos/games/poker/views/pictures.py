"""The court cards and the large suits, from `poker-art.txt`, two pixels to a cell."""

from functools import cache

from thsdos.pc.colours import BLACK, BROWN, GREY, LIGHT_RED, WHITE, YELLOW, Style
from thsdos.pc.folders import DATA
from thsdos.pc.screen import Box, Screen

_COLOURS = {"k": BLACK, "w": WHITE, "g": GREY, "b": BROWN, "y": YELLOW, "p": LIGHT_RED}


@cache
def _pictures() -> list[tuple[str, ...]]:
    """Each is its name, and then its rows."""
    _, *blocks = (DATA / "poker-art.txt").read_text("utf-8").split("\n\n")
    return [
        one for block in blocks for one in zip(*map(str.split, block.splitlines()), strict=True)
    ]


def paint_picture(screen: Screen, box: Box, name: str, own: int, ground: int) -> None:
    """The finest that fits, as many times its size as it can be, in the middle of the box."""
    fitting = (
        (min(box.width // len(rows[0]), 2 * box.height // len(rows)), rows)
        for label, *rows in _pictures()
        if label == name
    )
    scale, rows = max(fitting, key=lambda one: len(one[1]) * bool(one[0]))
    colours = _COLOURS | {"r": own, ".": ground}
    pixels = [
        [colours[dot] for dot in row for _ in range(scale)] for row in rows for _ in range(scale)
    ]
    if pixels:
        place = box.middle(len(pixels[0]), len(pixels) // 2)
        for y, halves in enumerate(zip(pixels[::2], pixels[1::2], strict=True), place.y):
            cells = [
                (" ▄"[top != bottom], Style(bottom, top, exact=True))
                for top, bottom in zip(*halves, strict=True)
            ]
            screen.put(place.x, y, cells)
