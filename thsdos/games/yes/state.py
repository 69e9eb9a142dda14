"""What YES saves beside its moves."""

from dataclasses import dataclass, field

from thsdos.engine.codec import require
from thsdos.engine.skill import SkillState
from thsdos.games.yes.rules import DICE, GAMES, Score, Sheet, Type
from thsdos.pc.text import Word


class Step(Word):
    """What the 1988 screen is asking."""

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


@dataclass(frozen=True)
class StatRecord:
    names: tuple[str, ...]
    date: str
    after: int  # the size of STAT without it

    def __post_init__(self) -> None:
        require(len(self.names) == 2)


@dataclass
class YesState(SkillState):
    totalled: tuple[Sheet, ...] = ()  # the sheets as they were at the last T or V
    in_stat: bool = False  # nothing has been played since V
    games_in_stat: list[int] = field(default_factory=list)  # those that were finished by then
    saving: StatRecord | None = None  # noted before it is written, lest a kill lead to it twice
    step: Step | None = None  # None: whatever the position itself calls for
    marks: str = ""
    kind: Type = Type.ONES
    game: int = 0
    texts: list[str] = field(default_factory=list)
    held: tuple[bool, ...] | None = None  # None: the dice that the last shake kept
    picked: Score | None = None  # None: the usual space for these dice

    def __post_init__(self) -> None:
        require(self.held is None or len(self.held) == DICE)
        require(len(self.marks) <= DICE, self.game in range(GAMES), len(self.texts) <= 3)

    def moved(self) -> None:
        self.step, self.marks, self.in_stat = None, "", False
        self.held = self.picked = self.saving = None
