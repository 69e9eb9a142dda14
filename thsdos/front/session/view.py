"""What every view does: it asks for actions, and shows what comes of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, Generic

from thsdos.engine.match import Advice, SomeMatch
from thsdos.front.session.actions import Question, Weight
from thsdos.front.session.session import Session
from thsdos.front.startup.options import ViewName
from thsdos.pc.disk import CannotWrite
from thsdos.pc.errands import Stop
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal

Task = Callable[[], object]
NOT_SAVED = "Not saved. The scores are still here, so you can try again."


def nothing(*_: object) -> None:
    pass


class View(ABC, Generic[SomeMatch]):
    """Nothing that must outlast a kill is kept here: that belongs in the match's state."""

    name: ClassVar[ViewName]
    agreed: ClassVar[Weight] = Weight.NONE  # the questions that asking in this view answers

    def __init__(self, session: Session[SomeMatch]) -> None:
        self.session = session

    @property
    def match(self) -> SomeMatch:
        return self.session.match

    def act(
        self,
        name: str,
        given: Any = "",
        done: Callable[[Sequence[str]], object] | None = None,
        otherwise: Task = nothing,
        agreed: Weight = Weight.NONE,
    ) -> None:
        """`done` shows the answer in a way of its own. If it is not done, `otherwise` follows."""
        answer = self.session.do(self.session.seat, name, given, max(agreed, self.agreed))
        again = partial(self.act, name, given, done, otherwise)
        if question := answer.question:

            def declined() -> None:
                if question.if_declined:
                    self.tell([question.if_declined])
                if question.if_no is None:
                    otherwise()
                else:
                    self.act(name, question.if_no, done, otherwise, question.weight)

            self.ask(question, partial(again, question.weight), declined)
        elif isinstance(answer.refusal, CannotWrite):
            self.cannot_write(answer.refusal, partial(again, agreed), otherwise)
        elif answer.refusal:
            self.refused(answer.refusal)
            otherwise()
        else:
            (done or self.tell)(answer.lines)

    @abstractmethod
    def tell(self, lines: Sequence[str]) -> None: ...

    @abstractmethod
    def refused(self, refusal: Refusal) -> None: ...

    @abstractmethod
    def ask(self, question: Question, yes: Task, no: Task) -> None: ...

    @abstractmethod
    def cannot_write(self, refusal: CannotWrite, retry: Task, aborted: Task) -> None: ...

    @abstractmethod
    def think_aloud(self, work: Callable[[Stop], Advice]) -> None:
        """Give words that take a while to work out."""

    @abstractmethod
    def print(self, printout: Printout) -> None: ...

    @abstractmethod
    def show_guests(self) -> None:
        """The links, and who has joined."""

    def start(self, resumed: bool) -> None:
        """The program has started, in this view."""

    def moved(self, move: Any) -> None:
        """`move` has just been made, by anyone."""

    def taken_back(self, move: Any) -> None:
        """`move` is the earliest of those that have just been undone."""

    def begun(self) -> None:
        """Another game has taken the place of the last."""
