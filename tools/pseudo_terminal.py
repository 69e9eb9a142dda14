"""Runs a program on a real pseudo-terminal and keeps a picture of its screen.

The tests, the speed benchmark and the screenshots all drive the games through this.
"""

import fcntl
import os
import re
import select
import signal
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from struct import pack

import pyte

from thsdos.pc.screen import VGA

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 30  # seconds; only a failing test waits this long
MOUSE_QUERY = b"\x1b[?1006$p"
_NOT_FOR_PYTE = re.compile(rb"\x1b\[\?\d+\$p|\x1b\[>\d*q|\x1b\[\?\dc|\x1bP.*?\x1b\\")
_VGA_DIGITS = {bytes(rgb).hex(): f"{number:x}" for number, rgb in enumerate(VGA)}


def environment(home: Path, **changes: str | None) -> dict[str, str]:
    """A user's, with nothing of this machine's in it. None removes a variable."""
    usual = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "CUPS_SERVER": str(home / "no-cups.sock"),
    }
    return {name: value for name, value in (usual | changes).items() if value is not None}


class _Screen(pyte.Screen):
    bells = 0

    def bell(self, *_: object) -> None:
        self.bells += 1


class Program:
    def __init__(
        self,
        command: Sequence[str | Path],
        folder: Path,
        env: Mapping[str, str],
        size: tuple[int, int] = (80, 25),
        answers: bool = True,
        has_mouse: bool = False,
    ) -> None:
        self.fd, self.slave = os.openpty()
        self.screen = _Screen(*size)
        self.resize(*size)
        self.first_modes = self.modes
        self.output = b""
        self._has_mouse = has_mouse
        self._stream = pyte.ByteStream(self.screen)
        if answers:
            vars(self.screen)["write_process_input"] = self.type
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

    def __enter__(self) -> "Program":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.hang_up()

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

    def paste(self, text: str) -> "Program":
        """As a terminal does: in brackets only if the program has asked for them."""
        self.read(0)
        text = text.replace("\n", "\r")
        return self.type(f"\x1b[200~{text}\x1b[201~" if self.brackets_pastes else text)

    @property
    def brackets_pastes(self) -> bool:
        return self.output.rfind(b"\x1b[?2004h") > self.output.rfind(b"\x1b[?2004l")

    def click(self, x: int, y: int, right: bool = False) -> "Program":
        report = f"\x1b[<{2 if right else 0};{x + 1};{y + 1}"
        return self.type(f"{report}M{report}m")

    def click_on(self, words: str, right: bool = False) -> "Program":
        self.expect(words)
        y = next(y for y, line in enumerate(self.lines) if words in line)
        return self.click(self.lines[y].index(words), y, right)

    def read_raw(self, seconds: float) -> bytes:
        return os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], seconds)[0] else b""

    def show(self, data: bytes) -> None:
        self.output += data
        if self._has_mouse and MOUSE_QUERY in data:
            self.type("\x1b[?1006;2$y")
        self._stream.feed(_NOT_FOR_PYTE.sub(b"", data))

    def read(self, seconds: float) -> bool:
        """Take in what comes within `seconds`, and the rest of its frame."""
        data = more = self.read_raw(seconds)
        while more and len(data) < 1 << 18:
            # A long frame fills the terminal's buffer, and the program must wake to send the rest.
            more = self.read_raw(0.1 if len(more) > 2000 else 0.002)
            data += more
        self.show(data)
        return bool(data)

    def until(self, holds: Callable[[], object], seconds: float = PATIENCE) -> "Program":
        deadline = time.monotonic() + seconds
        while not holds():
            ended = self.process.poll() is not None
            if not self.read(0.02) and ended and not holds() or time.monotonic() > deadline:
                raise AssertionError(f"waited in vain (status {self.process.poll()}):\n{self.text}")
        return self

    def expect(self, words: str, seconds: float = PATIENCE) -> "Program":
        return self.until(lambda: words in self.text, seconds)

    def expect_gone(self, words: str) -> "Program":
        return self.until(lambda: words not in self.text)

    def idle(self, seconds: float) -> "Program":
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            self.read(left)
        return self

    def exit_status(self) -> int:
        self.until(lambda: self.process.poll() is not None)
        self.read(0)
        return self.process.returncode

    @property
    def lines(self) -> list[str]:
        """A wide character takes one place in its line."""
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return ["".join(row[x].data for x in range(self.screen.columns)) for row in rows]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def bells(self) -> int:
        return self.screen.bells

    def vga_row(self, y: int) -> list[str]:
        """Text, ink and paper, in the form of the recordings."""
        cells = [self.screen.buffer[y][x] for x in range(self.screen.columns)]
        inks = ({**_VGA_DIGITS, "default": "7"}.get(cell.fg, "?") for cell in cells)
        papers = ({**_VGA_DIGITS, "default": "0"}.get(cell.bg, "?") for cell in cells)
        text = "".join(cell.data for cell in cells)
        ink = "".join(
            " " if cell.data == " " else ink for cell, ink in zip(cells, inks, strict=True)
        )
        return [text.rstrip(), ink.rstrip(), "".join(papers)]


def command(name: str, *arguments: object) -> list[str]:
    """Runs `name` from this clone with this Python, as its launcher would."""
    python = [sys.executable, "-W", "error::DeprecationWarning"]
    return [*python, str(ROOT / "tools" / "launch.py"), name, *map(str, arguments)]
