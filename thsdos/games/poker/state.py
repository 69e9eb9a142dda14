"""What the player has chosen in the game, remembered for the next start. Flags never change it."""

from dataclasses import dataclass, replace
from typing import Any

from thsdos.engine import preferences
from thsdos.engine.codec import require
from thsdos.games.poker.cards import Scoring
from thsdos.games.poker.rules import Variation

BACKS = range(1, 6)
_NAME = "poker-choices"


@dataclass(frozen=True)
class Choices:
    """The lines of the options window."""

    variation: Variation = Variation.ANYWHERE
    scoring: Scoring = Scoring.ENGLISH
    back: int = 1
    unseen: bool = False  # show the cards not yet seen
    auto_turn: bool = False

    def __post_init__(self) -> None:
        require(self.back in BACKS)


def remembered() -> Choices:
    return preferences.recall(_NAME, Choices())


def remember(changes: dict[str, Any]) -> None:
    preferences.remember(_NAME, replace(remembered(), **changes))
