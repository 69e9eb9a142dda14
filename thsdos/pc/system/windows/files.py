"""Folders, paths and permissions."""

import errno
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from thsdos.pc.system.interface import Result

assert sys.platform == "win32"

CAUSES = {
    errno.EACCES: "access denied, or another program has it open",
    errno.EINVAL: "not a name that Windows allows",
}
PATIENCE = 1.0  # seconds; a virus scanner or a second game has a file for far less


@cache
def state_folder() -> Path:
    from platformdirs import user_data_path

    usual = user_data_path("thsdos", appauthor=False)
    return lasting_folder(usual, Path(os.path.expanduser("~/.thsdos")), sys.base_prefix)


def lasting_folder(usual: Path, outside: Path, python: str) -> Path:
    """Windows keeps what the Store's Python writes in AppData apart, and deletes it with Python."""
    if "windowsapps" in python.lower() and not outside.exists():
        import shutil

        draft = outside.with_name(f"{outside.name}-{os.getpid()}")
        try:
            shutil.copytree(usual, draft) if usual.exists() else draft.mkdir()
            draft.rename(outside)
        except OSError:
            shutil.rmtree(draft, ignore_errors=True)
    return outside if outside.exists() else usual


data_folder = state_folder


def typed_path(text: str) -> str:
    """Explorer puts quotation marks round a path that is copied or dragged from it."""
    expanded = re.sub(r"%(\w+)%", lambda name: os.getenv(name[1], name[0]), text.strip('"'))
    return os.path.expanduser(expanded)


def quoted(word: str) -> str:
    return subprocess.list2cmdline([word])


def patiently(use: Callable[[], Result]) -> Result:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return use()
        except PermissionError:
            if time.monotonic() > deadline:
                raise
        time.sleep(0.01)


def open_to_change(path: Path) -> int:
    return patiently(lambda: os.open(path, os.O_WRONLY | os.O_BINARY))


def write(handle: int, data: bytes, place: int) -> int:
    os.lseek(handle, place, os.SEEK_SET)
    return os.write(handle, data)


def is_write_protected(path: Path) -> bool:
    """On a folder, such as Documents, the read-only attribute only means that it has an icon."""
    return os.path.isfile(path) and not os.access(path, os.W_OK)


def is_on_a_read_only_disk(path: Path) -> bool:
    """It shows only when the write is tried."""
    return False


def take_after(handle: int, old: os.stat_result) -> None:
    """A new file has the permissions of its folder."""


def a_copy_would_do(path: Path) -> bool:
    """A copy would lose the file's own ACL, and cannot replace a file that someone is reading."""
    return False


def largest_size() -> float:
    return float("inf")


def allow_open_files(wanted: int) -> int:
    """A socket is no file here."""
    return wanted
