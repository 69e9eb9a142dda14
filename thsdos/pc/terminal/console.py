"""The terminal as a plain scrolling console, for commands that need no screen."""

import codecs
import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress

from thsdos.pc import keys, system
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console_input
from thsdos.pc.terminal.charset import UTF_8, find_charset
from thsdos.pc.terminal.console_input import LONGEST_LINE
from thsdos.pc.text import cells, clean, shortened, width

LONGEST_COMPLAINT = 500  # columns
_TOO_LONG = f"That line is too long: the limit is {LONGEST_LINE:,} characters."
_MOST_SKIPPED = 64_000_000  # characters of one line


def prepare() -> None:
    """No character, in or out, and no closed stream is worth a traceback."""
    charset = find_charset()
    codecs.register_error("stand-in", charset.stand_in_for)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            # Else `print` would send warnings to stdout, and some file would get this number.
            os.set_inheritable(nowhere := os.open(os.devnull, os.O_RDWR), True)
            setattr(sys, name, os.fdopen(nowhere, "w" if number else "r", closefd=False))
        if hasattr(stream := getattr(sys, name), "reconfigure"):
            encoding = charset.encoding if number else charset.input_encoding
            piped = UTF_8 if number else "utf-8-sig"  # PowerShell may send a byte order mark
            stream.reconfigure(
                encoding=encoding if is_terminal(number) else piped,
                errors="stand-in" if number else "replace",
            )


def is_terminal(stream: int) -> bool:
    return system.terminal.is_terminal(stream)


def is_interactive() -> bool:
    return is_terminal(0) and is_terminal(1)


def columns() -> int:
    return os.get_terminal_size(1).columns


def say(line: str = "") -> None:
    line = clean(line)
    if not line.isascii() and is_terminal(1):
        line = "".join(map(find_charset().shown, filter(None, cells(line))))
    print(line, flush=True)


def complain(line: str) -> None:
    with suppress(OSError):
        print(shortened(line, LONGEST_COMPLAINT), file=sys.stderr, flush=True)


def read_line() -> str:
    """A line with no editing, as from a pipe. Raises EOFError at the end of input."""
    if not (line := sys.stdin.readline(LONGEST_LINE + len("\r\n"))):
        raise EOFError
    if len(text := line.removesuffix("\n").removesuffix("\r")) <= LONGEST_LINE:
        return text
    for _ in range(_MOST_SKIPPED // LONGEST_LINE):
        if line.endswith("\n") or not (line := sys.stdin.readline(LONGEST_LINE)):
            raise Refusal(_TOO_LONG)
    sys.stdin = io.StringIO()  # it may never end, and its tail must not be taken for a command
    raise Refusal(f"{_TOO_LONG} Nothing after it is read.")


def prompted_line(prompt: str) -> str:
    """With editing, on a terminal. Raises EOFError at the end of input."""
    return console_input.read_edited_line(prompt) if is_interactive() else read_line()


def ask(question: str) -> str:
    """The end of input is an empty answer."""
    if not is_interactive():
        with suppress(OSError):
            out = sys.stdout if is_terminal(1) else sys.stderr
            print(clean(question), end="", file=out, flush=True)
    try:
        return clean(prompted_line(clean(question))).strip()
    except EOFError:
        complain("")
        return ""


def confirm(question: str) -> bool:
    question = clean(f"{question} (Y/N)? ")
    answer = console_input.read_typed_line(question) if is_terminal(0) else ask(question)
    return "".join(map(keys.plain, answer)).strip().lower() in (*keys.ACCEPT, "yes")


def clear() -> None:
    sys.stdout.flush()
    system.terminal.send_codes(1, "\x1b[H\x1b[2J")


def page(lines: Iterable[str]) -> None:
    """Show `lines`, a screenful at a time on a terminal."""
    if not is_interactive():
        sys.stdout.writelines(clean(line) + "\n" for line in lines)
        sys.stdout.flush()
        return
    columns, height = os.get_terminal_size(1)
    used = 0
    for line in lines:
        rows = max(1, -(-width(line) // (columns or 80)))
        if used + rows >= (height or 24):
            if not _wants_more():
                return
            used = 0
        say(line)
        used += rows


def _wants_more() -> bool:
    key = console_input.read_key("-- More --  (Q stops)")
    return key is not None and keys.plain(key) not in ("q", "Q")
