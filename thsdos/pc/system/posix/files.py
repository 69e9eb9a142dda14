"""Folders, paths and permissions."""

import os
import resource
import shlex
import stat
import sys
from collections.abc import Callable
from pathlib import Path

from thsdos.pc.system.interface import Result

assert sys.platform != "win32"

CAUSES: dict[int, str] = {}


def state_folder() -> Path:
    return Path(os.path.expanduser("~/.local/state/thsdos"))


def data_folder() -> Path:
    return Path(os.path.expanduser("~/.local/share/thsdos"))


def typed_path(text: str) -> str:
    return os.path.expanduser(text)


def quoted(word: str) -> str:
    return shlex.quote(word)


def patiently(use: Callable[[], Result]) -> Result:
    return use()


def open_to_change(path: Path) -> int:
    # No O_CREAT: Linux can refuse that for another user's file in a sticky folder.
    return os.open(path, os.O_WRONLY | os.O_NOFOLLOW)


def write(handle: int, data: bytes, place: int) -> int:
    return os.pwrite(handle, data, place)


def is_write_protected(path: Path) -> bool:
    return path.exists() and not path.stat().st_mode & 0o222


def is_on_a_read_only_disk(path: Path) -> bool:
    return bool(os.statvfs(path).f_flag & os.ST_RDONLY)


def take_after(handle: int, old: os.stat_result) -> None:
    os.fchmod(handle, stat.S_IMODE(old.st_mode))
    os.fchown(handle, -1, old.st_gid)
    os.fchown(handle, old.st_uid, -1)


def a_copy_would_do(path: Path) -> bool:
    status = path.stat()
    return (
        (status.st_nlink, status.st_uid, status.st_gid) == (1, os.geteuid(), os.getegid())
        and os.access(path.parent, os.W_OK)
        and not _may_have_attributes(path)
        and not _may_have_attributes(path.parent)  # A copy would take on its default ACL.
    )


def _may_have_attributes(path: Path) -> bool:
    try:
        return not hasattr(os, "listxattr") or bool(os.listxattr(path))
    except OSError:
        return True


def largest_size() -> float:
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
    return float("inf") if limit == resource.RLIM_INFINITY else limit


def allow_open_files(wanted: int) -> int:
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (wanted if one == resource.RLIM_INFINITY else min(one, wanted) for one in limits)
    if soft < hard:
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, limits[1]))
    return hard
