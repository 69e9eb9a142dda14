"""The commands of the A> prompt, other than the games."""

from argparse import Namespace
from collections.abc import Callable
from typing import NamedTuple

from thsdos import __version__
from thsdos.pc import console
from thsdos.shell import file_commands
from thsdos.shell.stats import stats

GAMES_NOTE = (
    "  YES          dice for two, six games at once",
    "  FOUR         four in a row (MFOUR has no colour)",
    "  ROBIN        bingo caller and card printer",
    "  POKER        poker solitaire",
)


class Command(NamedTuple):
    run: Callable[..., None]
    parameters: str  # as shown to the user; those in brackets may be left out
    about: str


def help_lines() -> list[str]:
    lines = ["Games (F1 in a game gives its rules; add --help for its flags):", *GAMES_NOTE, ""]
    for name, command in COMMANDS.items():
        lines.append(f"  {f'{name.upper()} {command.parameters}':24}{command.about}")
    return [*lines, "", r"The manuals: TYPE DISK\THS.DOC and TYPE DISK\POKER.DOC"]


def _help(_: Namespace) -> None:
    console.page(help_lines())


COMMANDS = {
    "dir": Command(file_commands.dir_, "[FILE]", "list the files on drive A:"),
    "type": Command(file_commands.type_, "FILE", "show a file"),
    "print": Command(file_commands.print_, "FILE", "print a file"),
    "copy": Command(file_commands.copy, "FILE CON|PRN", "show (CON) or print (PRN) a file"),
    "del": Command(file_commands.del_, "FILE", "delete a file, after asking"),
    "diskcopy": Command(file_commands.diskcopy, "A: B:|FOLDER", "back up drive A: to a folder"),
    "stats": Command(stats, "[FILE]", "the YES score book; --json gives the records"),
    "cls": Command(lambda _: console.clear(), "", "clear the screen"),
    "ver": Command(lambda _: console.say(f"thsdos {__version__}"), "", "show the version"),
    "help": Command(_help, "", "show this list"),
    "exit": Command(lambda _: None, "", "leave"),
}
