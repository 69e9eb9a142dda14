"""The terminal's encoding, and stand-ins for the characters that it cannot show."""

import unicodedata
from typing import NamedTuple

from thsdos.pc import system
from thsdos.pc.text import width

UTF_8, ASCII = "utf-8", "ascii"
_SHAPES = dict(zip("♣♦♥♠▀▄▌▐●○▼▲►◄", "CDHS    @ov^><", strict=True))
_DRAWING = _SHAPES | dict(zip("─═│║█░▒▓·±×", "-=||#:%#.~x", strict=True))
_DRAWING |= dict.fromkeys("┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╞╡╤╧╪╟╢╥╨╫╒╕╘╛╓╖╙╜", "+")
_LOOK_ALIKES = _DRAWING | dict(zip("ŁłØøĐđıß‘’“”–—", "LlOoDdis''\"\"--", strict=True))


class Charset(NamedTuple):
    encoding: str = UTF_8
    ascii_only: bool = False
    console_font: bool = False  # Linux's usual ones lack most shapes, and draw every suit as ♦

    @property
    def input_encoding(self) -> str:
        """A terminal that sends more than ASCII in the C locale most likely sends UTF-8."""
        return UTF_8 if self.encoding == ASCII else self.encoding

    @property
    def has_blocks(self) -> bool:
        return all(map(self._has, _SHAPES))

    def shown(self, char: str) -> str:
        """One character with its accents, or what takes its place in as many columns."""
        if char.isascii() or all(map(self._has, char)):
            return char
        base = char[0]
        if self._has(base):
            return base
        letter = _LOOK_ALIKES.get(base) or unicodedata.normalize("NFKD", base)[0]
        return letter.ljust(width(base)) if letter.isascii() else "?" * _columns(base)

    def stand_in_for(self, error: UnicodeError) -> tuple[str, int]:
        """An error handler for `codecs`."""
        assert isinstance(error, UnicodeEncodeError)
        return "".join(map(self.shown, error.object[error.start : error.end])), error.end

    def _has(self, char: str) -> bool:
        if not char.encode(self.encoding, "ignore"):
            return False
        if self.console_font and char in _SHAPES:
            return False
        # In the East Asian encodings a character of two bytes takes two columns.
        east_asian = self.encoding != UTF_8 and len(char.encode(self.encoding)) > 1
        if self.ascii_only or east_asian:
            return char not in _DRAWING and unicodedata.east_asian_width(char) != "A"
        return True


def _columns(char: str) -> int:
    """A byte that could not be decoded, as in a file's name, takes one."""
    return 1 if unicodedata.category(char) == "Cs" else width(char)


def find_charset(ascii_only: bool = False) -> Charset:
    return Charset(
        system.terminal.encoding(), ascii_only, system.terminal.kind().startswith("linux")
    )
