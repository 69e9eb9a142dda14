"""Owns a console, runs a command in it, and does to the console as the test asks.

Each line of its input is a request in JSON, and each is answered by a line.
"""

import ctypes
import json
import msvcrt
import os
import signal
import subprocess
import sys
from ctypes import byref
from ctypes.wintypes import _COORD, DWORD, HANDLE, SMALL_RECT

TO_END_AND_WAIT_FOR = 0x100001
kernel = ctypes.windll.kernel32


class Host:
    def __init__(self, keys, screen):
        self._size = 2, 2
        self._streams = {"stdin": keys, "stdout": screen, "stderr": screen}
        self._keys, self._screen = (
            HANDLE(msvcrt.get_osfhandle(file.fileno())) for file in (keys, screen)
        )

    def start(self, line, env):
        self._process = subprocess.Popen(line, env=env, **self._streams)
        return self._process.pid

    def poll(self):
        return self._process.poll()

    def records(self, in_hex):
        data = bytes.fromhex(in_hex)
        assert kernel.WriteConsoleInputW(self._keys, data, len(data) // 20, byref(DWORD()))

    def resize(self, columns, lines):
        # The window must fit the buffer at every step, and the program may see each of them.
        across, down = map(min, self._size, (columns, lines))
        self._size = columns, lines
        kernel.SetConsoleWindowInfo(
            self._screen, True, byref(SMALL_RECT(0, 0, across - 1, down - 1))
        )
        assert kernel.SetConsoleScreenBufferSize(self._screen, _COORD(columns, lines))
        window = SMALL_RECT(0, 0, columns - 1, lines - 1)
        assert kernel.SetConsoleWindowInfo(self._screen, True, byref(window))

    def modes(self):
        modes = DWORD(), DWORD()
        for handle, mode in zip((self._keys, self._screen), modes, strict=True):
            assert kernel.GetConsoleMode(handle, byref(mode))
        return [mode.value for mode in modes] + [kernel.GetConsoleCP(), kernel.GetConsoleOutputCP()]

    def set_input_mode(self, mode):
        assert kernel.SetConsoleMode(self._keys, mode)

    def signal(self, event):
        assert kernel.GenerateConsoleCtrlEvent(event, 0)

    def kill(self):
        """All that shares the console, since a launcher or a venv starts a further process."""
        ids = (DWORD * 64)()
        for number in set(ids[: kernel.GetConsoleProcessList(ids, len(ids))]) - {os.getpid()}:
            process = HANDLE(kernel.OpenProcess(TO_END_AND_WAIT_FOR, False, number))
            kernel.TerminateProcess(process, 137)
            kernel.WaitForSingleObject(process, 10_000)
            kernel.CloseHandle(process)
        self._process.kill()
        self._process.wait()


if __name__ == "__main__":
    for number in (signal.SIGINT, signal.SIGBREAK):
        signal.signal(number, lambda *_: None)
    with open("CONIN$", "rb") as keys, open("CONOUT$", "wb") as screen:
        host = Host(keys, screen)
        for request in sys.stdin:
            name, *arguments = json.loads(request)
            print(json.dumps(getattr(host, name)(*arguments)), flush=True)
