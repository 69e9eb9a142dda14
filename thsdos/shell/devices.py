"""The disk and the printer that a command is given, and sending its answer to the printer."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from typing import Any, NamedTuple

from thsdos.pc.disk import Disk
from thsdos.pc.printing.printer import Printer, print_now
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import dos_text


class Devices(NamedTuple):
    printer: Printer
    at_prompt: bool  # rather than on the system's command line

    @property
    def disk(self) -> Disk:
        return self.printer.disk

    @property
    def as_flags(self) -> dict[str, Any]:
        return {"disk": self.disk, "printer": self.printer.destination, "paper": self.printer.paper}

    @classmethod
    def taken_from(cls, flags: dict[str, Any], at_prompt: bool) -> "Devices":
        """Leaves the other flags in `flags`."""
        return cls(Printer(flags.pop("printer"), flags.pop("disk"), flags.pop("paper")), at_prompt)


@contextmanager
def captured() -> Iterator[StringIO]:
    sys.stdout.flush()
    # With the terminal out of sight, nothing pauses, and questions go to standard error.
    terminal = os.dup(1)
    try:
        with open(os.devnull, "wb") as nowhere, redirect_stdout(StringIO()) as text:
            os.dup2(nowhere.fileno(), 1)
            yield text
    finally:
        os.dup2(terminal, 1)
        os.close(terminal)


def print_answer(options: Devices, name: str, answer: str) -> None:
    if not answer.strip():
        raise Refusal(f"Not printed: {name.upper()} had nothing to show.")
    print_now(options.printer, Printout(name.upper(), dos_text(answer.splitlines())))
