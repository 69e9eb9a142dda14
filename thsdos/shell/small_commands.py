"""CLS, VER and EXIT."""

from thsdos import __version__
from thsdos.pc import console
from thsdos.shell.options import Options


class Leaving(Exception):
    """EXIT was typed."""


def cls(_: Options) -> None:
    console.clear()


def ver(_: Options) -> None:
    console.say(f"thsdos {__version__}")


def exit_(_: Options) -> None:
    raise Leaving
