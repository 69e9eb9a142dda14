"""Typing at the console: it survives Ctrl-Z, and a paste never answers a question."""

import locale
import os
import select
import signal
import sys
import termios
import tty
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TextIO

from thsdos.pc import keys
from thsdos.pc.charset import UTF_8, find_charset, locale_name
from thsdos.pc.keyboard import PASTE_OFF, PASTE_ON, Keyboard
from thsdos.pc.keys import Key, Paste
from thsdos.pc.text import width

_END_OF_INPUT = b"\x04"


@cache
def enable_line_editing() -> None:
    """Give `input` editing and history."""
    _match_readline_to_the_terminal()
    try:
        import readline
    except ImportError:
        return
    if _readline_marks_pastes():
        for setting in ("enable-bracketed-paste", "input-meta", "output-meta"):
            readline.parse_and_bind(f"set {setting} on")
        readline.parse_and_bind("set convert-meta off")
    _survive_ctrl_z(sys.stdout, _redraw_readline, brackets=_readline_marks_pastes())


def _match_readline_to_the_terminal() -> None:
    """Python puts a UTF-8 locale in place of one that is not installed."""
    if find_charset().input_encoding != UTF_8 and locale.nl_langinfo(locale.CODESET) == "UTF-8":
        os.environ["LC_CTYPE"] = locale_name()
        locale.setlocale(locale.LC_CTYPE, "C")


def _readline_marks_pastes() -> bool:
    """On macOS it is often libedit, which cannot."""
    return "GNU" in (getattr(sys.modules.get("readline"), "__doc__", "") or "")


def _redraw_readline() -> None:
    import ctypes

    # Python's own `redisplay` draws only what readline thinks has changed.
    with suppress(OSError, AttributeError):
        library = getattr(sys.modules["readline"], "__file__", None)
        ctypes.PyDLL(library).rl_forced_update_display()


def _survive_ctrl_z(out: TextIO, redraw: Callable[[], None], brackets: bool = True) -> object:
    """A shell hands the terminal back in its own modes. Return the handler that was there."""
    usual_modes = termios.tcgetattr(0)

    def suspend(*_: object) -> None:
        with suppress(termios.error, OSError):
            modes = termios.tcgetattr(0)
            reading = modes != usual_modes
            if reading and brackets:
                _switch(out, PASTE_OFF)
            termios.tcsetattr(0, termios.TCSANOW, usual_modes)
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, suspend)
            if reading:
                termios.tcsetattr(0, termios.TCSANOW, modes)
                if brackets:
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


def _events() -> Iterator[Key | Paste]:
    """Until Ctrl-D or a hang-up."""

    def read_byte() -> bytes:
        if not select.select([0], [], [], 0)[0]:
            return b""
        byte = os.read(0, 1)
        if not byte or byte == _END_OF_INPUT and not keyboard.in_paste:
            raise EOFError
        return byte

    keyboard = Keyboard(read_byte, {}, find_charset().input_encoding)
    with suppress(EOFError):
        while True:
            select.select([0], [], [], keyboard.patience)
            if isinstance(event := keyboard.take(), Key | Paste):
                yield event


def read_key(prompt: str) -> Key | None:
    """Show `prompt` until a key is pressed. None is the end of input."""
    try:
        with _keyboard(sys.stdout, lambda: print(prompt, end="", flush=True)) as events:
            return next((event for event in events if isinstance(event, Key)), None)
    finally:
        print("\r" + " " * width(prompt) + "\r", end="", flush=True)


def read_typed_line(question: str) -> str:
    """An answer from the keys alone: a paste only rings the bell."""
    out, answer = sys.stdout if sys.stdout.isatty() else sys.stderr, ""

    def show(text: str) -> None:
        print(text, end="", file=out, flush=True)

    if enable_line_editing.cache_info().currsize and not _readline_marks_pastes():
        termios.tcflush(0, termios.TCIFLUSH)  # what is waiting may be the rest of a paste
    with _keyboard(out, lambda: show(question + answer)) as events:
        for event in events:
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
