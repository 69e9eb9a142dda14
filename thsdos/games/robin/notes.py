"""What ROBIN saves beside its calls."""

from dataclasses import dataclass

from thsdos.engine.codec import require
from thsdos.engine.match import Notes
from thsdos.games.robin.rules import PATTERNS
from thsdos.pc.word import Word

CARD_ENTRY_LIMIT = 5
CLAIM_LIMIT = 120


class Step(Word):
    """What is being asked."""

    MENU = "menu"
    CONFIRM_PRINTER = "printer?"
    CARD = "card"
    CONFIRM_RESTART = "restart?"
    CONFIRM_QUIT = "quit?"
    CLAIM = "claim"
    VERDICT = "verdict"


@dataclass
class RobinNotes(Notes):
    win: str = "line"
    every: float = 5
    speak: bool = False
    step: Step = Step.MENU
    entry: str = ""
    # The generator's state once tries have been made in vain, which the next game carries on from.
    chance_spent: int | None = None

    def __post_init__(self) -> None:
        require(self.win in PATTERNS, self.every > 0)

    def moved(self) -> None:
        self.step, self.entry, self.chance_spent = Step.MENU, "", None
