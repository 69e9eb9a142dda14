"""Reading and writing whole files, safely."""

import errno
import fcntl
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

MEGABYTE = 1 << 20
SIZE_LIMIT = 64 * MEGABYTE
LOCK_WAIT = 10  # seconds

WRITE_PROTECTED = "write protected"
_CAUSES = {
    errno.EROFS: WRITE_PROTECTED,
    errno.EACCES: "access denied",
    errno.EPERM: "access denied",
    errno.ENOSPC: "disk full",
    errno.EDQUOT: "disk full",
    errno.EFBIG: "disk full or file too large",
    errno.EISDIR: "a folder is in the file's place",
    errno.ENOENT: "no such file or folder",
    errno.ENOTDIR: "a file is in the folder's place",
    errno.EEXIST: "a file is in the folder's place",
    errno.ENOLCK: "its disk does not allow locks",
}


class TooLarge(OSError):
    def __init__(self, limit: int) -> None:
        super().__init__(None, f"too large: the limit is {limit // MEGABYTE} MB")


def cause(error: OSError) -> str:
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).replace("\n", " ")


def _require_ordinary(status: os.stat_result) -> None:
    if stat.S_ISDIR(status.st_mode):
        raise OSError(errno.EISDIR, "")
    if not stat.S_ISREG(status.st_mode):
        raise OSError(None, "not an ordinary file")


def opened(path: Path, limit: int = SIZE_LIMIT) -> BinaryIO:
    status = path.stat()
    _require_ordinary(status)
    if status.st_size > limit:
        raise TooLarge(limit)
    return path.open("rb")


def read(path: Path, limit: int = SIZE_LIMIT) -> bytes:
    with opened(path, limit) as file:
        return file.read()


def is_write_protected(path: Path) -> bool:
    """For everyone, even root, who could write anyway: someone set the protection on purpose."""
    return path.exists() and not path.stat().st_mode & 0o222


def require_permission(path: Path) -> None:
    if is_write_protected(path):
        raise OSError(errno.EROFS, "")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EROFS if os.statvfs(path).f_flag & os.ST_RDONLY else errno.EACCES, "")


def require_writable(path: Path) -> None:
    """As it must be to be replaced, renamed or deleted."""
    require_permission(path)
    require_permission(path.parent)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty draft to fill. It takes the place of `path` only if all goes well."""
    path = Path(os.path.realpath(path))
    old = path.stat() if path.exists() else None
    if old:
        _require_ordinary(old)
    require_writable(path)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file, suppress(OSError):
            if old:
                os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))
                os.fchown(file.fileno(), -1, old.st_gid)
                os.fchown(file.fileno(), old.st_uid, -1)
        yield draft
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def replace(path: Path, data: bytes, durable: bool = True) -> None:
    """Give `path` new contents, all or nothing. `durable` waits until they are on the disk."""
    with replacing(path) as draft:
        write_at(draft, 0, data, durable)


def write_at(path: Path, place: int, data: bytes, durable: bool, cut_to: int | None = None) -> None:
    """Write into a file that exists. Only a full disk makes this more than one write."""
    # No O_CREAT: Linux can refuse that for another user's file in a sticky folder.
    handle = os.open(path, os.O_WRONLY | os.O_NOFOLLOW)
    try:
        done = 0
        while done < len(data):
            done += os.pwrite(handle, data[done:], place + done)
        if cut_to is not None:
            os.ftruncate(handle, cut_to)
        if durable:
            os.fsync(handle)
    finally:
        os.close(handle)


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Keep other copies of the games away from a folder or a file, leaving no lock file."""
    handle = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    try:
        deadline = time.monotonic() + LOCK_WAIT
        while not _lock(handle):
            if time.monotonic() > deadline:
                held = "folder" if path.is_dir() else "file"
                raise OSError(None, f"another program is holding the {held}")
            time.sleep(0.005)
        yield
    finally:
        os.close(handle)


def _lock(handle: int) -> bool:
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    except OSError:
        pass  # Some network disks cannot lock a folder. Writing is still all or nothing.
    return True


def allows_locks(path: Path) -> bool:
    """Tried on a file beside it: closing `path` itself would undo this process's locks on it."""
    from tempfile import NamedTemporaryFile

    try:
        with NamedTemporaryFile(dir=path.parent, prefix=f"{path.name}-") as trial:
            fcntl.lockf(trial, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)
    return True
