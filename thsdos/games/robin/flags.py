"""The command `robin`, and its flags for the host of a bingo evening."""

import re
from argparse import ArgumentTypeError
from dataclasses import dataclass
from typing import ClassVar

from thsdos.engine.seats import Seat
from thsdos.front.flags import Group, add_choice
from thsdos.front.game import Game
from thsdos.front.options import Options, ViewName
from thsdos.front.printing import print_now
from thsdos.games.robin.cards import ALL_CARDS
from thsdos.games.robin.match import RobinMatch, Settings
from thsdos.games.robin.printing import pages_of_cards
from thsdos.games.robin.rules import PATTERNS


def _card_numbers(text: str) -> list[int]:
    numbers: list[int] = []
    for part in text.replace(" ", "").split(","):
        match = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
        if not match:
            raise ArgumentTypeError(f"{text!r} is not a list of cards such as 3,7,12-15")
        first, last = int(match[1]), int(match[2] or match[1])
        if not ALL_CARDS[0] <= first <= last <= ALL_CARDS[-1]:
            raise ArgumentTypeError(f"{part!r}: cards run upwards from 1 to {ALL_CARDS[-1]}")
        numbers += range(first, last + 1)
    return numbers


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not 0 < float(text) <= 3600:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0 and up to 3600")
    return float(text)


@dataclass
class Robin(Game[RobinMatch]):
    command = "robin"
    title = "ROBIN"
    about = "A bingo caller and card printer. F1 in the game gives the rules."
    views: ClassVar = {
        ViewName.CLASSIC: "thsdos.games.robin.classic:Classic",
        ViewName.MODERN: "thsdos.games.robin.classic:BigBoard",
        ViewName.LINES: "thsdos.games.robin.words:RobinWords",
    }

    print: list[int] | None
    win: str | None
    every: float | None
    speak: bool

    @classmethod
    def add_flags(cls, group: Group) -> None:
        group.add_argument(
            "--print",
            type=_card_numbers,
            metavar="CARDS",
            help="print cards, such as 1-33 or 3,7,12-15 (up to 999), and do not play",
        )
        add_choice(group, "--win", PATTERNS, None, "what V counts as a win (default: line)")
        group.add_argument(
            "--every",
            type=_seconds,
            metavar="SECONDS",
            help="the time between calls after A is pressed (default: 5)",
        )
        group.add_argument("--speak", action="store_true", help="read each call aloud")

    def run_without_screen(self, options: Options) -> bool:
        if self.print:
            print_now(options.printer, pages_of_cards(self.print))
        return bool(self.print)

    def new_match(self, options: Options) -> RobinMatch:
        match = RobinMatch(Settings(), [Seat()], options.seed)
        self.adjust(match)
        return match

    def adjust(self, resumed: RobinMatch) -> None:
        notes = resumed.notes
        notes.win, notes.every = self.win or notes.win, self.every or notes.every
        notes.speak |= self.speak
