"""Printers that are devices or files. The queues are in `spooler`."""

import errno
import os
import re
import select
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from thsdos.pc.system.interface import PartlySent
from thsdos.pc.system.posix import spooler

assert sys.platform != "win32"

DESTINATIONS = "lpr, lpr:QUEUE, a device"
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE")

default_queue, submit = spooler.default_queue, spooler.submit


def queue_named(destination: str) -> str | None:
    return None


def lasting_name(path: Path) -> str:
    return os.path.abspath(path)


def usual_paper() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    country = re.search(r"_([A-Z]{2})", next(filter(None, names), ""))
    return "a4" if country and country[1] not in _LETTER_COUNTRIES else "letter"


def _patiently(attempt: Callable[[], int]) -> int:
    deadline = time.monotonic() + spooler.PATIENCE
    while True:
        try:
            return attempt()
        except OSError as error:
            if error.errno not in (errno.ENXIO, errno.EBUSY, errno.EAGAIN):
                raise
        if time.monotonic() > deadline:
            raise OSError(None, "the printer is not ready")
        time.sleep(0.02)


def _require_ready(handle: int) -> int:
    if not select.select([], [handle], [], 0.1)[1]:
        raise OSError(errno.EAGAIN, "")
    return handle


def _write_some(handle: int, data: memoryview) -> int:
    # A parallel port always polls as ready, and says that it is busy only when written to.
    if not (written := os.write(_require_ready(handle), data)):
        raise OSError(errno.EAGAIN, "")
    return written


def send(path: Path, data: bytes) -> None:
    # A device that is not plugged in must not be replaced by a file of its name.
    create = 0 if path.absolute().parts[1:2] == ("dev",) or path.exists() else os.O_CREAT
    flags = os.O_WRONLY | os.O_APPEND | os.O_NONBLOCK | os.O_NOCTTY | create
    handle = _patiently(partial(os.open, path, flags, 0o666))
    left = memoryview(data)
    try:
        while left:
            left = left[_patiently(partial(_write_some, handle, left)) :]
        # Closing a USB printer cancels the block that is still on its way.
        _patiently(partial(_require_ready, handle))
    except OSError as error:
        if len(left) == len(data):
            raise
        raise PartlySent(*error.args) from None
    finally:
        os.close(handle)
