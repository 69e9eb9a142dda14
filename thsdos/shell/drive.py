"""Drive A: the games' own files and nothing else.

A typed name is only ever compared with the names listed here. It never becomes part of a path.
"""

import os
import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from thsdos.games.poker import top_ten
from thsdos.games.yes import stat_file
from thsdos.pc import files
from thsdos.pc.folders import MASTER_DISK
from thsdos.pc.printing.printer import PRINTOUT_FILE
from thsdos.pc.refusal import Refusal
from thsdos.shell.devices import Devices

MASTER = "DISK"
NOT_FOUND = "File not found"


@dataclass
class DriveFile:
    path: Path
    folder: str = ""  # MASTER, or the root

    @property
    def name(self) -> str:
        return self.path.name.upper()

    def read(self) -> bytes:
        try:
            return files.read(self.path)
        except FileNotFoundError:
            raise Refusal(NOT_FOUND) from None
        except OSError as error:
            raise Refusal(f"Cannot read {self.path.name}: {files.cause(error)}") from None


def _folder_and_pattern(typed: str) -> tuple[str, str]:
    name = re.sub(r"^(A:)?(\.?/)?", "", typed.upper().replace("\\", "/")).rstrip("/")
    if name in (MASTER, f"{MASTER}."):
        return MASTER, "*"
    folder, _, pattern = name.rpartition("/")
    return folder, pattern


def _fits(text: str, pattern: str) -> bool:
    """Question marks at the end may stand for nothing."""
    shortest = len(pattern.rstrip("?"))
    endings = range(shortest, min(len(pattern), shortest + len(text)) + 1)
    return any(fnmatchcase(text, pattern[:end].replace("[", "[[]")) for end in endings)


def _matches(name: str, pattern: str) -> bool:
    """As in DOS, a name with no extension is the same with a dot after it."""
    if "." not in pattern:
        return _fits(name, pattern) and ("." not in name or "*" in pattern)
    stem, _, extension = (name if "." in name else f"{name}.").rpartition(".")
    stem_pattern, _, extension_pattern = pattern.rpartition(".")
    return _fits(stem, stem_pattern) and _fits(extension, extension_pattern)


class Drive:
    def __init__(self, options: Devices) -> None:
        self._printer = options.printer
        self._disk = self._printer.disk

    @property
    def folder(self) -> Path:
        return self._disk.folder

    def root(self) -> list[DriveFile]:
        paths = [self._disk.path(name) for name in (stat_file.NAME, top_ten.NAME, PRINTOUT_FILE)]
        if self._printer.file:
            paths.append(self._printer.file)
        home, found = os.path.realpath(self.folder), {}
        for path in paths:
            # A link could lead anywhere, so it is not on the drive.
            is_plain_file = os.path.isfile(path) and not os.path.islink(path)
            if is_plain_file and os.path.realpath(path.parent) == home:
                found[path.name] = DriveFile(path)
        return list(found.values())

    def master(self) -> list[DriveFile]:
        return [DriveFile(path, MASTER) for path in sorted(MASTER_DISK.glob("*.DOC"))]

    def matching(self, typed: str) -> list[DriveFile]:
        """`*` and `?` match as in DOS. A manual is found without its folder too."""
        return self._found(*_folder_and_pattern(typed))

    def listing(self, typed: str) -> tuple[list[str], list[DriveFile]]:
        """The folders and files for DIR, which takes a missing name or extension to mean any."""
        folder, pattern = _folder_and_pattern(typed)
        if pattern in ("", "."):
            pattern = "*.*"
        elif "." not in pattern:
            pattern += ".*"
        elif pattern.rfind(".") == 0:
            pattern = "*" + pattern
        if not folder and _matches(MASTER, pattern):
            return [MASTER], [file for file in self.root() if _matches(file.name, pattern)]
        return [], self._found(folder, pattern)

    def _found(self, folder: str, pattern: str) -> list[DriveFile]:
        for place in {"": (self.root, self.master), MASTER: (self.master,)}.get(folder, ()):
            if found := [file for file in place() if _matches(file.name, pattern)]:
                return found
        raise Refusal(NOT_FOUND)
