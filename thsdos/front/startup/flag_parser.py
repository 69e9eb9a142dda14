"""Reading flags, with one-line errors."""

import argparse
import os
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NoReturn, Protocol, TypeVar

from thsdos import __version__
from thsdos.pc import system
from thsdos.pc.disk import Disk, existing_folder
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console
from thsdos.pc.text import shortened

USAGE_ERROR = 2
_LONGEST_ERROR = 240  # columns; argparse quotes what it does not know, however long
_NOT_WRITTEN = (
    r"(?i)\.(png|jpe?g|gif|bmp|tiff?|webp|heic|avif|svg|e?ps|xps|docx?|od[tspg]|rtf|pages"
    r"|xlsx?|pptx?|html?|epub)\Z"
)

Value = TypeVar("Value")


class Group(Protocol):
    """A parser, or a heading of its help."""

    description: str | None

    def add_argument(self, *flags: str, **details: Any) -> argparse.Action: ...

    def add_mutually_exclusive_group(self) -> "Group": ...


def _formatter(prog: str) -> argparse.HelpFormatter:
    """With no width, each flag that is added would import shutil and ask the terminal."""
    return argparse.HelpFormatter(prog, width=78)


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, about: str) -> None:
        super().__init__(command, description=about, formatter_class=_formatter, allow_abbrev=False)
        self.add_argument("--version", action="version", version=f"thsdos {__version__}")

    def error(self, message: str) -> NoReturn:
        console.complain(
            f"{self.prog}: {shortened(message, _LONGEST_ERROR)} (see {self.prog} --help)"
        )
        raise SystemExit(USAGE_ERROR)

    def read(self, arguments: Sequence[str], one_dash: Collection[str] = ()) -> argparse.Namespace:
        """Parse flags typed in any letter case, as at a DOS prompt."""
        words = [lowered_flag(word) for word in arguments]
        # Some Pythons take -n for -nosound, even with abbreviations turned off.
        for word in {*words} - {"", "-", *one_dash}:
            if any(flag.startswith(word) for flag in one_dash):
                self.error(f"unrecognized arguments: {word}")
        return self.parse_args(words)


def lowered_flag(word: str) -> str:
    name, equals, value = word.partition("=")
    return name.lower() + equals + value if word.startswith("-") else word


def refusing(convert: Callable[[str], Value]) -> Callable[[str], Value]:
    """Make the message of a `Refusal` the flag's error."""

    def converted(text: str) -> Value:
        try:
            return convert(text)
        except Refusal as refusal:
            raise argparse.ArgumentTypeError(str(refusal)) from None

    return converted


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(
                f"{shortened(text, 30)!r} is not a number from {low} to {high}"
            )
        return int(text)

    return convert


def add_choice(
    group: Group, flag: str, choices: Iterable[str], default: str | None, about: str
) -> None:
    """The flag's value is the very member of `choices`, so an enum gives a typed one."""
    named = {str(choice): choice for choice in choices}

    # Unlike `choices=`, a type also checks a default that came from the environment.
    def convert(text: str) -> str:
        if text.lower() not in named:
            raise argparse.ArgumentTypeError(
                f"{shortened(text, 30)!r} is not one of {', '.join(named)}"
            )
        return named[text.lower()]

    group.add_argument(flag, type=convert, default=default, metavar="|".join(named), help=about)


def _printer(name: str) -> str:
    if (ending := re.search(_NOT_WRITTEN, name)) and not name.startswith("lpr:"):
        raise Refusal(f"thsdos cannot write a {ending[0]} file. Name a .pdf or a .txt instead")
    return name


def add_device_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("files and printing")
    group.add_argument(
        "--disk",
        type=refusing(lambda name: Disk(existing_folder(name))),
        default=os.environ.get("THSDOS_DISK") or ".",
        metavar="DIR",
        help="the folder for STAT, poker.sco and printouts (or THSDOS_DISK; default: this one)",
    )
    group.add_argument(
        "--printer",
        type=refusing(_printer),
        default=os.environ.get("THSDOS_PRINTER"),
        metavar="DEST",
        help=f"{system.printing.DESTINATIONS}, a text file or a .pdf (or THSDOS_PRINTER)",
    )
    add_choice(group, "--paper", ("letter", "a4"), None, "for a PDF (default: by your locale)")
