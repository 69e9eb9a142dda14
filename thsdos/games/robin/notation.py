"""What the host types: a real ball, such as 49, G49, g 49 or G-49, and a pace."""

import re

from thsdos.games.robin.rules import NUMBERS, Call, letter
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import shortened

BALL = re.compile(r"(?:([^\W\d_]) *[-–—]? *)?([0-9]{1,4})")


def read_ball(text: str, letters: str) -> Call:
    if not (found := BALL.fullmatch(text.strip())):
        example = f"42 or {letter(42, letters)}42"
        raise Refusal(f"'{shortened(text, 30)}' is not a ball: type one, such as {example}.")
    typed, number = (found[1] or "").upper(), int(found[2])
    if typed and number in NUMBERS and typed != (right := letter(number, letters)):
        raise Refusal(f"{number} is under the {right}, not the {typed}.")
    return Call(number, by_hand=True)


def read_seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not 0 < float(text) <= 3600:
        raise Refusal(f"{shortened(text, 30)!r} is not a number of seconds above 0 and up to 3600")
    return float(text)
