"""Locks through filelock. Each is a file, which is harmless if a kill leaves it behind."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

FOLDER_LOCK = ".thsdos.lock"


def _taken(path: Path, seconds: float) -> "BaseFileLock | None":
    """None where no lock can be made. Raises TimeoutError if another program has it."""
    from filelock import FileLock  # it takes as long to import as a game does

    if not path.parent.is_dir():  # filelock would make it
        return None
    lock = FileLock(path, thread_local=False)
    try:
        lock.acquire(seconds, poll_interval=0.005)
    except TimeoutError:
        # Some versions of filelock wait in the same way for a file that they may not create.
        if path.exists() or not seconds:
            raise
        return None
    except OSError:
        return None
    return lock


def _release(lock: "BaseFileLock | None") -> None:
    if lock:
        with suppress(OSError):
            lock.release()


class Claims:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, BaseFileLock | None] = {}

    def take(self, token: str) -> bool:
        try:
            if not self._held.get(token):
                self._held[token] = _taken(self._folder / f"{token}.lock", 0)
        except TimeoutError:
            return False
        return True

    def give_up(self, token: str) -> None:
        _release(self._held.pop(token, None))

    def close(self) -> None:
        for token in list(self._held):
            self.give_up(token)


@contextmanager
def sole_writer(path: Path, seconds: float) -> Iterator[None]:
    if path.is_file():
        from tempfile import gettempdir

        status = path.stat()  # the same through each of its hard links
        lock = _taken(Path(gettempdir(), f"thsdos-{status.st_dev}-{status.st_ino}.lock"), seconds)
    else:
        lock = _taken(path / FOLDER_LOCK, seconds)
    try:
        yield
    finally:
        _release(lock)


def allows_locks(path: Path) -> bool:
    return True
