"""The flags that every game takes, and --autoplay, which some do."""

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple

from thsdos.front.startup.flag_parser import Group, add_choice, add_device_flags, whole_number
from thsdos.pc.chance import ALL_SEEDS, SEEDS, fresh_seed, secret_seed
from thsdos.pc.disk import Disk
from thsdos.pc.printing.printer import Printer
from thsdos.pc.terminal import console
from thsdos.pc.text import Word


class ViewName(Word):
    CLASSIC = "classic"
    MODERN = "modern"
    LINES = "lines"


class Palette(Word):
    ORIGINAL = "original"
    CLEAR = "clear"
    MONO = "mono"


class Sound(Word):
    AUTO = "auto"
    BELL = "bell"
    OFF = "off"


class Options(NamedTuple):
    seed: int
    seed_chosen: bool
    new: bool
    resume: bool
    view: ViewName | None
    palette: Palette
    ascii_only: bool
    sound: Sound
    printer: Printer
    printer_chosen: bool  # by the flag, and not by the environment
    listed_save: str | None = None  # chosen from the list at A>: its token, or "" for a new game

    @property
    def disk(self) -> Disk:
        return self.printer.disk


def add_options(parser: ArgumentParser, secret_seeds: bool) -> None:
    seed = whole_number(0, (ALL_SEEDS if secret_seeds else SEEDS) - 1)
    starting = parser.add_argument_group("starting")
    starting.add_argument("--seed", type=seed, metavar="N", help="a new game with this luck")
    either = starting.add_mutually_exclusive_group()
    either.add_argument("--new", action="store_true", help="do not ask about an unfinished game")
    either.add_argument("--resume", action="store_true", help="choose among unfinished games")

    looks = parser.add_argument_group("screen and sound")
    view = os.environ.get("THSDOS_VIEW") or None
    add_choice(looks, "--view", ViewName, view, "lines is plain text (or THSDOS_VIEW)")
    usual = os.environ.get("THSDOS_PALETTE") or ("mono" if os.environ.get("NO_COLOR") else None)
    add_choice(looks, "--palette", Palette, usual or Palette.ORIGINAL, "(or THSDOS_PALETTE)")
    looks.add_argument("--ascii", action="store_true", help="draw with plain characters only")
    add_choice(looks, "--sound", Sound, Sound.AUTO, "bell is the terminal's own")
    looks.add_argument("-nosound", action="store_true", help="the same as --sound off")
    add_device_flags(parser)


def read_options(given: Namespace, secret_seeds: bool) -> Options:
    fresh = secret_seed if secret_seeds else fresh_seed
    return Options(
        seed=fresh() if given.seed is None else given.seed,
        seed_chosen=given.seed is not None,
        new=given.new or given.seed is not None,
        resume=given.resume,
        view=given.view,
        palette=given.palette,
        ascii_only=given.ascii,
        sound=Sound.OFF if given.nosound else given.sound,
        printer=Printer(given.printer, given.disk, given.paper),
        printer_chosen=given.printer != os.environ.get("THSDOS_PRINTER"),
    )


def add_autoplay_flag(group: Group, what: str) -> None:
    group.add_argument(
        "--autoplay",
        type=whole_number(1, 10**6),
        metavar="N",
        help=f"the computer plays N {what} by itself and prints a line of JSON for each",
    )


def print_autoplay(first_seed: int, many: int, play: Callable[[int], dict[str, object]]) -> None:
    for step in range(many):
        seed = (first_seed + step) % (SEEDS if first_seed < SEEDS else ALL_SEEDS)
        console.say(json.dumps({"seed": seed, **play(seed)}))
