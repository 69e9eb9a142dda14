"""The commands of the A> prompt, other than the games."""

from collections.abc import Callable
from typing import NamedTuple

from thsdos.front.startup.flag_parser import Parser, add_choice, whole_number
from thsdos.front.startup.options import Palette, ViewName


class ShellCommand(NamedTuple):
    parameters: str  # as shown to the user; those in brackets may be left out
    about: str
    add_flags: Callable[[Parser], None] = lambda _: None
    switches: tuple[str, ...] = ()  # DOS's; `add_flags` says what those other than /P mean


def _dir_flags(parser: Parser) -> None:
    parser.add_argument("--wide", "-w", action="store_true", help="or /W: names only, five across")
    parser.add_argument("--bare", "-b", action="store_true", help="or /B: names only, a line each")


def _stats_flags(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="give the records as JSON")


def _history_flags(parser: Parser) -> None:
    parser.add_argument("--player", metavar="NAME", help="only this player's games")
    parser.add_argument("--year", type=whole_number(1, 9999), metavar="N", help="only this year's")
    parser.add_argument("--json", action="store_true", help="give every game, with its moves")
    parser.add_argument(
        "--forget", type=whole_number(1, 10**18), metavar="ID", help="remove a game, after asking"
    )
    _add_view(parser)


def _today_flags(parser: Parser) -> None:
    parser.epilog = "DATE is today, unless it is given as YYYY-MM-DD or as yesterday."
    parser.add_argument("--json", action="store_true", help="give the results as JSON")
    _add_view(parser)


def _add_view(parser: Parser) -> None:
    add_choice(parser, "--view", ViewName, None, "lines prints sentences (or THSDOS_VIEW)")


def _review_flags(parser: Parser) -> None:
    parser.epilog = (
        "REVIEW YES, FOUR or POKER takes the latest of that game. "
        "REVIEW FOUR 4453 takes the columns of a game played elsewhere."
    )
    parser.add_argument("--json", action="store_true", help="give the review as JSON")
    _add_view(parser)
    add_choice(parser, "--palette", Palette, None, "(or THSDOS_PALETTE)")
    parser.add_argument("--ascii", action="store_true", help="draw with plain characters only")


COMMANDS = {
    "dir": ShellCommand("[FILE]", "list the files on drive A:", _dir_flags, ("/w", "/b", "/p")),
    "type": ShellCommand("FILE", "show a file", switches=("/p",)),
    "print": ShellCommand("FILE", "print a file"),
    "copy": ShellCommand("FILE CON|PRN", "show (CON) or print (PRN) a file"),
    "del": ShellCommand("FILE", "delete a file, after asking", switches=("/p",)),
    "diskcopy": ShellCommand("A: B:|FOLDER", "back up drive A: and the history"),
    "stats": ShellCommand("[FILE]", "the YES score book, from STAT", _stats_flags),
    "history": ShellCommand("[GAME]", "the latest games, and each player's record", _history_flags),
    "today": ShellCommand("[DATE]", "everyone's results in the daily games", _today_flags),
    "review": ShellCommand("[ID|GAME...]", "go over a finished game, or the latest", _review_flags),
    "cd": ShellCommand("[FOLDER]", "show the folder, which is always A:\\"),
    "echo": ShellCommand("[WORDS...]", "show the words"),
    "rem": ShellCommand("[WORDS...]", "do nothing"),
    "cls": ShellCommand("", "clear the screen"),
    "ver": ShellCommand("", "show the version"),
    "help": ShellCommand("[NAME]", "show this list, a game's rules or a command's flags"),
    "exit": ShellCommand("", "leave"),
}
