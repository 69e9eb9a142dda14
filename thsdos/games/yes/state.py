"""A set of games in progress: all that is saved."""

from dataclasses import dataclass, field
from enum import Enum

from thsdos.games.yes.rules import Sheet, Type, blank_sheet
from thsdos.pc.chance import Chance

TEXT_LIMITS = (26, 26, 30)  # two names and the date: the room that the panel has for each


class Step(str, Enum):
    """What is being asked."""

    MENU = "menu"
    CONFIRM_SHAKE = "shake?"
    KEEP = "keep"
    CONFIRM_KEEP = "keep?"
    TYPE = "type"
    CONFIRM_TYPE = "type?"
    GAME = "game"
    CONFIRM_GAME = "game?"
    CONFIRM_TOTALS = "totals?"
    CONFIRM_SAVE = "save?"
    NAMES = "names"
    CONFIRM_NAMES = "names?"
    CONFIRM_RESTART = "restart?"
    CONFIRM_QUIT = "quit?"


@dataclass
class State:
    seed: int
    chance: Chance
    sheets: list[Sheet]
    computer: int | None = None  # players count from 0
    level: str = "normal"
    totalled: list[Sheet] | None = None  # the sheets as they were at the last T or V
    in_stat: bool = False  # nothing has been played since V
    player: int = 0
    step: Step = Step.MENU
    dice: list[int] = field(default_factory=list)
    shakes: int = 0
    marks: str = ""
    kind: Type = Type.ONES
    game: int = 0
    texts: list[str] = field(default_factory=list)

    @property
    def games(self) -> int:
        return len(self.sheets[0])

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.player]

    def spaces_used(self, game: int) -> int:
        return sum(len(Type) - sheet[game].count(None) for sheet in self.sheets)

    def is_finished(self, game: int) -> bool:
        return self.spaces_used(game) == 2 * len(Type)

    @property
    def turns_played(self) -> int:
        return sum(map(self.spaces_used, range(self.games)))


def blank_sheets(games: int) -> list[Sheet]:
    return [blank_sheet(games), blank_sheet(games)]
