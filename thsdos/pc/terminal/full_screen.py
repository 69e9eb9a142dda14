"""The terminal as a game's screen: frames out, keys and clicks in."""

import os
import re
import time

from thsdos.pc import system
from thsdos.pc.screen import GAME_HEIGHT, WIDTH, Screen
from thsdos.pc.system.interface import HUNG_UP, Stopped
from thsdos.pc.terminal.capabilities import find_capabilities
from thsdos.pc.terminal.display import Display
from thsdos.pc.terminal.keyboard import PASTE_OFF, PASTE_ON, Keyboard

ANSWER_WAIT = 0.5  # seconds
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"
# Every terminal answers the second question, so that answer ends the wait for the first.
_ASK_MOUSE_THEN_POSITION = "\x1b[?1006$p\x1b[6n"


class Terminal:
    def __init__(self, ascii_only: bool = False) -> None:
        self.capabilities = find_capabilities(ascii_only)
        self.display = Display(self.capabilities)
        charset = self.capabilities.charset
        self.keyboard = Keyboard(
            self._read_byte, self.capabilities.key_names, charset.input_encoding
        )
        self._device = system.terminal.FullScreen(charset.encoding, self._entering, self._leaving)
        self._mouse = False

    def __enter__(self) -> "Terminal":
        self._device.borrow()
        return self

    def __exit__(self, *_: object) -> None:
        self._device.give_back()

    @property
    def size(self) -> tuple[int, int]:
        try:
            columns, lines = os.get_terminal_size(1)
        except OSError:
            raise Stopped(HUNG_UP) from None
        return columns or WIDTH, lines or GAME_HEIGHT

    def show(self, screen: Screen, size: tuple[int, int], bells: int) -> None:
        self._write(self.display.changes(screen, size) + "\a" * bells)

    def ring(self, bells: int) -> None:
        self._write("\a" * bells)

    def sleep(self, seconds: float | None) -> None:
        """Wait for input, a signal or `wake`, but no longer than `seconds`."""
        self._device.sleep(seconds)

    def wake(self) -> None:
        """Any thread may call this."""
        self._device.wake()

    def obey_signals(self) -> None:
        if self._device.obey_signals():
            self.display.forget()

    def use_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            self._device.use_mouse(wanted)
            self._write(_MOUSE_ON if wanted else _MOUSE_OFF)

    def reports_mouse(self) -> bool:
        if self._device.has_mouse:
            return True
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

    def _entering(self) -> str:
        modes_on = PASTE_ON + _MOUSE_ON if self._mouse else PASTE_ON
        return self.capabilities.codes.enter_fullscreen + modes_on

    def _leaving(self) -> str:
        codes = self.capabilities.codes
        modes_off = _MOUSE_OFF + PASTE_OFF if self._mouse else PASTE_OFF
        leave = codes.exit_fullscreen or codes.clear
        return modes_off + codes.normal + codes.normal_cursor + leave

    def _read_byte(self) -> bytes:
        return self._device.read_byte()

    def _write(self, text: str) -> None:
        self._device.write(text)
