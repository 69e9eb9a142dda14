"""The disk: one folder, whose file names match in any letter case."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from thsdos.pc import files, shared_files, system
from thsdos.pc.dos_files import END_OF_FILE, utf16_form
from thsdos.pc.refusal import Refusal


def existing_folder(name: str) -> Path:
    folder = system.files.typed_path(name)
    if not os.path.isdir(folder):
        raise Refusal(f"'{name}' is not a folder")
    return Path(folder)


class CannotWrite(Refusal):
    """The player may put it right, or name another folder, and try again."""


@contextmanager
def writing(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotWrite(f"Cannot write {name}: {files.cause(error)}.") from None


@dataclass
class Disk:
    folder: Path

    @property
    def described(self) -> str:
        return "the current folder" if self.folder == Path() else str(self.folder)

    def path(self, name: str) -> Path:
        """The file called `name`, or where it would be made. An exact match comes first."""
        try:
            names = [entry for entry in os.listdir(self.folder) if entry.lower() == name.lower()]
        except OSError:
            names = []
        return self.folder / (name if name in names else min(names, default=name))

    def read(self, name: str, limit: int = files.SIZE_LIMIT) -> bytes:
        """A missing file reads as empty."""
        try:
            return files.read(self.path(name), limit)
        except FileNotFoundError:
            return b""

    @contextmanager
    def updating(self, name: str) -> Iterator[Path]:
        """The file's path, with no other copy of the games writing to it meanwhile."""
        with files.sole_writer(Path(os.path.realpath(self.path(name))).parent):
            path = self.path(name)
            # Through a hard link, a writer in another folder has the same file.
            is_linked = path.is_file() and path.stat().st_nlink > 1
            with files.sole_writer(path) if is_linked else nullcontext():
                yield path

    def append(self, name: str, text: str) -> Path:
        """Add whole lines, all or nothing, leaving every existing byte as it is."""
        with self.updating(name) as path:
            old = self.read(name)
            encoding = utf16_form(old) or "utf-8"
            ending = old[-256:].decode(encoding, "replace").rstrip(END_OF_FILE).lstrip("\ufeff")
            if ending and not ending.endswith(("\n", "\r")):
                text = "\r\n" + text
            new = old + text.encode(encoding)
            if len(new) > files.SIZE_LIMIT:
                raise files.TooLarge(files.SIZE_LIMIT)
            shared_files.change(path, old, new)
        return path
