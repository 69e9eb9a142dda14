"""What the page of every guest who has joined does: notices, panels and the game in words."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache

import htpy as h
from htpy import Node

from thsdos.engine.match import SomeMatch
from thsdos.front.guests.html import button, carried, choices, frame, name_form, panel, written
from thsdos.front.guests.page import PageView
from thsdos.front.guests.session import GuestSession
from thsdos.front.lines.conversation import Overheard
from thsdos.front.lines.view import AnyLinesView
from thsdos.front.session.actions import AnyAction, Question
from thsdos.front.session.events import Event, Sentence, Tip
from thsdos.front.session.reading import read_line
from thsdos.front.session.requests import Request
from thsdos.front.session.session import Task
from thsdos.front.session.view import View
from thsdos.front.startup.options import ViewName
from thsdos.pc.disk import CannotWrite
from thsdos.pc.refusal import Refusal

MORE = button("More", carried("open", "more"))
CLOSE = button("Close", carried("open", ""))
_frame = cache(frame)


class GuestView(View[SomeMatch], PageView):
    session: GuestSession[SomeMatch]
    name = ViewName.LINES  # whose commands its field takes
    how_to_play = ""

    def __init__(self, session: GuestSession[SomeMatch]) -> None:
        View.__init__(self, session)
        PageView.__init__(self, session.game.title)
        session.view = self
        talk = Overheard(self.say, self.notify)
        self.narrator: AnyLinesView = session.game.view(ViewName.LINES)(session, talk)
        self.open_panel = ""
        self._question: tuple[Question, Task, Task] | None = None

    @abstractmethod
    def game_parts(self) -> dict[str, str]:
        """At least the head, the news, the main part and the bar."""

    @abstractmethod
    def menu(self) -> list[Node]:
        """The game's own buttons under More."""

    def parts(self) -> dict[str, str]:
        over = self.panel()
        parts = {"page": _frame(over is not None), **self.game_parts()}
        return parts if over is None else parts | {"panel": written(over)}

    def panel(self) -> Node:
        if self._question:
            question = self.worded(self._question[0].lines)
            return asking(question, carried("answer", True), carried("answer", False))
        if self.open_panel == "more":
            usual = [
                button("Help", carried("open", "help")),
                h.button(type="button", data_words=True, data_do=carried("open", ""))["Words"],
                button("Change name", carried("open", "name")),
                button("Leave", carried("leave")),
            ]
            who = h.p["You are ", h.bdi[self.session.guest.name], "."]
            return panel("More", who, choices([*self.menu(), *usual, CLOSE]))
        if self.open_panel == "help":
            return panel(
                "How to play", h.p[self.narrator.rules], h.p[self.how_to_play], choices([CLOSE])
            )
        if self.open_panel == "name":
            buttons = choices([button("Change", carried("rename"), "main"), CLOSE])
            return panel(
                "Change name", name_form(carried("rename"), self.session.guest.name, buttons)
            )
        return None

    def press(self, request: Request, text: str) -> None:
        action, question, self._question = request.action, self._question, None
        if action == "answer" and question:
            _, yes, no = question
            (yes if request.argument else no)()
        elif action == "open":
            self.open_panel = "" if request.argument == self.open_panel else request.argument
        elif action == "rename":
            self.session.do(Request(action, text), self._close_the_panel)
        elif action in self.session.table:
            self.open_panel = ""
            self.session.do(request)
        else:
            self.pick(request)

    def _close_the_panel(self, said: Sequence[Sentence]) -> None:
        self.open_panel = ""
        self.tell(said)

    def pick(self, request: Request) -> None:
        """One that only chooses what is on show."""

    def enter(self, line: str) -> None:
        self.session.do(read_line(line, self.session))

    def happened(self, event: Event) -> None:
        self.narrator.happened(event)

    def how_to(self, action: AnyAction) -> str:
        return self.narrator.how_to(action)

    def tell(self, lines: Sequence[Sentence]) -> None:
        """A page names no key or command, but the game in words does."""
        self.notice = " ".join(one.before if isinstance(one, Tip) else one for one in lines).strip()
        self.narrator.tell(lines)

    def refused(self, refusal: Refusal) -> None:
        self.tell(refusal.args)

    def ask(self, question: Question, yes: Task, no: Task) -> None:
        self._question = question, yes, no
        self.narrator.tell(question.lines)

    def cannot_write(self, refusal: CannotWrite, retry: Task, aborted: Task) -> None:
        self.refused(refusal)


def asking(lines: Sequence[str], yes: str, no: str) -> Node:
    *earlier, last = lines
    return panel(
        last, [h.p[line] for line in earlier], choices([button("Yes", yes), button("No", no)])
    )
