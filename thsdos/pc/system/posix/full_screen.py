"""Borrows the terminal for a game, and gives it back as it was however the program ends."""

import errno
import os
import select
import signal
import socket
import sys
import termios
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from thsdos.pc.system.interface import HUNG_UP, Stopped

assert sys.platform != "win32"

_ENDING = (signal.SIGHUP, signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)
_WATCHED = (*_ENDING, signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH)


class FullScreen:
    has_mouse = False

    def __init__(
        self, encoding: str, entering: Callable[[], str], leaving: Callable[[], str]
    ) -> None:
        self._encoding, self._entering, self._leaving = encoding, entering, leaving
        self._signals: set[int] = set()
        self._is_ours = False

    def borrow(self) -> None:
        self._waker, self._woken = socket.socketpair()
        self._waker.setblocking(False)
        self._old_waker = signal.set_wakeup_fd(self._waker.fileno(), warn_on_full_buffer=False)
        self._old_handlers = {number: signal.signal(number, self._note) for number in _WATCHED}
        self._take()

    def give_back(self) -> None:
        self._let_go()
        for number, handler in self._old_handlers.items():
            signal.signal(number, handler or signal.SIG_DFL)
        signal.set_wakeup_fd(self._old_waker)
        self._waker.close()
        self._woken.close()

    def read_byte(self) -> bytes:
        if not select.select([0], [], [], 0)[0]:
            return b""
        with suppress(OSError):
            if byte := os.read(0, 1):
                return byte
        raise Stopped(HUNG_UP)

    def write(self, text: str) -> None:
        data = text.encode(self._encoding, "replace")
        while data:
            try:
                data = data[os.write(1, data) :]
            except BlockingIOError:
                select.select([], [1], [])
            except OSError:
                raise Stopped(HUNG_UP) from None

    def sleep(self, seconds: float | None) -> None:
        woken = self._woken.fileno()
        if woken in select.select([0, woken], [], [], seconds)[0]:
            self._woken.recv(4096)

    def wake(self) -> None:
        with suppress(OSError):
            self._waker.send(b"!")

    def obey_signals(self) -> bool:
        if signal.SIGTSTP in self._signals:
            self._signals.discard(signal.SIGTSTP)
            self._suspend()
        for number in _ENDING:
            if number in self._signals:
                raise Stopped(128 + number)
        if signal.SIGCONT in self._signals:
            self._take()
        disturbing = self._signals & {signal.SIGCONT, signal.SIGWINCH}
        self._signals -= disturbing
        return bool(disturbing)

    def use_mouse(self, wanted: bool) -> None:
        pass

    def _note(self, number: int, _frame: object) -> None:
        self._signals.add(number)

    def _suspend(self) -> None:
        self._let_go()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._note)
        self._signals.add(signal.SIGCONT)

    def _take(self) -> None:
        # In the background this stops us until `fg`, before the shell's own modes can be noted.
        self._in_foreground(termios.tcdrain, 0)
        if not self._is_ours:
            self._old_modes = self._in_foreground(termios.tcgetattr, 0)
        modes: list[Any] = [*self._old_modes[:6], list(self._old_modes[6])]
        modes[0] &= ~termios.IXON
        modes[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        modes[3] |= termios.ISIG | termios.NOFLSH
        modes[6][termios.VMIN], modes[6][termios.VTIME] = 1, 0
        self._in_foreground(termios.tcsetattr, 0, termios.TCSANOW, modes)
        self._is_ours = True
        self.write(self._entering())

    def _in_foreground(self, call: Any, *arguments: object) -> Any:
        while True:
            try:
                return call(*arguments)
            except termios.error as error:
                if error.args[0] != errno.EINTR or self._signals.intersection(_ENDING):
                    raise Stopped(HUNG_UP) from None

    def _let_go(self) -> None:
        if self._is_ours:
            self._is_ours = False
            with suppress(Stopped, termios.error):
                self.write(self._leaving())
                termios.tcsetattr(0, termios.TCSANOW, self._old_modes)
