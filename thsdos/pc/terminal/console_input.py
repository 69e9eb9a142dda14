"""Typing at the console: it survives Ctrl-Z, and a paste never answers a question."""

import os
import select
import signal
import sys
import termios
import tty
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from typing import TextIO

from thsdos.pc import keys
from thsdos.pc.keys import Key, Paste
from thsdos.pc.terminal.charset import find_charset
from thsdos.pc.terminal.keyboard import EDITING, PASTE_OFF, PASTE_ON, Keyboard
from thsdos.pc.text import width

LONGEST_LINE = 10_000  # characters


def _survive_ctrl_z(out: TextIO, redraw: Callable[[], None]) -> object:
    """A shell hands the terminal back in its own modes. Return the handler that was there."""
    usual_modes = termios.tcgetattr(0)

    def suspend(*_: object) -> None:
        with suppress(termios.error, OSError):
            modes = termios.tcgetattr(0)
            _switch(out, PASTE_OFF)
            termios.tcsetattr(0, termios.TCSANOW, usual_modes)
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, suspend)
            termios.tcsetattr(0, termios.TCSANOW, modes)
            _switch(out, PASTE_ON)
            redraw()

    return signal.signal(signal.SIGTSTP, suspend)


def _switch(out: TextIO, mode: str) -> None:
    if out.isatty() and os.environ.get("TERM", "dumb") != "dumb":
        os.write(out.fileno(), mode.encode())


@contextmanager
def _keyboard(out: TextIO, redraw: Callable[[], None]) -> Iterator[Iterator[Key | Paste]]:
    modes = termios.tcgetattr(0)
    old_handler = _survive_ctrl_z(out, redraw)
    try:
        tty.setcbreak(0, termios.TCSANOW)
        _switch(out, PASTE_ON)
        redraw()
        yield _events()
    finally:
        signal.signal(signal.SIGTSTP, old_handler if callable(old_handler) else signal.SIG_DFL)
        with suppress(termios.error):
            termios.tcsetattr(0, termios.TCSANOW, modes)
        _switch(out, PASTE_OFF)


def _is_more_typed() -> bool:
    return bool(select.select([0], [], [], 0)[0])


def _events() -> Iterator[Key | Paste]:
    """Until a hang-up."""

    def read_byte() -> bytes:
        if not _is_more_typed():
            return b""
        if not (byte := os.read(0, 1)):
            raise EOFError
        return byte

    keyboard = Keyboard(read_byte, {}, find_charset().input_encoding, EDITING)
    with suppress(EOFError):
        while True:
            select.select([0], [], [], keyboard.patience)
            if isinstance(event := keyboard.take(), Key | Paste):
                yield event


def read_key(prompt: str) -> Key | None:
    """Show `prompt` until a key is pressed. None is the end of input."""
    try:
        with _keyboard(sys.stdout, lambda: print(prompt, end="", flush=True)) as events:
            typed = takewhile(lambda event: event != keys.END_OF_INPUT, events)
            return next((event for event in typed if isinstance(event, Key)), None)
    finally:
        print("\r" + " " * width(prompt) + "\r", end="", flush=True)


def read_edited_line(prompt: str) -> str:
    """With editing and history. A paste joins the line, and only Enter ends it."""
    line = None

    def show(text: str) -> None:
        print(text, end="", flush=True)

    with _keyboard(sys.stdout, lambda: show(line.afresh() if line else prompt)) as events:
        # blessed is slow to load, so the prompt goes first.
        from thsdos.pc.terminal.line_editor import Line

        line = Line(prompt, LONGEST_LINE)
        for event in events:
            if event == keys.REPAINT:
                show("\n" + line.afresh())
            elif (text := line.take(event)) is not None:
                show(line.showing(text, width(text)) + "\n")
                return text
            elif not _is_more_typed():
                show(line.changes())
    raise EOFError


def read_typed_line(question: str) -> str:
    """An answer from the keys alone: a paste only rings the bell."""
    out, answer = sys.stdout if sys.stdout.isatty() else sys.stderr, ""

    def show(text: str) -> None:
        print(text, end="", file=out, flush=True)

    with _keyboard(out, lambda: show(question + answer)) as events:
        for event in takewhile(lambda event: event != keys.END_OF_INPUT, events):
            if isinstance(event, Paste):
                show(f"\a\nA paste is not an answer: type it.\n{question}{answer}")
            elif event == keys.ENTER:
                break
            elif event == keys.BACKSPACE:
                show("\b \b" * width(answer[-1:]))
                answer = answer[:-1]
            elif keys.is_text(event):
                show(event)
                answer += event
        else:
            answer = ""
    show("\n")
    return answer
