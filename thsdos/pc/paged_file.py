"""A file that is rewritten often, mostly near its end, and may begin and end in spaces.

A write within one page of memory is all or nothing however the program ends, and is ten times as
quick as renaming a new file into place. So that is done whenever only one page changes.
"""

from contextlib import suppress
from pathlib import Path

from thsdos.pc import files

PAGE = 4096
_END = 1536  # bytes at the end that are kept together on the last page


class PagedFile:
    def __init__(self, path: Path, contents: bytes = b"") -> None:
        """`contents` is what the file says already, though perhaps in another layout."""
        self.path = path
        self._text = bytearray(contents)  # with the margin before it, but no spaces after it
        self._margin = 0
        self._size = 0  # of the file, while it is known to hold `_text` byte for byte
        self._is_current = self.may_exist = bool(contents)

    def overwrite(self, kept: int, rest: bytes) -> bool:
        """Put `rest` after the first `kept` bytes. If this fails, `replace` must follow."""
        kept += self._margin
        if self._is_current and self._text[kept:] == rest:
            return True
        first, size = kept // PAGE * PAGE, self._size
        old = self._text[first:].ljust(size - first)
        self._text[kept:] = rest
        new = self._text[first:].ljust(size - first)
        starts = range(0, len(new), PAGE)
        changed = [at for at in starts if new[at : at + PAGE] != old[at : at + PAGE]]
        self._size, self._is_current = 0, False
        if size and len(changed) == 1 and first + len(new) <= files.SIZE_LIMIT:
            with suppress(OSError):
                self._write_page(first + changed[0], new[changed[0] : changed[0] + PAGE], size)
                self._size, self._is_current = first + len(new), True
        return self._is_current

    def replace(self) -> None:
        self.may_exist = True
        length = len(self._text) - self._margin
        margin = (_END - length) % PAGE if length > PAGE else 0
        self._text[: self._margin], self._margin = b" " * margin, margin
        if len(self._text) > files.SIZE_LIMIT:
            raise files.TooLarge(files.SIZE_LIMIT)
        files.replace(self.path, bytes(self._text), durable=False)
        self._size, self._is_current = len(self._text), True

    def move(self, path: Path) -> None:
        """If it cannot be renamed, the next change writes it afresh there."""
        try:
            files.rename(self.path, path)
        except OSError:
            self._size, self._is_current = 0, False
        self.path = path

    def forget(self) -> None:
        """It is being deleted, so the next change writes it afresh."""
        self._size, self._is_current, self.may_exist = 0, False, False

    def _write_page(self, place: int, page: bytearray, size: int) -> None:
        # A full disk can cut a write short. Room is made first, so that it cuts only spaces.
        if room := b" " * (place + len(page) - size):
            files.write_at(self.path, size, room, durable=False)
        files.write_at(self.path, place, bytes(page), durable=False)
