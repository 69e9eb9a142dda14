"""The terminal as a plain scrolling console, for commands that need no screen."""

import os
import signal
import sys
import termios
import tty
from collections.abc import Iterable
from contextlib import suppress

from thsdos.pc import keys
from thsdos.pc.charset import UTF_8, find_charset
from thsdos.pc.text import clean, width

INTERRUPTED = 128 + signal.SIGINT
BROKEN_PIPE = 128 + signal.SIGPIPE


def prepare() -> None:
    """No character, in or out, is worth a traceback."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            plain = stream is not sys.stdin and stream.isatty() and find_charset().encoding != UTF_8
            stream.reconfigure(errors="replace", encoding="ascii" if plain else "utf-8")


def is_interactive() -> bool:
    return os.isatty(0) and os.isatty(1)


def say(line: str = "") -> None:
    print(clean(line), flush=True)


def complain(line: str) -> None:
    with suppress(OSError):
        print(clean(line), file=sys.stderr, flush=True)


def ask(question: str) -> str:
    """The end of input is an empty answer."""
    if not os.isatty(1):
        print(clean(question), end="", file=sys.stderr, flush=True)
    try:
        return clean(input(clean(question) if os.isatty(1) else "")).strip()
    except EOFError:
        complain("")
        return ""


def confirm(question: str) -> bool:
    return ask(f"{question} (Y/N)? ").lower() in (*keys.ACCEPT, "yes")


def enable_line_editing() -> None:
    with suppress(ImportError):
        import readline  # noqa: F401  # importing it is what gives `input` editing and history


def clear() -> None:
    if os.isatty(1) and os.environ.get("TERM") != "dumb":
        print("\x1b[H\x1b[2J", end="", flush=True)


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
    prompt = "-- More --  (Q stops)"
    modes = termios.tcgetattr(0)
    try:
        tty.setcbreak(0, termios.TCSANOW)
        print(prompt, end="", flush=True)
        key = os.read(0, 1)
        if key == b"\x1b":
            termios.tcflush(0, termios.TCIFLUSH)  # the rest of an arrow key
        return key not in (b"", b"q", b"Q")
    finally:
        termios.tcsetattr(0, termios.TCSANOW, modes)
        print("\r" + " " * len(prompt) + "\r", end="", flush=True)
