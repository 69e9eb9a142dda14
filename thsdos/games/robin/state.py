"""A bingo game in progress: all that is saved."""

from dataclasses import dataclass, field
from enum import Enum

from thsdos.pc.chance import Chance

CARD_ENTRY_LIMIT = 5
CLAIM_LIMIT = 120


class Step(str, Enum):
    """What is being asked."""

    MENU = "menu"
    CONFIRM_PRINTER = "printer?"
    CARD = "card"
    CONFIRM_RESTART = "restart?"
    CONFIRM_QUIT = "quit?"
    CLAIM = "claim"
    VERDICT = "verdict"


@dataclass
class State:
    seed: int
    chance: Chance
    win: str = "line"
    called: list[int] = field(default_factory=list)
    step: Step = Step.MENU
    entry: str = ""
    big_board: bool = False
