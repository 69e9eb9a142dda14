"""Taking what a command would have shown, to page or print it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO

from thsdos.pc.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import dos_text
from thsdos.shell.options import Options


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


def print_answer(options: Options, name: str, answer: str) -> None:
    from thsdos.front.printing import print_now

    if not answer.strip():
        raise Refusal(f"Not printed: {name.upper()} had nothing to show.")
    print_now(options.printer, Printout(name.upper(), dos_text(answer.splitlines())))
