"""A game: its command, and typed ways to load the rest.

A part is imported inside its method, since a start needs only one view and none of the rest.
"""

from abc import abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from thsdos.engine.match import SomeMatch
from thsdos.front.screen.view import ScreenView
from thsdos.front.session.session import Table
from thsdos.front.startup.command import Command
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

if TYPE_CHECKING:
    from thsdos.engine.review import Reviewer, Verdict
    from thsdos.front.lines.view import LinesView


# Paints a match as it stood before that move, and gives a row that the review may write over.
ReviewBoard = Callable[[Screen, Any, "Verdict | None"], int]


class Game(Command[SomeMatch]):
    @abstractmethod
    def actions(self) -> Table[SomeMatch]: ...

    @abstractmethod
    def screen_view(self, modern: bool) -> type[ScreenView[SomeMatch]]: ...

    @abstractmethod
    def lines_view(self) -> "type[LinesView[SomeMatch]]": ...

    def reviewer(self) -> "Reviewer":
        raise Refusal(nothing_to_review(self.title))

    def review_board(self) -> ReviewBoard:
        raise Refusal(nothing_to_review(self.title))


def nothing_to_review(title: str) -> str:
    return f"{title} is all luck, so there is nothing to review."


AnyGame = Game[Any]
