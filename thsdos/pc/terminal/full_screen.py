"""Borrows the real terminal, and gives it back as it was however the program ends."""

import errno
import os
import re
import select
import signal
import socket
import termios
import time
from contextlib import suppress
from typing import Any

from thsdos.pc.screen import GAME_HEIGHT, WIDTH, Screen
from thsdos.pc.terminal.capabilities import find_capabilities
from thsdos.pc.terminal.display import Display
from thsdos.pc.terminal.keyboard import PASTE_OFF, PASTE_ON, Keyboard

ANSWER_WAIT = 0.5  # seconds
_ENDING = (signal.SIGHUP, signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)
_WATCHED = (*_ENDING, signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH)
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"
# Every terminal answers the second question, so that answer ends the wait for the first.
_ASK_MOUSE_THEN_POSITION = "\x1b[?1006$p\x1b[6n"


class Stopped(BaseException):
    """A signal or a hang-up ended the program."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


class Terminal:
    def __init__(self, ascii_only: bool = False) -> None:
        self.capabilities = find_capabilities(ascii_only)
        self.display = Display(self.capabilities)
        self._charset = self.capabilities.charset
        self.keyboard = Keyboard(
            self._read_byte, self.capabilities.key_names, self._charset.input_encoding
        )
        self._signals: set[int] = set()
        self._mouse = self._borrowed = False

    def __enter__(self) -> "Terminal":
        self._waker, self._woken = socket.socketpair()
        self._waker.setblocking(False)
        self._old_waker = signal.set_wakeup_fd(self._waker.fileno(), warn_on_full_buffer=False)
        self._old_handlers = {number: signal.signal(number, self._note) for number in _WATCHED}
        self._borrow()
        return self

    def __exit__(self, *_: object) -> None:
        self._give_back()
        for number, handler in self._old_handlers.items():
            signal.signal(number, handler or signal.SIG_DFL)
        signal.set_wakeup_fd(self._old_waker)
        self._waker.close()
        self._woken.close()

    @property
    def size(self) -> tuple[int, int]:
        try:
            columns, lines = os.get_terminal_size(1)
        except OSError:
            raise Stopped(signal.SIGHUP) from None
        return columns or WIDTH, lines or GAME_HEIGHT

    def show(self, screen: Screen, size: tuple[int, int], bells: int) -> None:
        self._write(self.display.changes(screen, size) + "\a" * bells)

    def ring(self, bells: int) -> None:
        self._write("\a" * bells)

    def sleep(self, seconds: float | None) -> None:
        """Wait for input, a signal or `wake`, but no longer than `seconds`."""
        woken = self._woken.fileno()
        if woken in select.select([0, woken], [], [], seconds)[0]:
            self._woken.recv(4096)

    def wake(self) -> None:
        """Any thread may call this."""
        with suppress(OSError):
            self._waker.send(b"!")

    def obey_signals(self) -> None:
        if signal.SIGTSTP in self._signals:
            self._signals.discard(signal.SIGTSTP)
            self._suspend()
        for number in _ENDING:
            if number in self._signals:
                raise Stopped(number)
        if signal.SIGCONT in self._signals:
            self._borrow()
        if self._signals & {signal.SIGCONT, signal.SIGWINCH}:
            self._signals -= {signal.SIGCONT, signal.SIGWINCH}
            self.display.forget()

    def use_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            self._write(_MOUSE_ON if wanted else _MOUSE_OFF)

    def reports_mouse(self) -> bool:
        if not self.capabilities.colours:
            return False
        self._write(_ASK_MOUSE_THEN_POSITION)
        self.display.forget()  # a terminal that does not know the question may print part of it
        answers, deadline = self.keyboard.answers, time.monotonic() + ANSWER_WAIT
        answers.clear()
        while not answers and (left := deadline - time.monotonic()) > 0:
            self.sleep(left)
            self.keyboard.read_ahead()
        self.wake()
        return any(re.fullmatch(rb"\x1b\[\?1006;[123]\$y", answer) for answer in answers)

    def _note(self, number: int, _frame: object) -> None:
        self._signals.add(number)

    def _suspend(self) -> None:
        self._give_back()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._note)
        self._signals.add(signal.SIGCONT)

    def _borrow(self) -> None:
        # In the background this stops us until `fg`, before the shell's own modes can be noted.
        self._in_foreground(termios.tcdrain, 0)
        if not self._borrowed:
            self._old_modes = self._in_foreground(termios.tcgetattr, 0)
        modes: list[Any] = [*self._old_modes[:6], list(self._old_modes[6])]
        modes[0] &= ~termios.IXON
        modes[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        modes[3] |= termios.ISIG | termios.NOFLSH
        modes[6][termios.VMIN], modes[6][termios.VTIME] = 1, 0
        self._in_foreground(termios.tcsetattr, 0, termios.TCSANOW, modes)
        self._borrowed = True
        modes_on = PASTE_ON + _MOUSE_ON if self._mouse else PASTE_ON
        self._write(self.capabilities.codes.enter_fullscreen + modes_on)

    def _in_foreground(self, call: Any, *arguments: object) -> Any:
        while True:
            try:
                return call(*arguments)
            except termios.error as error:
                if error.args[0] != errno.EINTR or self._signals.intersection(_ENDING):
                    raise Stopped(signal.SIGHUP) from None

    def _give_back(self) -> None:
        if not self._borrowed:
            return
        self._borrowed = False
        codes = self.capabilities.codes
        leave = codes.exit_fullscreen or codes.clear
        with suppress(Stopped, termios.error):
            modes_off = _MOUSE_OFF + PASTE_OFF if self._mouse else PASTE_OFF
            self._write(modes_off + codes.normal + codes.normal_cursor + leave)
            termios.tcsetattr(0, termios.TCSANOW, self._old_modes)

    def _read_byte(self) -> bytes:
        if not select.select([0], [], [], 0)[0]:
            return b""
        with suppress(OSError):
            if byte := os.read(0, 1):
                return byte
        raise Stopped(signal.SIGHUP)

    def _write(self, text: str) -> None:
        data = text.encode(self._charset.encoding, "replace")
        while data:
            try:
                data = data[os.write(1, data) :]
            except BlockingIOError:
                select.select([], [1], [])
            except OSError:
                raise Stopped(signal.SIGHUP) from None
