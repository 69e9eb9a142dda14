"""Reading the text files that DOS left behind, in whatever encoding they were last saved."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import BinaryIO

from thsdos.pc.text import clean

END_OF_FILE = "\x1a"
_PADDING = re.compile(r"[ \t\0\x1a]{64,}")
_LONGEST_LINE = 4096
_DRAWN_LINE = re.compile(rb"[\xb0-\xdf]{3,}")
_CAPITAL = "[À-ÖØ-ÞŠŒŽŸ]"
_SMALL = "[ß-öø-þšœž]"  # not ÿ, which is DOS's no-break space
_LATIN = rf"(?<=[^\W\d])(?:{_CAPITAL}|{_SMALL})|(?:{_CAPITAL}|{_SMALL})(?=[^\W\d])"
_ODD = (
    "[Α-ω]"
    rf"|(?<=[a-z]){_CAPITAL}|(?<=[A-Z]){_CAPITAL}(?=[A-Z]*[a-z])"  # MiloÜ, OÆBrien
    rf"|(?<=[A-Z]{{2}})(?!ß){_SMALL}"
    r"|á(?=[A-Z\d])"  # Windows's no-break space
    "|(?<![aeouäöüAEOUÄÖÜ])(?<![eE][iI])ß"  # Tomßs
)


def _likelihood(text: str) -> int:
    return len(re.findall(_LATIN, text)) - 2 * len(re.findall(_ODD, text))


def _decode_legacy(line: bytes) -> str:
    """CP437 or Windows-1252, whichever has more Latin letters in likely spots; DOS's on a tie."""
    words = _DRAWN_LINE.sub(b" ", line)
    try:
        if _likelihood(words.decode("cp1252")) > _likelihood(words.decode("cp437")):
            return line.decode("cp1252")
    except UnicodeDecodeError:
        pass  # Five bytes mean nothing in Windows-1252.
    return line.decode("cp437")


def utf16_form(data: bytes) -> str | None:
    """The encoding of a file that Notepad saved as "Unicode"."""
    return {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}.get(data[:2])


def _decoded(line: bytes) -> str:
    line = line.removeprefix(codecs.BOM_UTF8)
    try:
        return line.decode()
    except UnicodeDecodeError:
        return _decode_legacy(line)


def without_utf16(data: bytes) -> bytes:
    encoding = utf16_form(data)
    return data.decode(encoding, "replace").encode() if encoding else data


def decode_lines(data: bytes) -> list[str]:
    """The clean lines of a text file, each read as UTF-8 if it can be."""
    lines = without_utf16(data).removeprefix(codecs.BOM_UTF8).splitlines()
    return [clean(_decoded(line)) for line in lines]


def read_lines(file: BinaryIO) -> Iterator[str]:
    """As `decode_lines`, in little memory: an overlong line loses its padding, then its end."""
    start = file.read(len(codecs.BOM_UTF8))
    encoding = utf16_form(start)
    file.seek(2 if encoding else len(start) if start == codecs.BOM_UTF8 else 0)
    # Latin-1 hands over the bytes as they are, but finds all three kinds of line end.
    with io.TextIOWrapper(file, encoding or "latin-1", "replace") as text:
        while line := text.readline(_LONGEST_LINE):
            if line[-1] == "\n" and line.isascii() and (plain := line[:-1]).isprintable():
                yield plain
                continue
            piece = line
            while piece and piece[-1] != "\n":
                piece = text.readline(_LONGEST_LINE)
                if len(line) <= _LONGEST_LINE:
                    line = _PADDING.sub(" " * 8, line + piece)
            line = line.removesuffix("\n")
            yield clean(line if encoding or line.isascii() else _decoded(line.encode("latin-1")))
