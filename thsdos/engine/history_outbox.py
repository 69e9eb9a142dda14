"""Letters on their way to the history: a small file each, quick to write and safe from a kill."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

from thsdos.pc import files

SUFFIX = ".json"


class Outbox:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._held: dict[str, bytes] = {}  # those that the folder would not take
        self._last_stamp = 0
        self._stamping = threading.Lock()

    def put(self, letter: bytes) -> None:
        name = self._next_name()
        # Not `files.replace`: its care for an existing file takes longer than the writing.
        draft = self.folder / f"{name}.tmp"
        try:
            if not self.folder.is_dir():
                self.folder.parent.mkdir(0o700, parents=True, exist_ok=True)
                self.folder.mkdir(0o700, exist_ok=True)
            draft.write_bytes(letter)
            draft.rename(self.folder / name)
        except OSError:
            self._held[name] = letter
            with suppress(OSError):
                draft.unlink()

    def _next_name(self) -> str:
        with self._stamping:
            self._last_stamp = max(time.time_ns(), self._last_stamp + 1)
            return f"{self._last_stamp:020}-{os.urandom(6).hex()}{SUFFIX}"

    def names(self) -> list[str]:
        """Oldest first."""
        try:
            on_disk = [name for name in os.listdir(self.folder) if name.endswith(SUFFIX)]
        except OSError:
            on_disk = []
        return sorted([*on_disk, *self._held])

    def read(self, name: str) -> bytes:
        return self._held.get(name) or files.read(self.folder / name)

    def remove(self, name: str) -> None:
        self._held.pop(name, None)
        with suppress(OSError):
            (self.folder / name).unlink()

    def set_aside(self, name: str) -> Path:
        self._held.pop(name, None)
        aside = self.folder / f"{name}.bad"
        with suppress(OSError):
            (self.folder / name).rename(aside)
        return aside
