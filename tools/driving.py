"""Driving a program by keys, and keeping a picture of its screen. Subclasses give it a terminal."""

import os
import re
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

import pyte
from pyte.screens import Char

from thsdos.pc.colours import VGA

ROOT = Path(__file__).resolve().parent.parent
TAP = ROOT / "tests/windows/tap"
PATIENCE = 30  # seconds; only a failing test waits this long
MOUSE_QUERY = b"\x1b[?1006$p"
_NOT_FOR_PYTE = re.compile(rb"\x1b\[\?\d+\$p|\x1b\[>\d*q|\x1b\[\?\dc|\x1bP.*?\x1b\\")
_NARROW = re.compile("[ -~£·─-▟]*")
_WINDOWS_NEEDS = ("COMSPEC", "PATHEXT", "SYSTEMROOT", "TEMP", "TMP", "WINEDLLOVERRIDES")
_VGA_DIGITS = {bytes(rgb).hex(): f"{number:x}" for number, rgb in enumerate(VGA)}

Some = TypeVar("Some", bound="Driven")


def user_folders(home: Path) -> dict[str, str]:
    """The variables that keep all that the games store under `home`, laid out as on Linux."""
    if sys.platform != "win32":
        return {"HOME": str(home)}
    return {
        "USERPROFILE": str(home),
        "XDG_STATE_HOME": str(home / ".local/state"),
        "XDG_DATA_HOME": str(home / ".local/share"),
    }


def environment(home: Path, **changes: str | None) -> dict[str, str]:
    """A user's, with nothing of this machine's in it. None removes a variable."""
    usual = {"PATH": os.environ["PATH"], **user_folders(home)}
    if sys.platform == "win32":
        usual |= {name: os.environ[name] for name in _WINDOWS_NEEDS if name in os.environ}
        usual["PYTHONPATH"] = str(TAP)
    else:
        usual |= {"LANG": "C.UTF-8", "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        usual["CUPS_SERVER"] = str(home / "no-cups.sock")
    return {name: value for name, value in (usual | changes).items() if value is not None}


class _Screen(pyte.Screen):
    bells = 0

    def bell(self, *_: object) -> None:
        self.bells += 1

    def draw(self, data: str) -> None:
        """Narrow characters that fit their row, nearly all that comes, skip pyte's slow loop."""
        cursor, text = (
            self.cursor,
            data.translate(self.g1_charset if self.charset else self.g0_charset),
        )
        end = cursor.x + len(text)
        if end > self.columns or pyte.modes.IRM in self.mode or not _NARROW.fullmatch(text):
            super().draw(data)
            return
        cells = map(_cells_like(cursor.attrs), text)
        self.buffer[cursor.y].update(zip(range(cursor.x, end), cells, strict=True))
        cursor.x = end


@cache
def _cells_like(attributes: Char) -> Callable[[str], Char]:
    return cache(lambda char: attributes._replace(data=char))


class Driven(ABC):
    process: "subprocess.Popen[bytes]"

    def __init__(self, size: tuple[int, int], answers: bool, has_mouse: bool) -> None:
        self.screen = _Screen(*size)
        self.output = b""
        self._has_mouse = has_mouse
        self._stream = pyte.ByteStream(self.screen)
        if answers:
            vars(self.screen)["write_process_input"] = self.type

    @abstractmethod
    def type(self, keys: str | bytes) -> "Driven": ...

    @abstractmethod
    def read_raw(self, seconds: float) -> bytes: ...

    @abstractmethod
    def kill(self) -> None: ...

    @abstractmethod
    def hang_up(self) -> None: ...

    def __enter__(self: Some) -> Some:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.hang_up()

    def paste(self, text: str) -> "Driven":
        """As a terminal does: in brackets only if the program has asked for them."""
        self.read(0)
        text = text.replace("\n", "\r")
        return self.type(f"\x1b[200~{text}\x1b[201~" if self.brackets_pastes else text)

    @property
    def brackets_pastes(self) -> bool:
        return self.output.rfind(b"\x1b[?2004h") > self.output.rfind(b"\x1b[?2004l")

    def click(self, x: int, y: int, right: bool = False) -> "Driven":
        report = f"\x1b[<{2 if right else 0};{x + 1};{y + 1}"
        return self.type(f"{report}M{report}m")

    def click_on(self, words: str, right: bool = False) -> "Driven":
        self.expect(words)
        y = next(y for y, line in enumerate(self.lines) if words in line)
        return self.click(self.lines[y].index(words), y, right)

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

    def until(self, holds: Callable[[], object], seconds: float = PATIENCE) -> "Driven":
        deadline = time.monotonic() + seconds
        while not holds():
            ended = self.process.poll() is not None
            if not self.read(0.02) and ended and not holds() or time.monotonic() > deadline:
                raise AssertionError(f"waited in vain (status {self.process.poll()}):\n{self.text}")
        return self

    def expect(self, words: str, seconds: float = PATIENCE) -> "Driven":
        return self.until(lambda: words in self.text, seconds)

    @property
    def asks(self) -> bool:
        """Whether a question is waiting for yes or no."""
        return "Y Yes" in self.text

    def answer(self, keys: str) -> "Driven":
        return self.until(lambda: self.asks).type(keys)

    def expect_gone(self, words: str) -> "Driven":
        return self.until(lambda: words not in self.text)

    def idle(self, seconds: float) -> "Driven":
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
        return ["".join([row[x].data for x in range(self.screen.columns)]) for row in rows]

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
