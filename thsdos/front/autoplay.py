"""--autoplay: the computer plays by itself, with no screen."""

import json
from collections.abc import Callable

from thsdos.front.flags import Group, whole_number
from thsdos.pc import console
from thsdos.pc.chance import SEEDS


def add_autoplay_flag(group: Group, what: str) -> None:
    group.add_argument(
        "--autoplay",
        type=whole_number(1, 10**6),
        metavar="N",
        help=f"the computer plays N {what} by itself and prints a line of JSON for each",
    )


def print_autoplay(first_seed: int, many: int, play: Callable[[int], dict[str, object]]) -> None:
    for step in range(many):
        seed = (first_seed + step) % SEEDS
        console.say(json.dumps({"seed": seed, **play(seed)}))
