"""ROBIN's flags for the host of a bingo evening."""

import re
from argparse import ArgumentParser, ArgumentTypeError

from thsdos.front.keyed.flags import add_choice
from thsdos.games.robin.cards import ALL_CARDS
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


def add_host_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--print",
        type=_card_numbers,
        metavar="CARDS",
        help="print cards, such as 1-33 or 3,7,12-15 (up to 999), and do not play",
    )
    add_choice(parser, "--win", PATTERNS, None, "what V counts as a win (default: line)")
    parser.add_argument(
        "--every",
        type=_seconds,
        default=5,
        metavar="SECONDS",
        help="the time between calls after A is pressed (default: 5)",
    )
    parser.add_argument("--speak", action="store_true", help="read each call aloud")
