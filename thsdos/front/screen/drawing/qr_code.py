"""A link for a phone's camera."""

from functools import lru_cache

from thsdos.front.screen.drawing.bitmaps import drawn
from thsdos.pc.colours import BLACK, WHITE, Style
from thsdos.pc.screen import Screen

_BORDER = 2  # modules


@lru_cache(maxsize=4)
def qr_code(link: str, columns: int, rows: int, blocks: bool) -> Screen | None:
    """As large as fits, if any size does. It needs only half blocks."""
    import segno

    code = segno.make(link, error="l", micro=False)
    side, fine = int(code.symbol_size(border=_BORDER)[0]), 1 + blocks
    # A pixel is twice as tall as it is wide.
    if not (scale := min(fine * columns // (2 * side), fine * rows // side)):
        return None
    bitmap = [
        "".join("##" if dark else ".." for dark in row)
        for row in code.matrix_iter(scale, border=_BORDER)
    ]
    bitmap += ["." * len(bitmap[0])] * (len(bitmap) % fine)
    return drawn(bitmap, Style(BLACK, WHITE, standout=True, exact=True), blocks)
