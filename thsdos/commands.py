"""The six commands. Any Python 3 can read this file, so that an old one can be told so."""

import os
import sys

from thsdos.pc import handover

OLDEST_PYTHON = (3, 10)


def require_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        needed, found = ("{}.{}".format(*version) for version in (OLDEST_PYTHON, sys.version_info))
        sys.exit(f"thsdos needs Python {needed} or later, but this is Python {found}.")


def thsdos(*command: str) -> None:
    require_python()
    # The computer players' matrices are so small that more threads only slow them down.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from thsdos.shell.start import start

    sys.exit(start([*command, *sys.argv[1:]]))


def yes() -> None:
    if handover.is_for_the_system(sys.argv[1:]):
        handover.hand_over(sys.argv[1:])
    thsdos("yes")


def four() -> None:
    thsdos("four")


def mfour() -> None:
    thsdos("mfour")


def robin() -> None:
    thsdos("robin")


def poker() -> None:
    thsdos("poker")
