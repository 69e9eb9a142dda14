"""The terminal's encoding, and stand-ins for the characters that it cannot show."""

import codecs
import locale
import os
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from thsdos.pc.text import width

UTF_8, ASCII = "utf-8", "ascii"
# Python puts one of these in LC_CTYPE by itself when the locale is C or is not installed.
_PYTHONS_OWN_LOCALES = ("C.UTF-8", "C.utf8", "UTF-8")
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
    return Charset(_encoding(_locale_name()), ascii_only, os.getenv("TERM", "").startswith("linux"))


def _locale_name() -> str:
    chosen = os.environ.get("LC_CTYPE", "")
    if chosen in _PYTHONS_OWN_LOCALES:
        chosen = _first_lc_ctype()
    if chosen in _PYTHONS_OWN_LOCALES:
        chosen = ""
    return os.environ.get("LC_ALL") or chosen or os.environ.get("LANG", "")


def _first_lc_ctype() -> str:
    """Linux remembers what it was before Python changed it."""
    with suppress(OSError), open("/proc/self/environ", "rb") as variables:
        if found := re.search(rb"(?:^|\0)LC_CTYPE=([^\0]*)", variables.read()):
            return os.fsdecode(found[1])
    return ""


def _encoding(name: str) -> str:
    """A locale that is not installed still says what the terminal expects."""
    if name in ("C", "POSIX"):
        return ASCII
    language, _, modifier = name.partition("@")
    if name == locale.setlocale(locale.LC_CTYPE):
        codeset = locale.nl_langinfo(locale.CODESET)
    else:
        codeset = language.partition(".")[2] or ("ISO-8859-15" if modifier == "euro" else UTF_8)
    # `locale -a` lists ISO-8859-15 as iso885915, and KOI8-R as koi8r.
    codeset = re.sub(r"^(iso)\W?(8859)|^(koi8)", r"\1\2\3-", codeset.lower())
    with suppress(LookupError, ValueError):
        if "\x1b[0m".encode(codeset) == b"\x1b[0m":
            return codecs.lookup(codeset).name
    return ASCII
