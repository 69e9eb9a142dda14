"""A deal in progress: all that is saved."""

from dataclasses import dataclass
from enum import Enum

from thsdos.games.poker.rules import MOST_DISCARDS, Deal


class Step(str, Enum):
    PLAY = "play"
    NAME = "name"
    OVER = "over"


@dataclass
class State:
    deal: Deal
    seed_chosen: bool = False
    hinted: bool = False
    step: Step = Step.PLAY
    pointer: int = 0  # the space that Enter places on
    row_typed: int | None = None
    name: str = ""
    mouse: bool = False
    muted: bool = False

    @property
    def why_unranked(self) -> str:
        """What keeps this deal out of the top ten, if anything does."""
        if self.seed_chosen:
            return "chosen by seed"
        if self.deal.scoring != "english" or self.deal.discards_allowed != MOST_DISCARDS:
            return "under other rules"
        return "played with hints" if self.hinted else ""
