"""One way to show a game on the screen, and to turn keys into its moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, ClassVar, Generic

from thsdos.engine.keeper import Keeper
from thsdos.engine.match import SomeMatch
from thsdos.front import resume
from thsdos.front.screen.dialogs import Action, confirm
from thsdos.front.screen.sitting import ScreenSitting, Typing
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import Screen

RIGHT_CLICK = "RIGHT-CLICK"  # as a key, wherever it was made


class Meanwhile(Enum):
    """What becomes of a key that is pressed during the computer's turn."""

    AT_ONCE = auto()
    LATER = auto()  # it hurries the computer, and is acted on when the turn is over
    HURRY = auto()  # it does nothing else


class View(ABC, Generic[SomeMatch]):
    """Nothing that must outlast a kill is kept here: that belongs in the match's notes."""

    chapters: ClassVar[tuple[str, ...]]  # of the manual, for F1
    seconds_a_move: ClassVar[float] = 0.6  # of the computer's
    fills_window: ClassVar[bool] = False  # whether it is given more than 80x25 to paint

    def __init__(self, sitting: ScreenSitting, keeper: Keeper[SomeMatch]) -> None:
        self.sitting, self.keeper = sitting, keeper

    @property
    def match(self) -> SomeMatch:
        return self.keeper.match

    @abstractmethod
    def press(self, key: Key) -> None:
        """May raise `Refusal`, which beeps and gives the reason."""

    @abstractmethod
    def paint(self, screen: Screen) -> None: ...

    def start(self, resumed: bool) -> None:
        """The program has started, in this view."""

    def prepare(self) -> None:
        """After every action: start any work that the screen now needs."""

    @property
    def wants_mouse(self) -> bool:
        return False

    @property
    def guidance(self) -> str:
        """For the status line, when there is no notice."""
        return ""

    @property
    def typing(self) -> Typing:
        return Typing.COMMANDS

    @property
    def parting_words(self) -> str:
        """To print once the screen is gone."""
        return ""

    def interrupted(self, key: Key) -> bool:
        """Called before any key is acted on. True uses the key up."""
        return False

    def unless_refused(self, question: str, action: Action, if_saved: str = "") -> None:
        """Ask first, if that would leave a game unfinished."""
        if self.match.worth_resuming:
            question = f"{question} {resume.on_leaving(self.keeper, if_saved)}".strip()
            confirm(self.sitting, self.sitting.game.title, [question], action)
        else:
            action()

    def begin(self, match: SomeMatch) -> None:
        """Go on to another game."""
        if notice := resume.begin(self.sitting.game.command, self.keeper, match):
            self.sitting.status.tell(notice)

    @property
    def watched(self) -> SomeMatch:
        """The game on show, in which the computer takes its turns."""
        return self.match

    def meanwhile(self, key: Key) -> Meanwhile:
        return Meanwhile.HURRY if key == keys.SPACE else Meanwhile.LATER

    def lead_up_to(self, move: Any) -> Iterator[float]:
        """Show the computer coming to `move`, giving the seconds to pause at each step."""
        yield self.seconds_a_move

    def computer_moved(self, move: Any) -> None:
        """`move` has just been made."""


AnyView = View[Any]
