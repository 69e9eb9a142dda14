"""Text from people and files, made safe to show, print and store."""

import codecs
import re
import textwrap
import unicodedata
from functools import lru_cache

END_OF_FILE = "\x1a"
_ESCAPE_SEQUENCE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"
    r"|(?:\x1b[\]P^_X]|[\x90\x98\x9d-\x9f]).*?(?:\x07|\x1b\\|\x9c)"
    r"|\x1b[ -/]*[0-~]"
)


def clean(text: str) -> str:
    """Drop escape sequences and control characters, and make every kind of blank a space."""
    if text.isascii() and text.isprintable():
        return text
    text = unicodedata.normalize("NFC", _ESCAPE_SEQUENCE.sub("", text)).expandtabs()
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
            result[-1 if result[-1] else -2] += char
    return tuple(result)


def width(text: str) -> int:
    return len(cells(text))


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
    lines = textwrap.wrap(clean(text), columns, break_on_hyphens=False)
    return [shortened(line, columns) for line in lines]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def utf16_form(data: bytes) -> str | None:
    """The encoding of a file that Notepad saved as "Unicode"."""
    return {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}.get(data[:2])


def decode_lines(data: bytes) -> list[str]:
    """The clean lines of a text file, each read as UTF-8 if it can be and as CP437 if not."""
    if encoding := utf16_form(data):
        data = data.decode(encoding, "replace").encode()
    lines = []
    for line in data.removeprefix(codecs.BOM_UTF8).splitlines():
        try:
            lines.append(clean(line.decode()))
        except UnicodeDecodeError:
            lines.append(clean(line.decode("cp437")))
    return lines


def dos_text(lines: list[str]) -> str:
    return "".join(line + "\r\n" for line in lines)
