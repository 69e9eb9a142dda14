"""Text from people and files, made safe to show, print and store."""

import re
import textwrap
import unicodedata
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

_ESCAPE_SEQUENCE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"
    r"|(?:\x1b[\]P^_X]|[\x90\x98\x9d-\x9f])[^\n\x07\x1b\x90\x98\x9c-\x9f]*(?:\x07|\x1b\\|\x9c)"
    r"|\x1b[ -/]*[0-~]"
)
# Normalising sorts each run of accents, in quadratic time, so it gets text a piece at a time.
_PIECE = re.compile(r".{1,200}[\u0300-\u036f]{0,30}", re.S)
_MOST_IN_A_CELL = 30  # code points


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
    dots = "..." if columns > 4 else ""
    kept = max(0, columns - len(dots) - 1)  # one to spare, as a wide character may be cut in two
    tail = kept // 3 if dots else 0
    return "".join(parts[: kept - tail]) + dots + "".join(parts[len(parts) - tail :])


def wrapped(text: str, columns: int) -> list[str]:
    text = clean(text)
    if text.isascii():
        return textwrap.wrap(text, columns, break_on_hyphens=False)
    from wcwidth import wrap

    return wrap("".join(cells(text)), columns, break_on_hyphens=False)


def wrapped_within(text: str, columns: int, rows: int) -> list[str]:
    """All that is left over is shortened into the last row."""
    lines = wrapped(text, columns)
    if len(lines) > rows > 0:
        lines[rows - 1 :] = [shortened(" ".join(lines[rows - 1 :]), columns)]
    return lines[:rows]


def spoken(number: int) -> str:
    """Many screen readers pass over a minus sign."""
    return f"minus {-number}" if number < 0 else str(number)


def listed(items: Sequence[object], last_joint: str) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {last_joint} {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{spoken(number)} {noun}{'' if number == 1 else 's'}"


def dos_text(lines: list[str]) -> str:
    return "".join(line + "\r\n" for line in lines)


class Word(str, Enum):
    def __str__(self) -> str:
        return str(self.value)
