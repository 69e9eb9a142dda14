"""A game's command: its flags, the match that they ask for, and where its parts are."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, cast

from thsdos.engine.match import SomeMatch
from thsdos.front.session.actions import AnyAction
from thsdos.front.startup.flag_parser import Group
from thsdos.front.startup.options import Options, ViewName
from thsdos.pc.folders import MASTER_DISK
from thsdos.pc.screen import Screen

if TYPE_CHECKING:
    from thsdos.engine.review import Reviewer, Verdict

# Paints a match as it stood before that move, and gives a row that the review may write over.
ReviewBoard = Callable[[Screen, Any, "Verdict | None"], int]


class Game(ABC, Generic[SomeMatch]):
    """A subclass is a dataclass, whose fields are filled from its own flags of the same names."""

    command: ClassVar[str]
    title: ClassVar[str]
    about: ClassVar[str]
    manual: ClassVar[Path] = MASTER_DISK / "THS.DOC"
    author: ClassVar[str] = "Tehillah Hills Software"
    has_two_screens: ClassVar[bool] = True  # that of 1988, and a modern one
    has_an_opponent: ClassVar[bool] = False  # whether the computer can take a seat
    always_mono: ClassVar[bool] = False
    secret_seeds: ClassVar[bool] = False  # whether its luck must be beyond foretelling
    one_dash_flags: ClassVar[tuple[str, ...]] = ("-nosound",)
    next_person: tuple[int, str] | None = None  # a daily game to open after this one, and for whom

    @classmethod
    @abstractmethod
    def add_flags(cls, group: Group) -> None: ...

    @abstractmethod
    def new_match(self, options: Options) -> SomeMatch:
        """Raises `Refusal` if the flags do not go together."""

    def part(self, module: str, name: str) -> Any:
        """From the game's folder. A start needs only one view, and none of the rest."""
        folder = type(self).__module__.rpartition(".")[0]
        return getattr(import_module(f"{folder}.{module}"), name)

    def actions(self) -> Sequence[AnyAction]:
        return list(self.part("actions", "ACTIONS"))

    def view(self, name: ViewName) -> Any:
        """Its class."""
        name = name if self.has_two_screens or name == ViewName.LINES else ViewName.MODERN
        return self.part(f"views.{name}", name.capitalize())

    def reviewer(self) -> "Reviewer":
        return cast("Reviewer", self.part("computer.review", "review"))

    def review_board(self) -> ReviewBoard:
        return cast(ReviewBoard, self.part("views.review_board", "paint_verdict"))

    def migrate(self, version: int, state: Any) -> SomeMatch:
        """The match in an older save."""
        return cast(SomeMatch, self.part("migrate", "migrated")(version, state))

    def run_without_screen(self, options: Options) -> bool:
        """If the flags ask for something other than play, do it and return True."""
        return False

    def adjust(self, resumed: SomeMatch) -> None:
        """Apply those flags that also change a game that is resumed."""

    @property
    def wants_a_new_match(self) -> bool:
        """Whether the flags name one game, as --seed does, so that no saved one is offered."""
        return False

    @property
    def seated_by_flags(self) -> bool:
        """Whether the flags have answered what a set-up screen would ask."""
        return any(value is not None for value in vars(self).values())

    @property
    def view_preference(self) -> str:
        return f"{self.command}-modern"

    @property
    def allows_mouse(self) -> bool:
        return True

    def why_not_classic(self, match: SomeMatch) -> str:
        return ""


def nothing_to_review(title: str) -> str:
    return f"{title} is all luck, so there is nothing to review."


AnyGame = Game[Any]
