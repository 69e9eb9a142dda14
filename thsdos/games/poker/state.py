"""What poker saves beside its moves, and the choices that it remembers for the next start."""

from dataclasses import dataclass, replace
from typing import Any

from thsdos.engine import preferences
from thsdos.engine.codec import require
from thsdos.engine.skill import SkillState
from thsdos.games.poker.cards import Scoring
from thsdos.games.poker.rules import SPACES, Variation

BACKS = range(1, 6)
_NAME = "poker-choices"


@dataclass
class PokerState(SkillState):
    """How the deal came about, what is half typed, and the player's options."""

    naming: bool = False  # a score for the top ten waits for its name
    left_out: bool = False  # the player kept the score out of the top ten
    name: str = ""
    player: str = ""  # as --names gave it, for every deal of the session
    pointer: int = 0  # the space that Enter places on
    row_typed: int | None = None
    picked: int | None = None  # the first space of a swap
    mouse: bool = False
    muted: bool = False
    back: int = 1
    unseen: bool = False
    auto_turn: bool = False

    def __post_init__(self) -> None:
        require(self.pointer in SPACES, self.picked in (None, *SPACES), self.back in BACKS)
        require(self.row_typed in (None, *range(5)))

    def moved(self) -> None:
        self.row_typed = self.picked = None

    def for_another_deal(self) -> "PokerState":
        lasting = ("modern", "player", "mouse", "muted", "back", "unseen", "auto_turn")
        return PokerState(**{name: getattr(self, name) for name in lasting})


@dataclass(eq=False, repr=False)
class TableFlags:
    """Those of the command's flags that only the screen needs."""

    mouse: bool | None
    ask: bool
    no_songs: bool | None
    no_messages: bool | None


@dataclass(frozen=True)
class Choices:
    """The lines of the options window. A flag never changes what is remembered."""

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
