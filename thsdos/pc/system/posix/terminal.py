"""What the terminal is, and typing at it outside a game's screen."""

import os
import re
import select
import signal
import subprocess
import sys
import termios
import tty
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from thsdos.pc.system.interface import TRUECOLOUR
from thsdos.pc.system.posix import full_screen, locales
from thsdos.pc.terminal.keyboard import PASTE_OFF, PASTE_ON

if TYPE_CHECKING:
    import blessed

assert sys.platform != "win32"

FullScreen = full_screen.FullScreen
encoding = locales.encoding


def is_terminal(stream: int) -> bool:
    return os.isatty(stream)


def kind() -> str:
    return os.environ.get("TERM", "")


def colours(codes: "blessed.Terminal") -> int:
    """COLORTERM is inherited, so it may describe a terminal further out than this one."""
    term, claimed = kind(), codes.number_of_colors
    if re.search(r"^vt\d|-(m\d?|mono|nc)(-|$)", term):
        return 0
    if "STY" in os.environ:  # GNU Screen
        return 256 if "256" in term else 8
    if term.endswith("-direct"):
        return TRUECOLOUR
    if few := re.search(r"-(8|16|88)?color$", term):
        return int(few[1] or 8)
    if codes.kind == term or claimed == TRUECOLOUR:
        return claimed
    # blessed takes every terminal that it does not know for an xterm with 256 colours.
    with suppress(OSError, ValueError):
        return max(0, int(subprocess.run(["tput", "colors"], capture_output=True).stdout))
    return claimed


def has_quarter_blocks() -> bool:
    return True


def is_broken_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError)


def send_codes(stream: int, codes: str) -> None:
    if os.isatty(stream) and kind() != "dumb":
        os.write(stream, codes.encode())


def _switch(stream: int, mode: str) -> None:
    if kind():
        send_codes(stream, mode)


class _Typing:
    def wait(self, seconds: float | None) -> bool:
        return bool(select.select([0], [], [], seconds)[0])

    def read_byte(self) -> bytes:
        if not self.wait(0):
            return b""
        if not (byte := os.read(0, 1)):
            raise EOFError
        return byte


@contextmanager
def key_by_key(out: int, redraw: Callable[[], None]) -> Iterator[_Typing]:
    usual_modes = termios.tcgetattr(0)

    def suspend(*_: object) -> None:
        """A shell hands the terminal back in its own modes."""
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

    old_handler = signal.signal(signal.SIGTSTP, suspend)
    try:
        tty.setcbreak(0, termios.TCSANOW)
        _switch(out, PASTE_ON)
        redraw()
        yield _Typing()
    finally:
        signal.signal(signal.SIGTSTP, old_handler if callable(old_handler) else signal.SIG_DFL)
        with suppress(termios.error):
            termios.tcsetattr(0, termios.TCSANOW, usual_modes)
        _switch(out, PASTE_OFF)
