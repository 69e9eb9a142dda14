"""Copies all that Python writes to the console into the file that TAP_FILE names.

Wine's console does not obey escape sequences, so a screen is checked by giving that copy to pyte.
This also hides the default printer, so that no test uses real paper.
"""

import _io
import ctypes
import io
import os
import sys


def _copy(data):
    with open(_PATH, "ab", buffering=0) as tap:
        tap.write(data)


class _Library(ctypes.WinDLL):
    def __getitem__(self, name):
        function = super().__getitem__(name)

        def write_console(handle, data, units, written, reserved):
            if succeeded := function(handle, data, units, written, reserved):
                _copy(data[: 2 * written._obj.value].decode("utf-16-le").encode())
            return succeeded

        stand_ins = {"WriteConsoleW": write_console, "GetDefaultPrinterW": lambda *_: False}
        return stand_ins.get(name, function)


class _Console(_io._WindowsConsoleIO):
    def write(self, data):
        written = super().write(data)
        _copy(bytes(data)[:written])
        return written


_PATH = os.environ.get("TAP_FILE", os.devnull)
ctypes.WinDLL = _Library
for _name in ("stdout", "stderr"):
    _old = getattr(sys, _name)
    if _old and isinstance(getattr(_old.buffer, "raw", None), _io._WindowsConsoleIO):
        _buffer = io.BufferedWriter(_Console(_old.fileno(), "w", closefd=False))
        setattr(sys, _name, io.TextIOWrapper(_buffer, "utf-8", _old.errors, line_buffering=True))
