"""Windows Terminal and the console, which are the same to a program."""

import ctypes
import errno
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING

from thsdos.pc.refusal import Refusal
from thsdos.pc.system.interface import HUNG_UP, INTERRUPTED, TRUECOLOUR, Stopped
from thsdos.pc.system.windows import api, console
from thsdos.pc.terminal.keyboard import PASTE_OFF, PASTE_ON

if TYPE_CHECKING:
    import blessed

assert sys.platform == "win32"

TOO_OLD = (
    "This console cannot show the game. Untick 'Use legacy console' in its Properties, "
    "or use Windows Terminal, or add --view lines."
)


def is_terminal(stream: int) -> bool:
    return console.mode_of(stream) is not None


def kind() -> str:
    """Whatever TERM says: a program gets it only from some other shell, such as Git's."""
    return "vtwin10"


def colours(codes: "blessed.Terminal") -> int:
    return TRUECOLOUR


def encoding() -> str:
    return "utf-8"


@cache
def has_quarter_blocks() -> bool:
    """The console's own window has Consolas, which lacks them, and borrows from no other font."""
    name = ctypes.create_unicode_buffer(64)
    with suppress(OSError):
        window = api.handle_from(api.kernel.GetConsoleWindow)
        api.library("user32").GetClassNameW(window, name, len(name))
    return name.value != "ConsoleWindowClass"


def is_broken_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL and not error.filename


def send_codes(stream: int, codes: str) -> None:
    with console.output_mode(stream, console.OBEYS_SEQUENCES) as obeys, suppress(OSError):
        if obeys:
            console.write(stream, codes)


class _Typing:
    def wait(self, seconds: float | None) -> bool:
        with _as_at_a_prompt():
            return console.the_input().wait(seconds)

    def read_byte(self) -> bytes:
        with _as_at_a_prompt():
            return console.the_input().read_byte()


@contextmanager
def _as_at_a_prompt() -> Iterator[None]:
    try:
        console.the_input().stop_if_asked()
        yield
    except Stopped as stopped:
        raise (KeyboardInterrupt if stopped.status == INTERRUPTED else EOFError) from None


@contextmanager
def key_by_key(out: int, redraw: Callable[[], None]) -> Iterator[_Typing]:
    with console.the_input().raw():
        send_codes(out, PASTE_ON)
        try:
            redraw()
            yield _Typing()
        finally:
            send_codes(out, PASTE_OFF)


class FullScreen:
    has_mouse = True

    def __init__(
        self, encoding: str, entering: Callable[[], str], leaving: Callable[[], str]
    ) -> None:
        self._entering, self._leaving = entering, leaving
        self._input = console.the_input()
        self._modes = ExitStack()
        self._is_borrowed = False

    def borrow(self) -> None:
        wanted = console.OBEYS_SEQUENCES | console.KEEPS_THE_COLUMN
        with ExitStack() as modes:
            if not modes.enter_context(console.output_mode(1, wanted)):
                raise Refusal(TOO_OLD)
            modes.enter_context(self._input.raw())
            self.write(self._entering())
            self._modes, self._is_borrowed = modes.pop_all(), True

    def give_back(self) -> None:
        self._is_borrowed = False
        with self._modes, suppress(Stopped):
            self.write(self._leaving())

    def read_byte(self) -> bytes:
        return self._input.read_byte()

    def write(self, text: str) -> None:
        try:
            console.write(1, text)
        except OSError:
            raise Stopped(HUNG_UP) from None

    def sleep(self, seconds: float | None) -> None:
        self._input.wait(seconds)

    def wake(self) -> None:
        self._input.wake()

    def obey_signals(self) -> bool:
        self._input.stop_if_asked()
        resized, self._input.records.resized = self._input.records.resized, False
        return resized

    def use_mouse(self, wanted: bool) -> None:
        if self._is_borrowed:
            self._input.use_mouse(wanted)
