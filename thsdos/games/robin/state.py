"""What ROBIN saves beside its calls: all of the evening, so that no file is needed again."""

from dataclasses import dataclass

from thsdos.engine.codec import require
from thsdos.engine.match import State
from thsdos.games.robin.cards import read_cards, read_letters
from thsdos.games.robin.pattern_file import find_pattern
from thsdos.games.robin.patterns import Pattern
from thsdos.games.robin.rules import LETTERS, NUMBERS
from thsdos.pc.text import Word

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
    BALL = "ball"
    CARDS_IN_PLAY = "cards in play"
    CONFIRM_NEXT = "next game?"
    CONFIRM_STAGE = "next prize?"
    PATTERN = "pattern"
    WINNERS = "winners"
    MORE = "more"


@dataclass(frozen=True)
class Stage:
    """A part of a game: one pattern, played for one prize."""

    pattern: str
    prize: str = ""


@dataclass(frozen=True)
class PlannedGame:
    name: str
    stages: tuple[Stage, ...]

    def __post_init__(self) -> None:
        require(self.stages)


USUAL_STAGES = (Stage("Line"),)


@dataclass(frozen=True)
class Win:
    """A claim that was checked and found good."""

    card: int | None  # None for a shop card, which is known by its `numbers`
    numbers: tuple[int, ...]
    pattern: str
    prize: str
    call: int  # on which it won, counted from 1
    checked: int  # the calls made by then

    def __post_init__(self) -> None:
        require(0 < self.call <= self.checked)

    @property
    def who(self) -> str:
        return f"Card {self.card}" if self.card else "A shop card"


@dataclass(frozen=True)
class PlayedGame:
    heading: str
    stages: tuple[Stage, ...]
    called: tuple[int, ...]
    wins: tuple[Win, ...]

    def __post_init__(self) -> None:
        require(all(number in NUMBERS for number in self.called))


@dataclass
class RobinState(State):
    stages: tuple[Stage, ...] = USUAL_STAGES  # of this game
    stage: int = 0  # the one in force
    wins: tuple[Win, ...] = ()
    in_history: bool = False  # so that the entry is put right if its win is taken back

    programme: tuple[PlannedGame, ...] = ()
    earlier: tuple[PlayedGame, ...] = ()
    own_patterns: tuple[Pattern, ...] = ()
    title: str = ""
    letters: str = LETTERS
    cards: str = ""  # in play, such as 1-60
    every: float = 5
    speak: bool = False
    cage: bool = False
    skip: bool = False  # the columns that the pattern does not use
    one_away: bool = False  # whether the room is told how many cards are
    flags: tuple[str, ...] = ()  # as last given: the same again do not undo the host's changes

    step: Step = Step.MENU
    entry: str = ""
    # The generator's state once tries have been made in vain, which the next game carries on from.
    chance_spent: int | None = None

    def __post_init__(self) -> None:
        require(0 < self.every <= 3600, 0 <= self.stage < len(self.stages))
        require(
            read_letters(self.letters) == self.letters, not self.cards or read_cards(self.cards)
        )
        planned = (stage for game in self.programme for stage in game.stages)
        for stage in {*self.stages, *planned} - {*USUAL_STAGES}:
            find_pattern(stage.pattern, self.own_patterns)

    def moved(self) -> None:
        self.ask(Step.MENU)
        self.chance_spent = None

    def ask(self, step: Step, entry: str = "") -> None:
        self.step, self.entry = step, entry
