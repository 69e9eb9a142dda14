"""The numbers and letters of the big board."""

from functools import lru_cache

from thsdos.front.screen.drawing.bitmaps import Bitmap, blank, centred, drawn, inverse, stretched
from thsdos.front.screen.drawing.lettering import SHORT, TALL, glyph
from thsdos.pc.colours import Style
from thsdos.pc.screen import Box, Screen

_NEGATIVE = str.maketrans(".#", "#.")


@lru_cache(maxsize=400)
def tile(
    text: str, width: int, height: int, style: Style, lit: bool, blocks: bool, marks: str = "  "
) -> Screen:
    """A number or a letter, cut out of the ink if it is lit, with a gap to its right and below."""
    fine = 1 + blocks
    face_x, face_y, room_x, room_y = _pixels(width, height, fine)
    if bitmap := _figures(text, room_x, room_y) if text or height < 2 else ["."]:
        face = [row.translate(_NEGATIVE) if lit else row for row in centred(bitmap, face_x, face_y)]
    elif lit and (bitmap := _figures(text, room_x, face_y)):
        face = centred(bitmap, face_x, face_y)  # with no room for a border, size alone marks it
    else:
        return small_tile(text, width, height, style, lit, blocks, marks)
    return drawn([row.ljust(fine * width, ".") for row in (*face, "")], style, blocks)


def _pixels(width: int, height: int, fine: int) -> tuple[int, int, int, int]:
    """Across and down its face, and inside the border of that."""
    face_x, face_y = fine * width - max(1, width // 7), fine * height - 1
    return face_x, face_y, face_x - 2 * max(1, face_x // 9), face_y - 2 * max(1, face_y // 9)


def has_room_for_figures(width: int, height: int, blocks: bool) -> bool:
    return bool(_figures("88", *_pixels(width, height, 1 + blocks)[2:]))


def small_tile(
    text: str, width: int, height: int, style: Style, lit: bool, blocks: bool, marks: str = "  "
) -> Screen:
    """The same in plain type, which has room for `marks` on either side."""
    picture = blank(width, height, style, blocks)
    look, box = inverse(style) if lit else style, Box(0, 0, width - 1, max(1, height - 1))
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
    parts = [stretched(dots, across, height) for dots in glyphs]
    return [("." * gap).join(rows) for rows in zip(*parts, strict=True)]
