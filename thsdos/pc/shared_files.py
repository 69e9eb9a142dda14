"""Changing a file that other people use too, so that it stays the same file to them."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from thsdos.pc import files, system


def require_changeable(path: Path) -> None:
    """A file that exists can be changed even in a folder that is someone else's."""
    if not path.exists():
        files.require_permission(path.parent)
    elif system.files.is_write_protected(path.parent):
        raise OSError(errno.EROFS, "")
    else:
        files.require_permission(path)


def change(path: Path, old: bytes, new: bytes) -> None:
    """From `old` to `new`, all or nothing, keeping the file's owner, ACL and hard links."""
    path = Path(os.path.realpath(path))
    require_changeable(path)
    # A renamed copy is the surer write, as not even a power cut can leave half of it.
    if not path.exists() or system.files.a_copy_would_do(path):
        try:
            return files.replace(path, new)
        except OSError as error:
            if error.errno != errno.EBUSY:  # The file is a mount point, as in a container.
                raise
    return _change_in_place(path, old, new)


def _change_in_place(path: Path, old: bytes, new: bytes) -> None:
    """One write does it, so that a kill finds the file either as it was or as it will be."""
    if max(len(old), len(new)) > system.files.largest_size():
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
