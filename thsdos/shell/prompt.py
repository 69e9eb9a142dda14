"""`thsdos`: one command from the command line, or the A> prompt. Nothing goes to a system shell."""

import argparse
import shlex
from argparse import Namespace

from thsdos import __version__
from thsdos.front.flags import USAGE_ERROR, Parser, add_device_flags
from thsdos.games import catalogue
from thsdos.pc import console
from thsdos.pc.refusal import Refusal
from thsdos.shell.command_table import COMMANDS, GAMES_NOTE, help_lines

ABOUT = "With no command, gives the A> prompt. With one, runs it and exits."
WELCOME = (
    f"thsdos {__version__}: five games of 1988. Type a name and press Enter.",
    "",
    *GAMES_NOTE,
    "",
    "HELP lists the other commands. EXIT leaves.",
)


def run_shell(words: list[str]) -> int:
    parser = Parser("thsdos", ABOUT)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "\n".join(help_lines())
    add_device_flags(parser)
    parser.add_argument("command", nargs=argparse.REMAINDER, help="one of those below")
    options = parser.read(words)
    options.at_prompt, options.leaving = not options.command, False
    return _prompt(options) if options.at_prompt else _run(options, options.command)


def _prompt(options: Namespace) -> int:
    interactive, status = console.is_interactive(), 0
    if interactive:
        console.enable_line_editing()
        console.page(WELCOME)
    while not options.leaving:
        try:
            if interactive:
                console.say()
            if words := _split(input("A>" if interactive else "")):
                status = _run(options, words)
        except Refusal as refusal:
            console.complain(str(refusal))
            status = 1
        except SystemExit as stop:  # a bad flag, or --help
            status = int(stop.code or 0)
        except KeyboardInterrupt:
            console.say("^C")
        except EOFError:
            break
        if status > 128 and status != console.INTERRUPTED:
            return status  # a signal that ended a game is meant for the prompt too
    return 0 if interactive else status


def _split(line: str) -> list[str]:
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters, words.escape, words.quotes = True, "", "", '"'
    try:
        return list(words)
    except ValueError:
        raise Refusal("Syntax error: a quotation mark is not closed") from None


def _run(options: Namespace, words: list[str]) -> int:
    name, arguments = words[0].lower(), words[1:]
    if name in catalogue.GAMES:
        devices = {"disk": options.disk.folder, "printer": options.printer, "paper": options.paper}
        inherited = [f"--{flag}={value}" for flag, value in devices.items() if value]
        return catalogue.play(name, inherited + arguments)
    if name == "a:" and not arguments:
        return 0
    if name == "exit":
        options.leaving = True
    if name not in COMMANDS:
        raise Refusal("Bad command or file name")

    command = COMMANDS[name]
    parser = Parser(name, command.about)
    parser.add_argument("words", nargs="*", metavar="NAME", help=command.parameters or "none")
    if name == "stats":
        parser.add_argument("--json", action="store_true", help="give the records as JSON")
    add_device_flags(parser)
    parser.set_defaults(**vars(options))
    given = parser.read(arguments)
    parameters = command.parameters.split()
    required = [parameter for parameter in parameters if not parameter.startswith("[")]
    if not len(required) <= len(given.words) <= len(parameters):
        usage = f"{name.upper()} {command.parameters}".strip()
        console.complain(f"Invalid number of parameters: use {usage}")
        return USAGE_ERROR
    command.run(given, *given.words)
    return 0
