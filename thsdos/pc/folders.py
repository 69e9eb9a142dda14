"""The user's own folders, wherever a game is played."""

import os
from pathlib import Path


def _folder(variable: str, usual: str) -> Path:
    chosen = os.environ.get(variable, "")
    return Path(chosen if os.path.isabs(chosen) else os.path.expanduser(usual), "thsdos")


def state_folder() -> Path:
    return _folder("XDG_STATE_HOME", "~/.local/state")


def data_folder() -> Path:
    return _folder("XDG_DATA_HOME", "~/.local/share")
