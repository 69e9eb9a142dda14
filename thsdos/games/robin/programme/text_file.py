"""What the files that a host writes have in common."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from thsdos.pc import files
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import clean

Contents = TypeVar("Contents")

_NOT_PLAIN = "this is not plain text: save it as a .txt file, or a spreadsheet as CSV"
_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")  # as word processors save
_LONGEST_LINE = 6000  # room to list every card


class BadLine(Refusal):
    def __init__(self, number: int, cause: object) -> None:
        super().__init__(f"line {number}: {cause}")


class Mistakes(Refusal):
    """Every one in a file, a line each."""

    def __init__(self, found: Iterable[tuple[int, str]], file: str = "") -> None:
        self.found = sorted(set(found))
        where = f"{file}, " if file else ""
        super().__init__("\n".join(f"{where}line {line}: {cause}" for line, cause in self.found))


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except BadLine:
        raise
    except Refusal as refusal:
        raise BadLine(number, refusal) from None


def _is_note(line: str) -> bool:
    """A row drawn with # is not one: it must be refused, not passed over."""
    return line.startswith("#") and not ("." in line and set(line) <= set("#. "))


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # only a host with files waits for it

    # Drawn patterns are mostly punctuation, which the usual threshold takes for a misreading.
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100)
    if not readings:
        raise BadLine(1, _NOT_PLAIN)
    # Its own favourite may be Windows-1252 for UTF-8 that has a few euro signs.
    return str(min(readings, key=lambda reading: reading.encoding == "cp1252"))


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """All but blank lines and notes."""
    for number, row in enumerate(re.split("\r\n?|\n", text), 1):
        if len(line := clean(row.replace("\t", "  ")).strip()) > _LONGEST_LINE:
            raise BadLine(number, f"a line may have {_LONGEST_LINE} characters at most")
        if line and not _is_note(line):
            yield number, line


class Row(NamedTuple):
    line: int
    cells: list[str]


def numbered_rows(text: str, separator: str, strict: bool = True) -> Iterator[Row]:
    """Of a table, but for empty ones and notes."""
    lines = io.StringIO(text.replace("\0", ""), newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            cells = [" ".join(clean(" ".join(cell.split())).split()) for cell in row]
            is_a_note = cells and re.match("# .|#[a-z]", cells[0])
            if any(cell.strip("-: ") for cell in cells) and not is_a_note:
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise BadLine(line, "a quotation mark here is not closed at the end of its cell") from None


def plain_text(data: bytes) -> str:
    if data.startswith(_DOCUMENTS):
        raise BadLine(1, _NOT_PLAIN)
    return decoded(data)


def read_file(
    name: str, parse: Callable[[str], Contents], text_of: Callable[[bytes], str] = plain_text
) -> Contents:
    try:
        return parse(text_of(files.read(files.typed_path(name), files.MEGABYTE)))
    except OSError as error:
        raise Refusal(f"{clean(name)}: {files.cause(error)}") from None
    except BadLine as refusal:
        raise Refusal(f"{clean(name)}, {refusal}") from None
    except Mistakes as mistakes:
        raise Mistakes(mistakes.found, clean(name)) from None
