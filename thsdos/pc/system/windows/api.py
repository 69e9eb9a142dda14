"""Calling Windows. Give a handle as a `HANDLE`: ctypes would cut a plain number to 32 bits."""

import ctypes
import sys
from collections.abc import Callable
from ctypes.wintypes import HANDLE
from typing import Any

assert sys.platform == "win32"


def library(name: str) -> ctypes.WinDLL:
    """A copy of our own, so that what we declare of its functions troubles no other module."""
    return ctypes.WinDLL(name, use_last_error=True)


def handle_from(function: Any, *arguments: object) -> HANDLE:
    function.restype = HANDLE
    return HANDLE(succeeded(function, *arguments))


def succeeded(function: Callable[..., int | None], *arguments: object) -> int:
    """Raises OSError for a result of nought or less."""
    result = function(*arguments)
    if result is None or result <= 0:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


kernel = library("kernel32")
