"""A command's words, flags and switches, checked against its row of the table."""

import re
from argparse import SUPPRESS
from typing import Any

from thsdos.front.startup.flag_parser import USAGE_ERROR, Parser, add_device_flags
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console
from thsdos.pc.text import listed
from thsdos.shell.command_table import COMMANDS
from thsdos.shell.devices import Devices

# A slash may also part a folder from a name, but no name on drive A: is a single letter.
_LAST_SWITCH = re.compile(r"/[a-z](?::[a-z-]+)?\Z", re.I)
_ALWAYS_SO = "/p"  # every listing pauses, and DEL always asks


def parser_for(name: str) -> Parser:
    command = COMMANDS[name]
    parser = Parser(name, command.about)
    parser.usage = " ".join([name, *command.parameters.split(), "[flags]"])
    parser.add_argument("words", nargs="*", help=SUPPRESS)
    command.add_flags(parser)
    add_device_flags(parser)
    return parser


def _switches_as_flags(arguments: list[str], known: tuple[str, ...]) -> list[str]:
    words, flags = [], []
    for before, word in zip(["", *arguments], arguments, strict=False):
        is_a_path = word.startswith("-") or before.lower() in ("--disk", "--printer")
        rest = word
        while not is_a_path and (switch := _LAST_SWITCH.search(rest)):
            if switch[0].lower() not in known:
                if switch.start():
                    break
                ways = listed([one.upper() for one in known], "or")
                raise Refusal(f"Invalid switch {switch[0]}: use {ways}")
            if switch[0].lower() != _ALWAYS_SO:
                flags.append(switch[0].replace("/", "-"))
            rest = rest[: switch.start()]
        if rest or not word:
            words.append(rest)
    return flags + words


def read_arguments(
    name: str, arguments: list[str], inherited: Devices
) -> tuple[Devices, list[str], dict[str, Any]]:
    """The options for this command, its words, and its own flags."""
    command, parser = COMMANDS[name], parser_for(name)
    parser.set_defaults(**inherited.as_flags)
    if command.switches:
        arguments = _switches_as_flags(arguments, command.switches)
    flags = vars(parser.read(arguments))
    options = Devices.taken_from(flags, inherited.at_prompt)
    words = flags.pop("words")
    parameters = command.parameters.split()
    required = [parameter for parameter in parameters if not parameter.startswith("[")]
    most = len(words) if "..." in command.parameters else len(parameters)
    if not len(required) <= len(words) <= most:
        usage = f"{name.upper()} {command.parameters}".strip()
        console.complain(f"Invalid number of parameters: use {usage}")
        raise SystemExit(USAGE_ERROR)
    return options, words, flags
