"""Changing a file that other people use too, so that it stays the same file to them."""

import errno
import os
import resource
from contextlib import suppress
from pathlib import Path

from thsdos.pc import files


def require_changeable(path: Path) -> None:
    """A file that exists can be changed even in a folder that is someone else's."""
    if not path.exists():
        files.require_permission(path.parent)
    elif files.is_write_protected(path.parent):
        raise OSError(errno.EROFS, "")
    else:
        files.require_permission(path)


def change(path: Path, old: bytes, new: bytes) -> None:
    """From `old` to `new`, all or nothing, keeping the file's owner, ACL and hard links."""
    path = Path(os.path.realpath(path))
    require_changeable(path)
    if not path.exists() or _a_copy_would_do(path):
        try:
            return files.replace(path, new)
        except OSError as error:
            if error.errno != errno.EBUSY:  # The file is a mount point, as in a container.
                raise
    return _change_in_place(path, old, new)


def _a_copy_would_do(path: Path) -> bool:
    """A renamed copy is the surer write, as not even a power cut can leave half of it."""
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


def _change_in_place(path: Path, old: bytes, new: bytes) -> None:
    """One write does it, so that a kill finds the file either as it was or as it will be."""
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
    if limit != resource.RLIM_INFINITY and max(len(old), len(new)) > limit:
        raise OSError(errno.EFBIG, "")
    start = len(old) if new.startswith(old) else 0
    try:
        # Blanks cover the end of a longer text until it has been cut off.
        files.write_at(path, start, new[start:].ljust(len(old) - start), True, cut_to=len(new))
    except BaseException:
        with suppress(OSError):
            os.truncate(path, len(old))
            files.write_at(path, start, old[start:], durable=False)
        raise
