"""Reading and writing whole files, safely."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from thsdos.pc import system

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
    **system.files.CAUSES,
}


class TooLarge(OSError):
    def __init__(self, limit: int) -> None:
        super().__init__(None, f"too large: the limit is {limit // MEGABYTE} MB")


def cause(error: OSError) -> str:
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).replace("\n", " ")


def typed_path(text: str) -> Path:
    return Path(system.files.typed_path(text))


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
    return system.files.patiently(lambda: path.open("rb"))


def read(path: Path, limit: int = SIZE_LIMIT) -> bytes:
    with opened(path, limit) as file:
        return file.read()


def require_permission(path: Path) -> None:
    if system.files.is_write_protected(path):
        raise OSError(errno.EROFS, "")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(
            errno.EROFS if system.files.is_on_a_read_only_disk(path) else errno.EACCES, ""
        )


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
                system.files.take_after(file.fileno(), old)
        yield draft
        rename(draft, path)
    except BaseException:
        with suppress(OSError):
            delete(draft)
        raise


def replace(path: Path, data: bytes, durable: bool = True) -> None:
    """Give `path` new contents, all or nothing. `durable` waits until they are on the disk."""
    with replacing(path) as draft:
        write_at(draft, 0, data, durable)


def write_at(path: Path, place: int, data: bytes, durable: bool, cut_to: int | None = None) -> None:
    """Write into a file that exists. Only a full disk makes this more than one write."""
    handle = system.files.open_to_change(path)
    try:
        done = 0
        while done < len(data):
            done += system.files.write(handle, data[done:], place + done)
        if cut_to is not None:
            os.ftruncate(handle, cut_to)
        if durable:
            os.fsync(handle)
    finally:
        os.close(handle)


def rename(path: Path, new_path: Path) -> None:
    """Over any file of the new name."""
    system.files.patiently(lambda: path.replace(new_path))


def delete(path: Path) -> None:
    system.files.patiently(path.unlink)


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Keep other copies of the games away from a folder or a file."""
    with ExitStack() as held:
        try:
            held.enter_context(system.locks.sole_writer(path, LOCK_WAIT))
        except TimeoutError:
            what = "folder" if path.is_dir() else "file"
            raise OSError(None, f"another program is holding the {what}") from None
        yield
