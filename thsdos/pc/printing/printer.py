"""Where a printout goes, and asking before it replaces a file."""

import errno
import os
from pathlib import Path
from typing import NamedTuple

from thsdos.pc import files, system
from thsdos.pc.disk import Disk
from thsdos.pc.printing.printout import Printout, Progress
from thsdos.pc.refusal import Refusal
from thsdos.pc.system.interface import IN_DOUBT, PartlySent
from thsdos.pc.terminal import console

PRINTOUT_FILE = "PRINTOUT.TXT"

# Whatever one run prints to a PDF goes into the one file, whichever game or command printed it.
_PAGES_A_REPORT = 250
_printed_to_pdf: dict[Path, list[Printout]] = {}


class Printer(NamedTuple):
    destination: str | None
    disk: Disk
    paper: str | None = None

    @property
    def queue(self) -> str | None:
        """The one that was named as the printer. Empty for the default one."""
        command, _, queue = (self.destination or "").partition(":")
        if command == "lpr":
            return queue
        return system.printing.queue_named(self.destination) if self.destination else None

    @property
    def file(self) -> Path | None:
        """The file or device that was named as the printer."""
        if not self.destination or self.queue is not None:
            return None
        return files.typed_path(self.destination)

    @property
    def lasting_name(self) -> str:
        """What would name the same printer on another day and in another folder."""
        if self.file:
            return system.printing.lasting_name(self.file)
        return f"lpr:{self.queue}".removesuffix(":") if self.destination else ""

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

    def print(self, printout: Printout, progress: Progress | None = None) -> str:
        """Say where the printout went. This can take seconds, but never for ever."""
        try:
            if self.file:
                lost = self._write(self.file, printout, progress)
                return f"{printout.title} printed to {self.destination}.{_apology(lost)}"
            if self.destination or system.printing.default_queue():
                return system.printing.submit(printout, self.queue or None)
            path = self.disk.append(PRINTOUT_FILE, printout.text)
        except PartlySent as error:
            raise Refusal(f"{IN_DOUBT} in full: {files.cause(error)} ({self.file}).") from None
        except OSError as error:
            where = self.destination or PRINTOUT_FILE
            raise Refusal(f"Not printed: {files.cause(error)} ({where}).") from None
        return f"{printout.title} printed to {path.name}: there is no default printer."

    def _write(self, path: Path, printout: Printout, progress: Progress | None) -> list[str]:
        """The characters that could not be printed."""
        if not self.is_pdf:
            if system.files.is_write_protected(path):
                raise OSError(errno.EROFS, "")
            system.printing.send(path, printout.text.encode())
            return []
        from thsdos.pc.printing import pdf

        printouts = [*_printed_to_pdf.get(path, []), printout]
        files.replace(path, pdf.render(printouts, self.paper, progress))
        _printed_to_pdf[path] = printouts
        return pdf.typeface(printout.text).lacks


def _apology(lost: list[str]) -> str:
    if not lost:
        return ""
    more = " and more" if len(lost) > 8 else ""
    return f" No font here has {' '.join(lost[:8])}{more}: printed as ?."


def declined(printer: Printer) -> str:
    return f"Not printed: {printer.destination} was left as it is."


def _tell_of_progress(page: int, pages: int) -> None:
    if page % _PAGES_A_REPORT == 0:
        console.complain(f"Page {page} of {pages}...")


def print_now(printer: Printer, printout: Printout) -> None:
    if printer.would_replace and not console.confirm(f"{printer.destination} exists. Replace it"):
        raise Refusal(declined(printer))
    console.say(printer.print(printout, _tell_of_progress))
