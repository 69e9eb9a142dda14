"""The table in an .xlsx or .ods file, as the text that a spreadsheet would save."""

import io
import re
import warnings
from datetime import datetime, time
from typing import TYPE_CHECKING

from thsdos.games.robin.programme.text_file import BadLine, plain_text
from thsdos.pc import files
from thsdos.pc.text import clean, shortened

if TYPE_CHECKING:
    from zipfile import ZipFile

MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 2000, 100, 20
_MOST_UNPACKED = 4 * files.MEGABYTE
_SAVE_AS_CSV = "save the programme's sheet as CSV"
_TOO_BIG = f"a sheet may have {MOST_ROWS:,} rows and {MOST_COLUMNS} columns: {_SAVE_AS_CSV}"
_XLSX_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]{0,99}?\br=["\']([A-Z]+)([0-9]+)([^<>]*)(?<!/)>')
_ODS_PART = re.compile(rb"<table:(?:covered-)?table(-row|-cell)?(?=[\s/>])([^<>]*)>")


def text_or_table(data: bytes) -> str:
    is_a_workbook = data.startswith(b"PK") and re.search(rb"xl/|opendocument\.spreadsheet", data)
    if not is_a_workbook:
        return plain_text(data)
    try:
        sheets = _sheets(data)
    except BadLine:
        raise
    except Exception:  # zipfile, zlib and the library each have their own, and more than one
        raise BadLine(1, f"this workbook is damaged or has a password: {_SAVE_AS_CSV}") from None
    if len(sheets) > 1:
        names = shortened(clean(", ".join(sheets)), 40)
        raise BadLine(1, f"more than one sheet has something on it ({names}): {_SAVE_AS_CSV}")
    text = "\n".join("\t".join(row) for rows in sheets.values() for row in rows)
    if len(text) > files.MEGABYTE:
        raise BadLine(1, f"this workbook is too big: {_SAVE_AS_CSV}")
    return text


def _sheets(data: bytes) -> dict[str, list[list[str]]]:
    """Those that can be seen and are not empty."""
    from zipfile import ZipFile

    from python_calamine import SheetVisibleEnum, load_workbook

    _require_a_sound_one(ZipFile(io.BytesIO(data)))
    book = load_workbook(io.BytesIO(data))
    sheets: dict[str, list[list[str]]] = {}
    if len(book.sheet_names) > MOST_SHEETS:
        raise BadLine(1, f"a workbook may have {MOST_SHEETS} sheets: {_SAVE_AS_CSV}")
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible and len(sheets) < 2:
            with warnings.catch_warnings():  # of a setting that Python 3.10's release lacks
                warnings.simplefilter("ignore", DeprecationWarning)
                cells = book.get_sheet_by_name(sheet.name)
            values = cells.to_python(skip_empty_area=False)
            margin = cells.start[1] if cells.start else 0
            rows = [[_written(value) for value in row[margin:]] for row in values]
            sheets |= {sheet.name: rows} if any(map(any, rows)) else {}
    return sheets


def _written(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}".removesuffix(".00")
    if isinstance(value, time | datetime):
        return str(value).removesuffix(":00")
    words = " ".join(str(value)[: files.MEGABYTE // MOST_COLUMNS].split())
    # Only where it must be quoted, since a sheet may hold a notice, a line to a cell.
    return '"' + words.replace('"', '""') + '"' if words.startswith('"') else words


def _require_a_sound_one(archive: "ZipFile") -> None:
    """The library makes room for every cell up to the last, and dies if that is too many."""
    from xml.parsers.expat import ParserCreate

    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
        raise BadLine(1, f"this workbook is too big: {_SAVE_AS_CSV}")
    for part in archive.infolist():
        if re.search(rb'uniqueCount="[0-9]{8}', xml := archive.read(part)):
            raise BadLine(1, _TOO_BIG)
        if xml and part.filename.endswith(".xml"):
            ParserCreate().Parse(xml, True)  # the library may never finish one that is cut short
        for letters, row, attributes in _XLSX_CELL.findall(xml):
            column = sum(26**n * (code - 64) for n, code in enumerate(letters[:-5:-1]))
            _require_a_sound_cell(int(row), column, attributes)
        row = column = 0
        for kind, attributes in _ODS_PART.findall(xml):
            repeated = re.search(rb'-repeated=["\']([0-9]+)', attributes)
            times = int(repeated[1]) if repeated else 1
            if kind != b"-cell":
                row, column = row + times if kind else 0, 0
                continue
            column += times
            if b"value" in attributes or b"formula" in attributes:
                _require_a_sound_cell(row, column, attributes)


def _require_a_sound_cell(row: int, column: int, attributes: bytes) -> None:
    if row > MOST_ROWS or column > MOST_COLUMNS:
        raise BadLine(row, _TOO_BIG)
    if re.search(rb'\bt="e"|type="error"', attributes):  # the library would give an empty cell
        raise BadLine(row, "a formula here has an error: mend it in the spreadsheet")
