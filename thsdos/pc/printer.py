"""The printer: a queue, a device, a text file or a PDF."""

import errno
import os
import select
import time
from dataclasses import dataclass
from pathlib import Path

from thsdos.pc import files, spooler
from thsdos.pc.disk import Disk
from thsdos.pc.printout import Printout
from thsdos.pc.refusal import Refusal

PRINTOUT_FILE = "PRINTOUT.TXT"

# Whatever one run prints to a PDF goes into the one file, whichever game or command printed it.
_printed_to_pdf: dict[Path, list[Printout]] = {}


@dataclass
class Printer:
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
                self._write(self.file, printout)
                return f"{printout.title} printed to {self.destination}."
            if self.destination:
                return spooler.submit(printout, self.destination.partition(":")[2] or None)
            if spooler.default_queue():
                return spooler.submit(printout, None)
            path = self.disk.append(PRINTOUT_FILE, printout.text)
        except OSError as error:
            where = self.destination or PRINTOUT_FILE
            raise Refusal(f"Not printed: {files.cause(error)} ({where}).") from None
        return f"{printout.title} printed to {path.name}: there is no default printer."

    def _write(self, path: Path, printout: Printout) -> None:
        if not self.is_pdf:
            _send(path, printout.text.encode())
            return
        from thsdos.pc.pdf import render

        printouts = [*_printed_to_pdf.get(path, []), printout]
        files.replace(path, render(printouts, self.paper))
        _printed_to_pdf[path] = printouts


def _send(path: Path, data: bytes) -> None:
    if files.is_write_protected(path):
        raise OSError(errno.EROFS, "")
    # A device that is not plugged in must not be replaced by a file of its name.
    create = 0 if path.absolute().parts[1:2] == ("dev",) else os.O_CREAT
    flags = os.O_WRONLY | os.O_APPEND | os.O_NONBLOCK | os.O_NOCTTY | create
    not_ready = OSError(None, "the printer is not ready")
    deadline = time.monotonic() + spooler.PATIENCE
    while True:
        try:
            handle = os.open(path, flags, 0o666)
            break
        except OSError as error:
            if error.errno not in (errno.ENXIO, errno.EBUSY):
                raise
            if time.monotonic() > deadline:
                raise not_ready from None
            time.sleep(0.1)
    try:
        while data:
            if not select.select([], [handle], [], spooler.PATIENCE)[1]:
                raise not_ready
            data = data[os.write(handle, data) :]
    finally:
        os.close(handle)
