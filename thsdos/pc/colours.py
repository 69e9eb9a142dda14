"""The sixteen colours of a PC, and which of them can be read on which."""

from functools import cache
from typing import NamedTuple

BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, GREY = range(8)
DARK_GREY, LIGHT_BLUE, LIGHT_GREEN, LIGHT_CYAN, LIGHT_RED, PINK, YELLOW, WHITE = range(8, 16)
BRIGHT = 8

VGA = [
    tuple(bytes.fromhex(colour))
    for colour in (
        *("000000", "0000aa", "00aa00", "00aaaa", "aa0000", "aa00aa", "aa5500", "aaaaaa"),
        *("555555", "5555ff", "55ff55", "55ffff", "ff5555", "ff55ff", "ffff55", "ffffff"),
    )
]

# Above the 4.5 that is promised, so that the promise survives rounding to 256 colours.
CLEAR_CONTRAST = 5


class Style(NamedTuple):
    ink: int = GREY
    paper: int = BLACK
    standout: bool = False  # reverse video where there is no colour
    exact: bool = False  # it keeps its colours in any palette, if the terminal has them


def _luminance(colour: int) -> float:
    red, green, blue = (
        ((level / 255 + 0.055) / 1.055) ** 2.4 if level else 0 for level in VGA[colour]
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _contrast(ink: int, paper: int) -> float:
    darker, lighter = sorted((_luminance(ink), _luminance(paper)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def clear_ink(ink: int, paper: int) -> int:
    """The ink itself if it is legible, else its other shade, else black or white."""
    for shade in (ink, ink ^ BRIGHT):
        if _contrast(shade, paper) >= CLEAR_CONTRAST:
            return shade
    return max((BLACK, WHITE), key=lambda plain: _contrast(plain, paper))
