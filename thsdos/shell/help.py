"""HELP, and what /? shows."""

from collections.abc import Iterator
from contextlib import suppress

from thsdos.front.screen.manual import chapter
from thsdos.front.startup.options import ViewName
from thsdos.games import catalogue
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console
from thsdos.shell.arguments import parser_for
from thsdos.shell.command_table import COMMANDS
from thsdos.shell.devices import Devices, captured

_AS_IN_DOS = ("cd", "cls", "echo", "rem", "ver")
GAME_NOTES = {
    "yes": "dice, six games at once",
    "four": "four in a row",
    "mfour": "four in a row, with no colour",
    "robin": "bingo caller and card printer",
    "poker": "poker solitaire",
}


def game_lines(column: int) -> list[str]:
    return [f"  {name.upper():{column}}{note}" for name, note in GAME_NOTES.items()]


def help_lines() -> list[str]:
    lines = [*game_lines(24), ""]
    for name, command in COMMANDS.items():
        if name not in _AS_IN_DOS:
            lines.append(f"  {f'{name.upper()} {command.parameters}':24}{command.about}")
    lines.append(f"  {', '.join(_AS_IN_DOS).upper()} work as in DOS")
    return [
        *lines,
        "",
        "Add /? to any name for its flags, or > PRN to a command to print its answer.",
        r"The manuals: TYPE DISK\THS.DOC and TYPE DISK\POKER.DOC",
    ]


def show_flags(name: str) -> None:
    if name in COMMANDS:
        console.page(parser_for(name).format_help().splitlines())
        return
    with captured() as text, suppress(SystemExit):
        catalogue.play(name, ["--help"])
    console.page(text.getvalue().splitlines())


def _rules(name: str) -> Iterator[str]:
    game, _ = catalogue.as_typed(name)
    for heading in game.view(ViewName.CLASSIC).chapters:
        yield from (f"  {heading}", "", *chapter(game.manual, heading).splitlines(), "")


def help_(_: Devices, topic: str = "") -> None:
    name = topic.lower()
    if not name:
        console.page(help_lines())
    elif name in COMMANDS:
        show_flags(name)
    elif name in catalogue.GAMES:
        console.page(_rules(name))
    else:
        raise Refusal(f"There is no game or command called {topic}: HELP lists them")
