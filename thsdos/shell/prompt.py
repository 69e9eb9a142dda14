"""`thsdos`: one command from the command line, or the A> prompt. Nothing goes to a system shell."""

import argparse
from collections.abc import Callable
from functools import partial

from thsdos import __version__
from thsdos.front.startup.flag_parser import Parser, add_device_flags
from thsdos.games import catalogue
from thsdos.pc import keys
from thsdos.pc.refusal import Refusal
from thsdos.pc.system.interface import INTERRUPTED
from thsdos.pc.terminal import console
from thsdos.shell.arguments import read_arguments
from thsdos.shell.command_line import BAD_COMMAND, CommandLine, from_text, from_words
from thsdos.shell.command_table import COMMANDS
from thsdos.shell.devices import Devices, captured, print_answer
from thsdos.shell.help import help_, help_lines, show_flags
from thsdos.shell.welcome import numbered, offers, welcome


class Leaving(Exception):
    """EXIT was typed."""


def cls(_: Devices) -> None:
    console.clear()


def ver(_: Devices) -> None:
    console.say(f"thsdos {__version__}")


def echo(words: str) -> None:
    if words.lower() not in ("on", "off"):
        console.say(words.removeprefix(".") if words else "ECHO is on")


def exit_(_: Devices) -> None:
    raise Leaving


ABOUT = "With no command, gives the A> prompt. With one, runs it and exits."


def run_shell(words: list[str]) -> int:
    parser = Parser("thsdos", ABOUT)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "\n".join(help_lines())
    add_device_flags(parser)
    parser.add_argument("command", nargs=argparse.REMAINDER, help="one of those below")
    flags = vars(parser.read(["--help"] if words == ["/?"] else words))
    command = flags.pop("command")
    options = Devices.taken_from(flags, at_prompt=not command)
    try:
        return _run(options, from_words(command)) if command else _prompt(options)
    except Leaving:
        return 0


def _prompt(options: Devices) -> int:
    interactive, status = console.is_interactive(), 0
    offered = offers() if interactive else {}
    if interactive:
        console.page(welcome(offered))
    while True:
        try:
            if interactive:
                console.say()
            if (line := console.prompted_line("A>")).strip():
                offer = offered.get("".join(map(keys.plain, line.strip())))
                command = CommandLine(offer.game, offer.flags()) if offer else from_text(line)
                status = _play(options, command, offer.save) if offer else _run(options, command)
                if interactive and command.name in catalogue.GAMES and status < 128:
                    console.page(["", *numbered(offered := offers())])
        except Refusal as refusal:
            console.complain(str(refusal))
            status = 1
        except SystemExit as stop:  # a bad flag, or --help
            status = int(stop.code or 0)
        except KeyboardInterrupt:
            console.say("^C")
        except EOFError:
            return 0 if interactive else status
        if status > 128 and status != INTERRUPTED:
            return status  # a signal that ended a game is meant for the prompt too


def _run(options: Devices, line: CommandLine) -> int:
    if not line.name:
        return 0
    if line.name not in COMMANDS and line.name not in catalogue.GAMES:
        raise Refusal(BAD_COMMAND)
    action: Callable[[], None]
    if {"/?", "--help"} & {word.lower() for word in line.arguments}:
        action = partial(show_flags, line.name)
    elif line.name in catalogue.GAMES:
        return _play(options, line)
    elif line.name == "echo":
        action = partial(echo, " ".join(line.arguments))
    else:
        options, words, flags = read_arguments(line.name, line.arguments, options)
        action = partial(_function(line.name), options, *words, **flags)
    if line.to_printer:
        with captured() as answer:
            action()
        print_answer(options, line.name, answer.getvalue())
    else:
        action()
    return 0


def _function(name: str) -> Callable[..., None]:
    """It is called with the `Devices`, then its words, then its own flags and switches by name."""
    # These bring in the history or a game, which would delay the prompt by a third or more.
    if name == "stats":
        from thsdos.shell.stats import stats

        return stats
    if name == "history":
        from thsdos.shell.history import history

        return history
    if name == "today":
        from thsdos.shell.today import today

        return today
    if name == "review":
        from thsdos.shell.review import review

        return review
    if name == "diskcopy":
        from thsdos.shell.diskcopy import diskcopy

        return diskcopy
    from thsdos.shell import file_commands

    others: dict[str, Callable[..., None]] = {
        "dir": file_commands.dir_,
        "type": file_commands.type_,
        "print": file_commands.print_,
        "copy": file_commands.copy,
        "del": file_commands.del_,
        "cd": file_commands.cd,
        "rem": lambda *_: None,
        "cls": cls,
        "ver": ver,
        "help": help_,
        "exit": exit_,
    }
    return others[name]


def _play(options: Devices, line: CommandLine, listed_save: str | None = None) -> int:
    if line.to_printer:
        name = line.name.upper()
        raise Refusal(f"A game cannot be sent to the printer; HELP {name} > PRN prints its rules")
    devices = options.as_flags | {"disk": options.disk.folder}
    inherited = [f"--{flag}={value}" for flag, value in devices.items() if value]
    return catalogue.play(line.name, inherited + line.arguments, listed_save)
