"""Runs a program on a real pseudo-terminal, for the tests, the benchmarks and the screenshots."""

import fcntl
import os
import select
import signal
import subprocess
import sys
import termios
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from struct import pack

from tools.driving import PATIENCE, Driven

assert sys.platform != "win32"


class Program(Driven):
    def __init__(
        self,
        command: Sequence[str | Path],
        folder: Path,
        env: Mapping[str, str],
        size: tuple[int, int] = (80, 25),
        answers: bool = True,
        has_mouse: bool = False,
    ) -> None:
        super().__init__(size, answers, has_mouse)
        self.fd, self.slave = os.openpty()
        self.resize(*size)
        self.first_modes = self.modes
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            cwd=folder,
            env=env,
            start_new_session=True,
            preexec_fn=self._take_terminal,
        )
        os.set_blocking(self.fd, False)

    @staticmethod
    def _take_terminal() -> None:
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP, signal.SIGTSTP):
            signal.signal(number, signal.SIG_DFL)

    def kill(self) -> None:
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def hang_up(self) -> None:
        if self.fd >= 0:
            os.close(self.fd)
            os.close(self.slave)
            self.fd = -1

    @property
    def modes(self) -> list[object]:
        return termios.tcgetattr(self.slave)

    def resize(self, columns: int, lines: int) -> None:
        self.screen.resize(lines, columns)
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, pack("4H", lines, columns, 0, 0))

    def type(self, keys: str | bytes) -> "Program":
        data = keys.encode() if isinstance(keys, str) else keys
        while data:
            readable, writable, _ = select.select([self.fd], [self.fd], [], PATIENCE)
            if writable:
                with suppress(BlockingIOError):
                    data = data[os.write(self.fd, data[:512]) :]
            elif not readable or not self.read(0):
                raise AssertionError(f"the program has stopped reading\n{self.text}")
        return self

    def read_raw(self, seconds: float) -> bytes:
        return os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], seconds)[0] else b""
