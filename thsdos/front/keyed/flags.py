"""The flags that every game takes, and one-line errors for all flags."""

import argparse
import json
import os
from collections.abc import Callable, Collection, Sequence
from typing import NoReturn

from thsdos import __version__
from thsdos.pc import console
from thsdos.pc.chance import SEEDS, fresh_seed
from thsdos.pc.colours import PALETTES
from thsdos.pc.disk import Disk, existing_folder
from thsdos.pc.refusal import Refusal

USAGE_ERROR = 2


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, about: str) -> None:
        super().__init__(command, description=about, allow_abbrev=False)
        self.add_argument("--version", action="version", version=f"thsdos {__version__}")

    def error(self, message: str) -> NoReturn:
        console.complain(f"{self.prog}: {message} (see {self.prog} --help)")
        raise SystemExit(USAGE_ERROR)

    def read(self, arguments: Sequence[str]) -> argparse.Namespace:
        """Parse flags typed in any letter case, as at a DOS prompt."""
        words = [lowered_flag(word) for word in arguments]
        for word in words:
            # argparse would take these for -nosound, even with abbreviations turned off.
            if word.startswith("-n") and word != "-nosound":
                self.error(f"unrecognized arguments: {word}")
        return self.parse_args(words)


def lowered_flag(word: str) -> str:
    name, equals, value = word.partition("=")
    return name.lower() + equals + value if word.startswith("-") else word


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {low} to {high}")
        return int(text)

    return convert


def add_choice(
    parser: argparse.ArgumentParser,
    flag: str,
    choices: Collection[str],
    default: str | None,
    about: str,
) -> None:
    # Unlike `choices=`, a type also checks a default that came from the environment.
    def convert(text: str) -> str:
        if text.lower() not in choices:
            raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(choices)}")
        return text.lower()

    parser.add_argument(flag, type=convert, default=default, metavar="|".join(choices), help=about)


def _disk(text: str) -> Disk:
    try:
        return Disk(existing_folder(text))
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(str(refusal)) from None


def add_device_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--disk",
        type=_disk,
        default=os.environ.get("THSDOS_DISK") or ".",
        metavar="DIR",
        help="the folder for STAT, poker.sco and printouts (or THSDOS_DISK; default: this one)",
    )
    parser.add_argument(
        "--printer",
        default=os.environ.get("THSDOS_PRINTER"),
        metavar="DEST",
        help="lpr, lpr:QUEUE, a device, a text file or a .pdf (or THSDOS_PRINTER)",
    )
    add_choice(parser, "--paper", ("letter", "a4"), None, "for a PDF (default: by your locale)")


def add_game_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=whole_number(0, SEEDS - 1), metavar="N", help="a new game with this luck"
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--new", action="store_true", help="do not ask about an unfinished game")
    start.add_argument("--resume", action="store_true", help="choose among unfinished games")
    add_choice(parser, "--sound", ("auto", "bell", "off"), "auto", "bell is the terminal's own")
    parser.add_argument("-nosound", action="store_true", help="the same as --sound off")
    usual = os.environ.get("THSDOS_PALETTE") or ("mono" if os.environ.get("NO_COLOR") else None)
    add_choice(parser, "--palette", PALETTES, usual or "original", "(or THSDOS_PALETTE)")
    add_device_flags(parser)


def add_computer_flags(parser: argparse.ArgumentParser, levels: Sequence[str]) -> None:
    parser.add_argument(
        "--computer", type=whole_number(1, 2), metavar="1|2", help="the computer is this player"
    )
    add_choice(parser, "--level", levels, "normal", "how well it plays (default: normal)")


def add_autoplay_flag(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument(
        "--autoplay",
        type=whole_number(1, 10**6),
        metavar="N",
        help=f"the computer plays N {what} by itself and prints a line of JSON for each",
    )


def chosen_seed(options: argparse.Namespace) -> int:
    return fresh_seed() if options.seed is None else int(options.seed)


def computer_player(options: argparse.Namespace) -> int | None:
    """Counting from 0."""
    return None if options.computer is None else int(options.computer) - 1


def print_autoplay(options: argparse.Namespace, play: Callable[[int], dict[str, object]]) -> None:
    first = chosen_seed(options)
    for step in range(options.autoplay):
        seed = (first + step) % SEEDS
        console.say(json.dumps({"seed": seed, **play(seed)}))
