"""The console's modes, its input, and the events that would end the program."""

import ctypes
import msvcrt
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import byref
from ctypes.wintypes import BOOL, DWORD, HANDLE
from functools import cache
from math import ceil
from struct import Struct

from thsdos.pc.system.interface import HUNG_UP, INTERRUPTED, Stopped
from thsdos.pc.system.windows import api
from thsdos.pc.system.windows.records import RECORD, Records

assert sys.platform == "win32"

RESIZES, CLICKS, KEYS_AS_SEQUENCES = 0x8, 0x10, 0x200  # modes of input
INSERTING, SELECTING, EXTENDED = 0x20, 0x40, 0x80  # the first two count only beside the third
OBEYS_SEQUENCES, KEEPS_THE_COLUMN = 0x1 | 0x4, 0x8  # modes of output
CTRL_C_EVENT, CTRL_BREAK_EVENT = 0, 1  # any other means that the window or the system is closing
CLOSING_TIME = 4.5  # seconds; Windows allows 5
_FOR_EVER, _FAILED = -1, -1
_BUFFER_INFO = Struct("<10xhh8x")  # CONSOLE_SCREEN_BUFFER_INFO: only the window's corner
_CTRL_C = 3


def handle_of(stream: int) -> HANDLE:
    return HANDLE(msvcrt.get_osfhandle(stream))


def mode_of(stream: int) -> int | None:
    """None unless it is a console. `os.isatty` would count NUL as one."""
    mode = DWORD()
    with suppress(OSError):
        api.succeeded(api.kernel.GetConsoleMode, handle_of(stream), byref(mode))
        return mode.value
    return None


def set_mode(stream: int, mode: int) -> bool:
    return bool(api.kernel.SetConsoleMode(handle_of(stream), mode))


@contextmanager
def output_mode(stream: int, added: int) -> Iterator[bool]:
    """Gives whether the console took it. One that is set to be a legacy console does not."""
    if (old := mode_of(stream)) is None:
        yield False
        return
    try:
        yield set_mode(stream, old | added)
    finally:
        set_mode(stream, old)


def write(stream: int, text: str) -> None:
    """As UTF-16, so that the console's code page neither matters nor is changed."""
    data, written = text.encode("utf-16-le", "replace"), DWORD()
    while data:
        units = len(data) // 2
        api.succeeded(
            api.kernel.WriteConsoleW, handle_of(stream), data, units, byref(written), None
        )
        data = data[2 * written.value :]


def _window_corner() -> tuple[int, int]:
    info = ctypes.create_string_buffer(_BUFFER_INFO.size)
    api.kernel.GetConsoleScreenBufferInfo(handle_of(1), info)
    left, top = _BUFFER_INFO.unpack(info.raw)
    return left, top


class Input:
    """Read a record at a time, so that later keys are left for whatever runs next."""

    def __init__(self) -> None:
        self.records = Records(_window_corner)
        self._typed: deque[int] = deque()
        self._woken = api.handle_from(api.kernel.CreateEventW, None, False, False, None)
        self._ending = 0  # an exit status
        self._usual_mode: int | None = None  # while the console is ours
        # It is never taken off again, as that would wait for a call of it that is under way.
        self._handler = ctypes.WINFUNCTYPE(BOOL, DWORD)(self.note)
        api.kernel.SetConsoleCtrlHandler(self._handler, True)

    @contextmanager
    def raw(self) -> Iterator[None]:
        """Ctrl-C comes as a key, so that cmd does not ask whether to end the launcher."""
        old = mode_of(0) or 0
        # Without EXTENDED there is no telling whether the other two are on, but they usually are.
        self._usual_mode = old if old & EXTENDED else old | EXTENDED | SELECTING | INSERTING
        self._ending = 0
        try:
            self.use_mouse(False)
            yield
        finally:
            set_mode(0, self._usual_mode)
            set_mode(0, old)
            self._usual_mode = None

    def use_mouse(self, wanted: bool) -> None:
        """While the mouse selects text, the console keeps the clicks to itself."""
        usual = self._usual_mode or 0
        mode = usual & (EXTENDED | INSERTING) | RESIZES | (CLICKS if wanted else usual & SELECTING)
        if not set_mode(0, mode | KEYS_AS_SEQUENCES):  # without which a paste has no brackets
            set_mode(0, mode)

    def note(self, event: int) -> bool:
        """Windows calls this on a new thread. If it is closing, it ends us once this returns."""
        if self._usual_mode is None:
            return False
        is_closing = event not in (CTRL_C_EVENT, CTRL_BREAK_EVENT)
        self._ending = HUNG_UP if is_closing else INTERRUPTED
        self.wake()
        if is_closing:
            time.sleep(CLOSING_TIME)
        return True

    def stop_if_asked(self) -> None:
        if self._ending:
            raise Stopped(self._ending)

    def wake(self) -> None:
        api.kernel.SetEvent(self._woken)

    def wait(self, seconds: float | None) -> bool:
        """Whether there is a byte to read. A mouse that only moves wakes nobody."""
        deadline = time.monotonic() + (seconds or 0)
        handles = (HANDLE * 2)(self._woken, handle_of(0))
        resized = self.records.resized
        while not self._typed and self.records.resized == resized:
            left = max(0, ceil(1000 * (deadline - time.monotonic())))
            first = api.kernel.WaitForMultipleObjects(
                2, handles, False, _FOR_EVER if seconds is None else left
            )
            if first == _FAILED:
                raise Stopped(HUNG_UP)
            if first != 1:
                break
            self._take_record()
        return bool(self._typed)

    def read_byte(self) -> bytes:
        while not self._typed and self._take_record():
            pass
        if not self._typed:
            return b""
        if (byte := self._typed.popleft()) == _CTRL_C:
            raise Stopped(INTERRUPTED)
        return bytes([byte])

    def _take_record(self) -> bool:
        """False if there is none."""
        keys, count, record = handle_of(0), DWORD(), ctypes.create_string_buffer(RECORD.size)
        try:
            api.succeeded(api.kernel.GetNumberOfConsoleInputEvents, keys, byref(count))
            if not count.value:
                return False
            api.succeeded(api.kernel.ReadConsoleInputW, keys, record, 1, byref(count))
        except OSError:
            raise Stopped(HUNG_UP) from None
        self._typed.extend(self.records.take(record.raw))
        return True


@cache
def the_input() -> Input:
    return Input()
