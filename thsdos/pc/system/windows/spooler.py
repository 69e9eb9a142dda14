"""The print queues. Pages are drawn through the driver, as few printers take plain text."""

import ctypes
import sys
from ctypes import byref, sizeof
from ctypes.wintypes import DWORD, HANDLE, INT, LPCWSTR
from functools import cache, partial

from thsdos.pc.errands import Errands
from thsdos.pc.printing.printout import PAGE_COLUMNS, PAGE_LINES, Printout, pages
from thsdos.pc.refusal import Refusal
from thsdos.pc.system.interface import IN_DOUBT
from thsdos.pc.system.windows import api
from thsdos.pc.text import clean

assert sys.platform == "win32"

PATIENCE = 120  # seconds; Microsoft Print to PDF waits while it asks for a name
_LOCAL_AND_CONNECTED, _NAMES_ONLY = 0x2 | 0x4, 4
_WIDTH, _HEIGHT, _DOTS_ACROSS, _DOTS_DOWN = 8, 10, 88, 90  # for GetDeviceCaps
_COLUMNS_AN_INCH, _LINES_AN_INCH = 12, 6
_LETTER_WIDTH = 0.6  # of its height, in Courier New
_NORMAL_WEIGHT, _ANY_ALPHABET, _FIXED_PITCH = 400, 1, 1


class _Queue(ctypes.Structure):  # PRINTER_INFO_4
    _fields_ = (("name", LPCWSTR), ("server", LPCWSTR), ("attributes", DWORD))


class _Document(ctypes.Structure):  # DOCINFO
    _fields_ = (
        ("size", INT),
        ("title", LPCWSTR),
        ("output", LPCWSTR),
        ("kind", LPCWSTR),
        ("flags", DWORD),
    )


@cache
def _spool() -> ctypes.WinDLL:
    return api.library("winspool.drv")


@cache
def _gdi() -> ctypes.WinDLL:
    return api.library("gdi32")


@cache
def queues() -> list[str]:
    size, count = DWORD(), DWORD()
    listing = partial(_spool().EnumPrintersW, _LOCAL_AND_CONNECTED, None, _NAMES_ONLY)
    listing(None, 0, byref(size), byref(count))
    found = ctypes.create_string_buffer(size.value)
    if not listing(found, len(found), byref(size), byref(count)):
        return []
    return [queue.name for queue in (_Queue * count.value).from_buffer(found)]


def default_queue() -> str | None:
    name = ctypes.create_unicode_buffer(1024)
    return name.value if _spool().GetDefaultPrinterW(name, byref(DWORD(len(name)))) else None


def submit(printout: Printout, queue: str | None) -> str:
    if not (queue := queue or default_queue()):
        raise Refusal("Not printed: there is no default printer. Try --printer FILE.")
    if queue.lower() not in map(str.lower, queues()) and not queue.startswith("\\\\"):
        known = f"The printers are: {', '.join(queues())}" if queues() else "There are none"
        raise Refusal(f"Not printed: there is no printer called {queue}. {known}.")
    job = Errands()
    job.start(partial(_print, printout, queue))
    if not job.wait(PATIENCE):
        raise Refusal(f"{IN_DOUBT}: {queue} gave no answer in {PATIENCE} seconds.")
    try:
        job.reports.popleft()()
    except OSError as error:
        raise Refusal(f"Not printed on {queue}: {clean(error.strerror or '')}") from None
    return f"{printout.title} sent to printer {queue}."


def _print(printout: Printout, queue: str) -> None:
    gdi = _gdi()
    paper = api.handle_from(gdi.CreateDCW, "WINSPOOL", queue, None, None)
    try:
        api.succeeded(gdi.StartDocW, paper, byref(_Document(sizeof(_Document), printout.title)))
        try:
            for lines in pages(printout.text):
                api.succeeded(gdi.StartPage, paper)
                _draw(paper, lines)
                api.succeeded(gdi.EndPage, paper)
        except OSError:
            gdi.AbortDoc(paper)
            raise
        api.succeeded(gdi.EndDoc, paper)
    finally:
        gdi.DeleteDC(paper)


def _draw(paper: HANDLE, lines: list[str]) -> None:
    """In the middle of the page, and smaller than usual only if the paper is."""
    gdi = _gdi()
    width, height, across, down = (
        gdi.GetDeviceCaps(paper, what) for what in (_WIDTH, _HEIGHT, _DOTS_ACROSS, _DOTS_DOWN)
    )
    inches = PAGE_COLUMNS / _COLUMNS_AN_INCH, PAGE_LINES / _LINES_AN_INCH
    scale = min(1, width / across / inches[0], height / down / inches[1])
    left, top = (width - scale * across * inches[0]) / 2, (height - scale * down * inches[1]) / 2
    size = int(scale * down / _COLUMNS_AN_INCH / _LETTER_WIDTH)
    looks = (-size, 0, 0, 0, _NORMAL_WEIGHT, 0, 0, 0, _ANY_ALPHABET, 0, 0, 0, _FIXED_PITCH)
    font = api.handle_from(gdi.CreateFontW, *looks, "Courier New")
    usual_font = api.handle_from(gdi.SelectObject, paper, font)
    try:
        for number, line in enumerate(lines):
            if units := len(line.encode("utf-16-le")) // 2:
                y = top + number * scale * down / _LINES_AN_INCH
                api.succeeded(gdi.TextOutW, paper, round(left), round(y), line, units)
    finally:
        gdi.SelectObject(paper, usual_font)
        gdi.DeleteObject(font)
