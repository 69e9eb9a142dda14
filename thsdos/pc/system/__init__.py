"""All that differs by system. `interface.py` says what each part must do."""

import sys

from thsdos.pc.system import interface

if sys.platform == "win32":
    from thsdos.pc.system.windows import files, locks, printing, sound, terminal
else:
    from thsdos.pc.system.posix import files, locks, printing, sound, terminal

__all__ = ["files", "locks", "printing", "sound", "terminal"]

_AS_PROMISED: interface.System = files, locks, printing, sound, terminal  # for mypy to check
