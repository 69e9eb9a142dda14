"""The state folder, with one file for each unfinished game.

A file is `GAME-ID.json` while it is the one to ask about, `GAME-ID.kept.json` once it has been
passed over and `GAME-ID.aside.json` if it could not be read. A running copy locks byte ID of the
file `lock`, so no other copy touches its game, and the system unlocks it however the copy dies.
"""

import fcntl
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from thsdos.front.keyed.save_format import State, Unreadable, decode, encode
from thsdos.pc import files
from thsdos.pc.folders import state_folder

SIZE_LIMIT = files.MEGABYTE
CURRENT, KEPT, ASIDE = "", ".kept", ".aside"


@dataclass
class Saved(Generic[State]):
    id: str
    shelf: str
    time: float
    state: State


class Saves(Generic[State]):
    def __init__(self, name: str, state_type: type[State], warn: Callable[[str], None]) -> None:
        self._name, self._state_type, self._warn = name, state_type, warn
        self._folder = state_folder()
        self._lock_file: int | None = None
        self._id = os.urandom(6).hex()
        self._written: bytes | None = None
        self._warned = False

    def close(self) -> None:
        if self._lock_file is not None:
            os.close(self._lock_file)

    def unfinished(self, *shelves: str) -> Iterator[Saved[State]]:
        """Newest first. Each is locked until `take` or `pass_over` settles which is wanted."""
        for time, id_, shelf in self._listing(shelves):
            if not self._lock(id_):
                continue
            try:
                data = files.read(self._path(id_, shelf), SIZE_LIMIT)
                yield Saved(id_, shelf, time, decode(data, self._state_type))
            except FileNotFoundError:
                continue
            except (Unreadable, OSError) as error:
                if shelf != ASIDE:
                    self._move(id_, shelf, ASIDE)
                    why = error if isinstance(error, Unreadable) else "that cannot be read"
                    self._warn(f"Set aside a save {why}: {self._path(id_, ASIDE).name}")

    def take(self, saved: Saved[State]) -> None:
        """Carry on with `saved`, in its own file."""
        self._id, self._written = saved.id, encode(saved.state)
        self._move(saved.id, saved.shelf, CURRENT)
        self._unlock_others()

    def pass_over(self) -> int:
        """Keep the games that were not chosen for `--resume`, and say how many there are."""
        passed = [saved for saved in self.unfinished(CURRENT) if saved.id != self._id]
        for saved in passed:
            self._move(saved.id, CURRENT, KEPT)
        self._unlock_others()
        return len(passed)

    def record(self, state: State | None) -> None:
        """Save `state` if it has changed. None means that there is nothing to resume."""
        data = None if state is None else encode(state)
        if data == self._written:
            return
        path = self._path(self._id, CURRENT)
        try:
            if data is None:
                path.unlink(missing_ok=True)
            else:
                self._folder.mkdir(0o700, parents=True, exist_ok=True)
                self._lock(self._id)
                files.replace(path, data, durable=False)
            self._written = data
        except OSError as error:
            if not self._warned:
                self._warned = True
                self._warn(f"Cannot save for resuming: {files.cause(error)} ({self._folder})")

    def _path(self, id_: str, shelf: str) -> Path:
        return self._folder / f"{self._name}-{id_}{shelf}.json"

    def _listing(self, shelves: tuple[str, ...]) -> list[tuple[float, str, str]]:
        found = []
        with suppress(OSError):
            for name in os.listdir(self._folder):
                match = re.fullmatch(self._name + r"-([0-9a-f]{12})(\.\w+|)\.json", name)
                if match and match[2] in shelves:
                    with suppress(OSError):
                        found.append(((self._folder / name).stat().st_mtime, match[1], match[2]))
        return sorted(found, reverse=True)

    def _move(self, id_: str, shelf: str, new_shelf: str) -> None:
        with suppress(OSError):
            self._path(id_, shelf).rename(self._path(id_, new_shelf))

    def _lock(self, id_: str) -> bool:
        # Where there is no locking, the worst that can happen is two copies on one game.
        with suppress(OSError):
            if self._lock_file is None:
                self._lock_file = os.open(self._folder / "lock", os.O_RDWR | os.O_CREAT, 0o600)
            try:
                fcntl.lockf(self._lock_file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, int(id_, 16))
            except (BlockingIOError, PermissionError):
                return False
        return True

    def _unlock_others(self) -> None:
        if self._lock_file is not None:
            own = int(self._id, 16)
            with suppress(OSError):
                fcntl.lockf(self._lock_file, fcntl.LOCK_UN, own, 0)
                fcntl.lockf(self._lock_file, fcntl.LOCK_UN, 0, own + 1)
