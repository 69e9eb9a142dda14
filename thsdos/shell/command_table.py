"""The commands of the A> prompt, other than the games.

A command is a function in this package, imported when it is first used. It is called with the
`Options`, then its words, then its own flags and switches by name.
"""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from thsdos.front.flags import Parser, add_choice, whole_number
from thsdos.front.options import Palette, ViewName


class Command(NamedTuple):
    function: str  # MODULE.NAME
    parameters: str  # as shown to the user; those in brackets may be left out
    about: str
    add_flags: Callable[[Parser], None] = lambda _: None
    switches: tuple[str, ...] = ()  # DOS's; `add_flags` says what those other than /P mean

    def load(self) -> Callable[..., None]:
        module, name = self.function.split(".")
        function: Callable[..., None] = getattr(import_module(f"{__package__}.{module}"), name)
        return function


def _dir_flags(parser: Parser) -> None:
    parser.add_argument("--wide", "-w", action="store_true", help="or /W: names only, five across")


def _stats_flags(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="give the records as JSON")


def _history_flags(parser: Parser) -> None:
    parser.add_argument("--player", metavar="NAME", help="only this player's games")
    parser.add_argument("--year", type=whole_number(1, 9999), metavar="N", help="only this year's")
    parser.add_argument("--json", action="store_true", help="give every game, with its moves")
    parser.add_argument(
        "--forget", type=whole_number(1, 10**18), metavar="ID", help="remove a game, after asking"
    )


def _review_flags(parser: Parser) -> None:
    parser.epilog = (
        "REVIEW YES, FOUR or POKER takes the latest of that game. "
        "REVIEW FOUR 4453 takes the columns of a game played elsewhere."
    )
    parser.add_argument("--json", action="store_true", help="give the review as JSON")
    add_choice(parser, "--view", ViewName, None, "lines prints sentences (or THSDOS_VIEW)")
    add_choice(parser, "--palette", Palette, None, "(or THSDOS_PALETTE)")
    parser.add_argument("--ascii", action="store_true", help="draw with plain characters only")


COMMANDS = {
    "dir": Command(
        "file_commands.dir_", "[FILE]", "list the files on drive A:", _dir_flags, ("/w", "/p")
    ),
    "type": Command("file_commands.type_", "FILE", "show a file", switches=("/p",)),
    "print": Command("file_commands.print_", "FILE", "print a file"),
    "copy": Command("file_commands.copy", "FILE CON|PRN", "show (CON) or print (PRN) a file"),
    "del": Command("file_commands.del_", "FILE", "delete a file, after asking", switches=("/p",)),
    "diskcopy": Command("diskcopy.diskcopy", "A: B:|FOLDER", "back up drive A: and the history"),
    "stats": Command("stats.stats", "[FILE]", "the YES score book, from STAT", _stats_flags),
    "history": Command(
        "history.history", "[GAME]", "the latest games, and each player's record", _history_flags
    ),
    "review": Command(
        "review.review", "[ID|GAME...]", "go over a finished game, or the latest", _review_flags
    ),
    "cls": Command("small_commands.cls", "", "clear the screen"),
    "ver": Command("small_commands.ver", "", "show the version"),
    "help": Command("help.help_", "[NAME]", "show this list, a game's rules or a command's flags"),
    "exit": Command("small_commands.exit_", "", "leave"),
}
