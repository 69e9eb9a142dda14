"""Where a printout goes, and asking before it replaces a file."""

import errno
import os
import select
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from thsdos.pc import files
from thsdos.pc.disk import Disk
from thsdos.pc.printing import spooler
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console

PRINTOUT_FILE = "PRINTOUT.TXT"

# Whatever one run prints to a PDF goes into the one file, whichever game or command printed it.
_printed_to_pdf: dict[Path, list[Printout]] = {}


class Printer(NamedTuple):
    destination: str | None
    disk: Disk
    paper: str | None = None

    @property
    def file(self) -> Path | None:
        """The file or device that was named as the printer."""
        if not self.destination or self.destination.partition(":")[0] == "lpr":
            return None
        return Path(os.path.expanduser(self.destination))

    @property
    def is_pdf(self) -> bool:
        return self.file is not None and self.file.name.lower().endswith(".pdf")

    @property
    def would_replace(self) -> bool:
        """Whether printing would destroy a file that this run did not make: ask first."""
        if not self.file or not self.is_pdf:
            return False
        return os.path.exists(self.file) and self.file not in _printed_to_pdf

    def reserve(self) -> None:
        """Make the PDF this run's, so that a page sent before the first is done asks nothing."""
        if self.file and self.is_pdf:
            _printed_to_pdf.setdefault(self.file, [])

    def print(self, printout: Printout) -> str:
        """Say where the printout went. This can take seconds, but never for ever."""
        try:
            if self.file:
                lost = self._write(self.file, printout)
                return f"{printout.title} printed to {self.destination}.{_apology(lost)}"
            if self.destination:
                return spooler.submit(printout, self.destination.partition(":")[2] or None)
            if spooler.default_queue():
                return spooler.submit(printout, None)
            path = self.disk.append(PRINTOUT_FILE, printout.text)
        except OSError as error:
            where = self.destination or PRINTOUT_FILE
            raise Refusal(f"Not printed: {files.cause(error)} ({where}).") from None
        return f"{printout.title} printed to {path.name}: there is no default printer."

    def _write(self, path: Path, printout: Printout) -> list[str]:
        """The characters that could not be printed."""
        if not self.is_pdf:
            _send(path, printout.text.encode())
            return []
        from thsdos.pc.printing import pdf

        printouts = [*_printed_to_pdf.get(path, []), printout]
        files.replace(path, pdf.render(printouts, self.paper))
        _printed_to_pdf[path] = printouts
        return pdf.typeface(printout.text).lacks


def _apology(lost: list[str]) -> str:
    if not lost:
        return ""
    more = " and more" if len(lost) > 8 else ""
    return f" No font here has {' '.join(lost[:8])}{more}: printed as ?."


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


def _send(path: Path, data: bytes) -> None:
    if files.is_write_protected(path):
        raise OSError(errno.EROFS, "")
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
        raise Refusal(f"{spooler.IN_DOUBT} in full: {files.cause(error)} ({path}).") from None
    finally:
        os.close(handle)


def declined(printer: Printer) -> str:
    return f"Not printed: {printer.destination} was left as it is."


def print_now(printer: Printer, printout: Printout) -> None:
    if printer.would_replace and not console.confirm(f"{printer.destination} exists. Replace it"):
        raise Refusal(declined(printer))
    console.say(printer.print(printout))
