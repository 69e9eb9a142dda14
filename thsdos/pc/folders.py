"""The user's own folders, and ours: inside the package in a wheel, beside it in a clone."""

import os
from pathlib import Path


def _folder(variable: str, usual: str) -> Path:
    chosen = os.environ.get(variable, "")
    return Path(chosen if os.path.isabs(chosen) else os.path.expanduser(usual), "thsdos")


def state_folder() -> Path:
    return _folder("XDG_STATE_HOME", "~/.local/state")


def data_folder() -> Path:
    return _folder("XDG_DATA_HOME", "~/.local/share")


_PACKAGE = Path(__file__).parent.parent
_HOME = _PACKAGE if (_PACKAGE / "DISK").is_dir() else _PACKAGE.parent

DATA = _HOME / "data"
MASTER_DISK = _HOME / "DISK"
