"""Where `data/` and `DISK/` are: inside the package in a wheel, beside it in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_HOME = _PACKAGE if (_PACKAGE / "DISK").is_dir() else _PACKAGE.parent

DATA = _HOME / "data"
MASTER_DISK = _HOME / "DISK"
