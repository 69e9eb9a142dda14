"""Makes chosen writes fail, in this process or in another."""

import errno
import os
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest

from tests.support import require
from thsdos.engine.history.database import HistoryFile
from thsdos.engine.keeper import Keeper
from thsdos.pc import files, system
from thsdos.pc.refusal import Refusal

_WRITES = [(system.files, "write"), (os, "fsync")]
_WRITES += [(files, name) for name in ("replace", "rename", "delete")]
_NO_LOCKS = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
enum { F_GETLK = 5, F_SETLK, F_SETLKW };
#define WITHOUT_LOCKS(name) int name(int file, int what, void *with) { \\
    if (what == F_SETLK || what == F_SETLKW || what == F_GETLK) { errno = ENOLCK; return -1; } \\
    return ((int (*)(int, int, void *))dlsym(RTLD_NEXT, #name))(file, what, with); }
int flock(int file, int what) { errno = ENOLCK; return -1; }
WITHOUT_LOCKS(fcntl)
WITHOUT_LOCKS(fcntl64)
"""


@contextmanager
def failing(fails):
    """Fail each write whose number, from 0, `fails`. Gives a list of those that did.

    Once every later write fails, the disk is as a kill at that moment would have left it.
    """
    numbers, failed = count(), []

    def faulty(write, error):
        def attempt(*arguments, **options):
            if fails(number := next(numbers)):
                failed.append(number)
                raise error
            return write(*arguments, **options)

        return attempt

    with pytest.MonkeyPatch.context() as patch:
        for owner, name in _WRITES:
            patch.setattr(owner, name, faulty(getattr(owner, name), OSError(errno.ENOSPC, "")))
        patch.setattr(HistoryFile, "writing", faulty(HistoryFile.writing, Refusal("disk full")))
        patch.setattr(
            Keeper, "collect", lambda keeper: keeper.history.collect()
        )  # in a fixed order
        yield failed


def without_locks(folder):
    """Variables with which a program finds, as on some network disks, that nothing locks."""
    require("gcc", "ldd")
    library = folder / "no-locks.so"
    line = ["gcc", "-shared", "-fPIC", "-xc", "-", "-o", library, "-ldl"]
    subprocess.run(line, input=_NO_LOCKS, text=True, check=True)
    return {"LD_PRELOAD": str(library)}
