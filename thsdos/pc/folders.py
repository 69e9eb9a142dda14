"""The user's own folders, and ours: inside the package in a wheel, beside it in a clone."""

import os
from pathlib import Path

from thsdos.pc import system


def _chosen(variable: str) -> Path | None:
    folder = Path(os.environ.get(variable, ""))
    return folder / "thsdos" if folder.is_absolute() else None


def state_folder() -> Path:
    return _chosen("XDG_STATE_HOME") or system.files.state_folder()


def data_folder() -> Path:
    return _chosen("XDG_DATA_HOME") or system.files.data_folder()


_PACKAGE = Path(__file__).parent.parent
_HOME = _PACKAGE if (_PACKAGE / "DISK").is_dir() else _PACKAGE.parent

DATA = _HOME / "data"
MASTER_DISK = _HOME / "DISK"
