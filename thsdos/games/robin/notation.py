"""What the host types: a real ball, such as 49, G49, g 49 or G-49, a pace, a kind of bingo."""

import re

from thsdos.games.robin.bingo.calls import Call
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import listed, shortened

BALL = re.compile(r"(?:([^\W\d_]) *[-–—]? *)?([0-9]{1,4})")


def read_ball(text: str, kind: Bingo, letters: str) -> Call:
    found = BALL.fullmatch(text.strip())
    if not found or found[1] and not kind.heads(letters):
        example = " or ".join(dict.fromkeys(["42", f"{kind.letter(42, letters)}42"]))
        raise Refusal(f"'{shortened(text, 30)}' is not a ball: type one, such as {example}.")
    typed, number = (found[1] or "").upper(), int(found[2])
    if typed and number in kind.numbers and typed != (right := kind.letter(number, letters)):
        raise Refusal(f"{number} is under the {right}, not the {typed}.")
    return Call(number, by_hand=True)


def read_balls(text: str) -> int:
    found = re.fullmatch(r"([0-9]{2})(?:[ -]?balls?(?: bingo)?)?", text.strip(), re.I)
    if not found or int(found[1]) not in KINDS:
        kinds = listed(list(KINDS), "or")
        raise Refusal(f"'{shortened(text, 30)}' is not a kind of bingo: it has {kinds} balls")
    return int(found[1])


def read_coin(text: str) -> int:
    """In hundredths. A bare whole number might be pounds or pence, so it is refused."""
    words = re.sub(r"(?i)^(?:the )?nearest ", "", text.strip())
    if small := re.fullmatch(r"(?i)([1-9][0-9]{0,2}) ?(?:[pc¢]|pence|cents?)", words):
        return int(small[1])
    large = re.fullmatch(r"[£$€]? ?([0-9]{1,3})(?:[.,]([0-9]{1,2}))? ?€?", words)
    coin = int(large[1] + (large[2] or "").ljust(2, "0")) if large else 0
    if not coin or words.isdecimal():
        raise Refusal(f"'{shortened(text, 30)}' is not a coin: write one such as 10p, 50c or £1")
    return coin


def read_seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not 0 < float(text) <= 3600:
        raise Refusal(f"{shortened(text, 30)!r} is not a number of seconds above 0 and up to 3600")
    return float(text)
