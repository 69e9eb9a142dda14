"""What every view does: it turns input into requests, and shows what comes of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, ClassVar, Generic

from thsdos.engine.match import SomeMatch
from thsdos.front.session.actions import AnyAction, Question, nothing
from thsdos.front.session.events import Event, ForAll, Moved, Sentence, TakenBack, Tip
from thsdos.front.session.requests import Confirmed, Request
from thsdos.front.session.session import Done, Session, Task
from thsdos.front.startup.options import ViewName
from thsdos.pc.disk import CannotWrite
from thsdos.pc.refusal import Refusal


class View(ABC, Generic[SomeMatch]):
    """Nothing that must outlast a kill is kept here: that belongs in the match's state."""

    name: ClassVar[ViewName]

    def __init__(self, session: Session[SomeMatch]) -> None:
        self.session = session

    @property
    def match(self) -> SomeMatch:
        return self.session.match

    def act(
        self,
        action: str,
        argument: Any = "",
        done: Done | None = None,
        otherwise: Task = nothing,
        typed: bool = False,
    ) -> None:
        """Make the request that a prompt has led up to."""
        confirmed = Confirmed.BY_TYPING if typed else Confirmed.NO
        self.session.do(Request(action, argument, confirmed), done, otherwise)

    def show(self, events: Sequence[Event]) -> None:
        for _, run in groupby(events, lambda event: isinstance(event, Sentence)):
            together = list(run)
            if sentences := [one for one in together if isinstance(one, Sentence)]:
                self.tell(sentences)
            for event in () if sentences else together:
                self.happened(event)

    def happened(self, event: Event) -> None:
        match event:
            case Moved(move):
                self.moved(move)
            case TakenBack(move):
                self.taken_back(move)
            case ForAll(words):
                self.tell([words])
            case Request():
                self.session.do(event)

    def worded(self, sentences: Iterable[Sentence]) -> list[str]:
        return list(filter(None, map(self._worded, sentences)))

    def _worded(self, sentence: Sentence) -> str:
        if not isinstance(sentence, Tip):
            return sentence
        action = self.session.table.get(sentence.action)
        if not action or not action.is_in(self.name):
            return sentence.before
        return f"{sentence.before} {self.how_to(action)} {sentence.after}".strip()

    @abstractmethod
    def how_to(self, action: AnyAction) -> str:
        """Its key or its command, to begin a sentence with."""

    @abstractmethod
    def tell(self, lines: Sequence[Sentence]) -> None: ...

    @abstractmethod
    def refused(self, refusal: Refusal) -> None: ...

    @abstractmethod
    def ask(self, question: Question, yes: Task, no: Task) -> None: ...

    @abstractmethod
    def cannot_write(self, refusal: CannotWrite, retry: Task, aborted: Task) -> None: ...

    def prompt_for(self, request: Request) -> Task | None:
        """What it does first to find the action's argument, as with a question or a cursor."""
        return None

    def start(self, resumed: bool) -> None:
        """The program has started, in this view."""

    def moved(self, move: Any) -> None:
        """`move` has just been made, by anyone."""

    def taken_back(self, move: Any) -> None:
        """`move` is the earliest of those that have just been undone."""
