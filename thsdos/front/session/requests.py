"""A key, a click, a typed line and a tap each become a request."""

from enum import IntEnum, auto
from typing import Any, NamedTuple

from thsdos.pc.keys import Key


class Confirmed(IntEnum):
    """How surely a request was meant. Each level answers the questions of those before it."""

    NO = 0  # a key or a click, which may have slipped
    BY_TYPING = auto()  # a line, or an entry at a prompt of 1988
    BY_ANSWER = auto()
    BY_EVERYONE = auto()  # the players on other devices have agreed too


class Request(NamedTuple):
    action: str
    argument: Any = None  # typed words, or what was picked; with none, a screen may ask for it
    confirmed: Confirmed = Confirmed.NO


Input = Key | Request  # what is pressed or clicked on a screen
