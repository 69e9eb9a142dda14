"""Text from people and files, made safe to show, print and store."""

import codecs
import io
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from typing import BinaryIO

END_OF_FILE = "\x1a"
_ESCAPE_SEQUENCE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"
    r"|(?:\x1b[\]P^_X]|[\x90\x98\x9d-\x9f])[^\n\x07\x1b\x90\x98\x9c-\x9f]*(?:\x07|\x1b\\|\x9c)"
    r"|\x1b[ -/]*[0-~]"
)
# Normalising sorts each run of accents, in quadratic time, so it gets text a piece at a time.
_PIECE = re.compile(r".{1,200}[\u0300-\u036f]{0,30}", re.S)
_MOST_IN_A_CELL = 30  # code points
_PADDING = re.compile(r"[ \t\0\x1a]{64,}")
_LONGEST_LINE = 4096


def clean(text: str) -> str:
    """Drop escape sequences and control characters, and make every kind of blank a space."""
    if text.isascii() and text.isprintable():
        return text
    pieces = _PIECE.findall(_ESCAPE_SEQUENCE.sub("", text))
    text = "".join(unicodedata.normalize("NFC", piece) for piece in pieces).expandtabs()
    if text.isprintable():
        return text
    spaced = (" " if unicodedata.category(char) == "Zs" else char for char in text)
    return "".join(filter(str.isprintable, spaced))


@lru_cache(maxsize=2048)
def cells(text: str) -> tuple[str, ...]:
    """Clean text, a column at a time. The second column of a wide character is empty."""
    if text.isascii():
        return tuple(clean(text))
    from wcwidth import wcwidth

    result: list[str] = []
    for char in clean(text):
        if columns := wcwidth(char):
            result += [char, ""][:columns]
        # A variation selector would make the terminal change its mind about the width.
        elif result and not "\ufe00" <= char <= "\ufe0f":
            last = -1 if result[-1] else -2
            result[last] = (result[last] + char)[:_MOST_IN_A_CELL]
    return tuple(result)


def width(text: str) -> int:
    return len(text if text.isascii() and text.isprintable() else cells(text))


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def shortened(text: str, columns: int) -> str:
    """Fit `columns` by leaving out the middle, where a long path tends to be."""
    parts = cells(text)
    if len(parts) <= columns:
        return "".join(parts)
    tail = (columns - 4) // 3
    return "".join(parts[: columns - 4 - tail]) + "..." + "".join(parts[-tail:])


def wrapped(text: str, columns: int) -> list[str]:
    text = clean(text)
    if text.isascii():
        return textwrap.wrap(text, columns, break_on_hyphens=False)
    from wcwidth import wrap

    return wrap("".join(cells(text)), columns, break_on_hyphens=False)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def utf16_form(data: bytes) -> str | None:
    """The encoding of a file that Notepad saved as "Unicode"."""
    return {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}.get(data[:2])


def _decoded(line: bytes) -> str:
    line = line.removeprefix(codecs.BOM_UTF8)
    try:
        return line.decode()
    except UnicodeDecodeError:
        from thsdos.pc.dos_files import decode_legacy

        return decode_legacy(line)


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


def dos_text(lines: list[str]) -> str:
    return "".join(line + "\r\n" for line in lines)


class Word(str, Enum):
    def __str__(self) -> str:
        return str(self.value)
