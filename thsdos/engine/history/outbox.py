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
        self._last_stamp = 0
        self._stamping = threading.Lock()

    def put(self, letter: bytes) -> None:
        """Return only once it is on the disk, since a game's save may be deleted next."""
        if len(letter) > files.SIZE_LIMIT:
            raise files.TooLarge(files.SIZE_LIMIT)
        if not self.folder.is_dir():
            self.folder.parent.mkdir(0o700, parents=True, exist_ok=True)
            self.folder.mkdir(0o700, exist_ok=True)
        files.replace(self.folder / self._next_name(), letter)

    def _next_name(self) -> str:
        with self._stamping:
            self._last_stamp = max(time.time_ns(), self._last_stamp + 1)
            return f"{self._last_stamp:020}-{os.urandom(6).hex()}{SUFFIX}"

    def names(self) -> list[str]:
        """Oldest first."""
        try:
            return sorted(name for name in os.listdir(self.folder) if name.endswith(SUFFIX))
        except OSError:
            return []

    def read(self, name: str) -> bytes:
        return files.read(self.folder / name)

    def remove(self, name: str) -> None:
        with suppress(OSError):
            files.delete(self.folder / name)

    def set_aside(self, name: str) -> Path:
        """Say where it is now."""
        path = self.folder / name
        with suppress(OSError):
            files.rename(path, aside := self.folder / f"{name}.bad")
            return aside
        return path
