"""CLS, VER and EXIT, and the way in to STATS."""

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


def stats(options: Options, name: str | None = None, *, json: bool) -> None:
    from thsdos.shell.stats import stats

    stats(Options(**vars(options), json=json), name)
