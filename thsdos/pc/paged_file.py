"""A file that is rewritten often, mostly near its end, and may begin and end in spaces.

A write within one page of memory is all or nothing however the program ends, and is ten times as
quick as renaming a new file into place. So that is done whenever only one page changes.
"""

import os
from contextlib import suppress
from pathlib import Path

from thsdos.pc import files

PAGE = 4096
_END = 1536  # bytes at the end that are kept together on the last page


class PagedFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._on_disk, self._margin = b"", b""

    def overwrite(self, data: bytes) -> bool:
        """Say whether it could be done the quick way. If not, `replace` must follow."""
        old = self._on_disk
        new = (self._margin + data).ljust(len(old))
        starts = range(0, len(new), PAGE)
        changed = [at for at in starts if new[at : at + PAGE] != old[at : at + PAGE]]
        if not old or len(changed) != 1:
            return False
        self._on_disk, page = b"", new[changed[0] : changed[0] + PAGE]
        with suppress(OSError):
            handle = os.open(self.path, os.O_WRONLY)
            try:
                if os.pwrite(handle, page, changed[0]) == len(page):
                    self._on_disk = new
            finally:
                os.close(handle)
        return bool(self._on_disk)

    def replace(self, data: bytes) -> None:
        self._on_disk = b""
        self._margin = b" " * ((_END - len(data)) % PAGE if len(data) > PAGE else 0)
        files.replace(self.path, self._margin + data, durable=False)
        self._on_disk = self._margin + data
