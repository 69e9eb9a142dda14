"""Printers that are ports or files. The queues are in `spooler`."""

import ctypes
import errno
import os
import re
import sys
from ctypes.wintypes import DWORD
from pathlib import Path

from thsdos.pc.errands import Errands
from thsdos.pc.system.interface import PartlySent
from thsdos.pc.system.windows import api, files, spooler

assert sys.platform == "win32"

DESTINATIONS = "a printer's name, PRN, LPT1"
PATIENCE = 10  # seconds for each block
_BLOCK = 512  # bytes, which the slowest dot-matrix printer takes within that time
_DEVICE = re.compile(r"(?:\\\\\.\\)?(PRN|LPT[1-9]|COM[1-9]|AUX|CON|NUL)[:\\]?", re.I)
_PAPER_AS_A_NUMBER, _A4 = 0x100A | 0x20000000, 9  # LOCALE_IPAPERSIZE | LOCALE_RETURN_NUMBER

default_queue, submit = spooler.default_queue, spooler.submit


def _device(name: str | Path) -> str | None:
    found = _DEVICE.fullmatch(str(name))
    return found[1].upper() if found else None


def _has_port(name: str) -> bool:
    target = ctypes.create_unicode_buffer(1024)
    return bool(api.kernel.QueryDosDeviceW(name, target, len(target)))


def queue_named(destination: str) -> str | None:
    if _device(destination) == "PRN" and not _has_port("LPT1"):
        return ""
    return next((name for name in spooler.queues() if name.lower() == destination.lower()), None)


def lasting_name(path: Path) -> str:
    return _device(path) or os.path.abspath(path)


def usual_paper() -> str:
    paper = DWORD()
    api.kernel.GetLocaleInfoEx(None, _PAPER_AS_A_NUMBER, ctypes.byref(paper), 2)
    return "a4" if paper.value == _A4 else "letter"


def send(path: Path, data: bytes) -> None:
    if device := _device(path):
        _send_to_device("LPT1" if device == "PRN" else device, data)
        return
    if path.is_dir():
        raise OSError(errno.EISDIR, "")
    with files.patiently(lambda: path.open("ab")) as file:
        file.write(data)


def _send_to_device(name: str, data: bytes) -> None:
    """A write to a port has no time limit, so it is made on a thread that can be left behind."""
    try:
        port = open(rf"\\.\{name}" if name != "CON" else name, "wb", buffering=0)  # noqa: SIM115
    except FileNotFoundError:
        raise OSError(errno.ENODEV, "this PC has no such port") from None
    writer, left = Errands(), [data]

    def write_a_block() -> None:
        left[0] = left[0][port.write(left[0][:_BLOCK]) :]

    try:
        while before := left[0]:
            writer.start(write_a_block)
            if not writer.wait(PATIENCE) or left[0] == before:
                raise PartlySent(None, "the printer is not ready")
    finally:
        writer.start(port.close)
        writer.wait(1)
