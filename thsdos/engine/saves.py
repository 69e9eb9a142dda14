"""The state folder, with one file for each unfinished game.

A file is `GAME-TOKEN.json` while it is the one to ask about, `GAME-TOKEN.kept.json` once it has
been passed over or left for a new game, and `GAME-TOKEN.aside.json` if it could not be read. A
running copy locks byte TOKEN of the file `lock`, so no other copy touches its game, and the system
unlocks it however the copy dies.
"""

import fcntl
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from thsdos.engine.match import SomeMatch
from thsdos.engine.save_format import Unreadable, decode, encode
from thsdos.pc import files
from thsdos.pc.folders import state_folder
from thsdos.pc.paged_file import PagedFile

SIZE_LIMIT = files.MEGABYTE
CURRENT, KEPT, ASIDE = "", ".kept", ".aside"


@dataclass
class Saved(Generic[SomeMatch]):
    match: SomeMatch
    shelf: str
    time: float


class Saves(Generic[SomeMatch]):
    def __init__(self, kind: type[SomeMatch], warn: Callable[[str], None]) -> None:
        self._kind, self._name, self._warn = kind, kind.game, warn
        self._folder = state_folder()
        self._lock_file: int | None = None
        self._written: bytes | None = None
        self._file: tuple[str, PagedFile] | None = None  # with its token
        self._warned = False

    def close(self) -> None:
        if self._lock_file is not None:
            os.close(self._lock_file)
            self._lock_file = None

    def unfinished(self, *shelves: str) -> Iterator[Saved[SomeMatch]]:
        """Newest first. Each is locked until `take` or `pass_over` settles which is wanted."""
        for time, token, shelf in self._listing(shelves):
            if not self._lock(token):
                continue
            try:
                match = decode(files.read(self._path(token, shelf), SIZE_LIMIT), self._kind)
                match.token = token
                yield Saved(match, shelf, time)
            except FileNotFoundError:
                continue
            except (Unreadable, OSError) as error:
                if shelf != ASIDE:
                    self._move(token, shelf, ASIDE)
                    why = error if isinstance(error, Unreadable) else "that cannot be read"
                    self._warn(f"Set aside a save {why}: {self._path(token, ASIDE).name}")

    def take(self, saved: Saved[SomeMatch]) -> None:
        """Carry on with `saved`, in its own file."""
        self._written = encode(saved.match)
        self._move(saved.match.token, saved.shelf, CURRENT)
        self._unlock_all_but(saved.match.token)

    def pass_over(self, chosen: SomeMatch) -> int:
        """Keep the games that were not chosen for `--resume`, and say how many there are."""
        tokens = [saved.match.token for saved in self.unfinished(CURRENT)]
        passed = [token for token in tokens if token != chosen.token]
        for token in passed:
            self._move(token, CURRENT, KEPT)
        self._unlock_all_but(chosen.token)
        return len(passed)

    def put_away(self, match: SomeMatch) -> None:
        self._move(match.token, CURRENT, KEPT)

    def leave(self, old: SomeMatch, new: SomeMatch) -> None:
        """Go on to `new`, which is saved before `old` is put away or dropped."""
        self._written = None
        self.record(new)
        if old.worth_keeping:
            self.put_away(old)
        else:
            with suppress(OSError):
                self._path(old.token, CURRENT).unlink()
        self._unlock_all_but(new.token)

    def record(self, match: SomeMatch) -> None:
        """Save `match` if it has changed, or drop its file if there is nothing to resume."""
        data = encode(match) if match.worth_resuming else None
        if data == self._written:
            return
        if not self._file or self._file[0] != match.token:
            self._file = match.token, PagedFile(self._path(match.token, CURRENT))
        file = self._file[1]
        try:
            if data is None:
                file.path.unlink(missing_ok=True)
            elif not file.overwrite(data):
                self._folder.mkdir(0o700, parents=True, exist_ok=True)
                self._lock(match.token)
                file.replace(data)
            self._written = data
        except OSError as error:
            if not self._warned:
                self._warned = True
                self._warn(f"Cannot save for resuming: {files.cause(error)} ({self._folder})")

    def _path(self, token: str, shelf: str) -> Path:
        return self._folder / f"{self._name}-{token}{shelf}.json"

    def _listing(self, shelves: tuple[str, ...]) -> list[tuple[float, str, str]]:
        found = []
        with suppress(OSError):
            for name in os.listdir(self._folder):
                match = re.fullmatch(self._name + r"-([0-9a-f]{12})(\.\w+|)\.json", name)
                if match and match[2] in shelves:
                    with suppress(OSError):
                        found.append(((self._folder / name).stat().st_mtime, match[1], match[2]))
        return sorted(found, reverse=True)

    def _move(self, token: str, shelf: str, new_shelf: str) -> None:
        with suppress(OSError):
            self._path(token, shelf).rename(self._path(token, new_shelf))

    def _lock(self, token: str) -> bool:
        # Where there is no locking, the worst that can happen is two copies on one game.
        with suppress(OSError):
            if self._lock_file is None:
                self._lock_file = os.open(self._folder / "lock", os.O_RDWR | os.O_CREAT, 0o600)
            try:
                fcntl.lockf(self._lock_file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, int(token, 16))
            except (BlockingIOError, PermissionError):
                return False
        return True

    def _unlock_all_but(self, token: str) -> None:
        if self._lock_file is not None:
            own = int(token, 16)
            with suppress(OSError):
                fcntl.lockf(self._lock_file, fcntl.LOCK_UN, own, 0)
                fcntl.lockf(self._lock_file, fcntl.LOCK_UN, 0, own + 1)
