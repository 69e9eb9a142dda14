"""One browser's page: what it has been sent, and what it may ask for."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from markupsafe import escape

from thsdos.front.guests.register import Guest
from thsdos.front.session.requests import Request
from thsdos.front.session.session import AnySession, Task
from thsdos.pc.refusal import Refusal
from thsdos.pc.speaker import Tune
from thsdos.pc.text import clean
from thsdos.pc.web.connection import MOST_UNSAID, Connection, Message


class PageView(ABC):
    """Writes a page and takes its requests, for which it may raise `Refusal`."""

    session: AnySession | None = None  # a guest's, once they have joined

    def __init__(self, title: str) -> None:
        self.title, self.notice = title, ""
        self.unsaid: list[str] = []  # for a screen reader
        self.unspoken: list[str] = []  # for the browser's own voice
        self.tune: Tune = ()

    @abstractmethod
    def parts(self) -> dict[str, str]:
        """Its HTML, by the names of the places. The outermost is "page"."""

    def opening(self) -> list[str]:
        """How things stand, for a screen reader whose page has just connected."""
        return []

    def catch_up(self) -> None:
        """With what there is to say, before the page is written."""

    def press(self, request: Request, text: str) -> None:
        """`text` is what stood in the field beside the button."""

    def enter(self, line: str) -> None:
        """A typed command."""

    def say(self, sentence: str) -> None:
        self.unsaid[:] = *self.unsaid[1 - MOST_UNSAID :], sentence

    def notify(self, words: str) -> None:
        self.notice = words
        if words:
            self.say(words)

    def chores(self) -> Iterator[Task]:
        return iter(())

    def closing(self) -> None:
        """The host is leaving, so the page is written for the last time."""


class Page:
    """A guest's outlasts its connections, so that nothing is missed or done twice."""

    def __init__(self, token: str, view: Callable[["Page"], PageView]) -> None:
        self.token, self.view = token, view(self)
        self.guest: Guest | None = None
        self.connection: Connection | None = None
        self._load, self._seen = "", 0
        self._sent: dict[str, str] = {}
        self._told: dict[str, object] = {}
        self._opened: PageView | None = None

    def connect(self, connection: Connection, load: str) -> None:
        self.connection, self._sent, self._told, self._opened = connection, {}, {}, None
        if load != self._load:
            self._load, self._seen = load, 0

    def take(self, message: Message) -> None:
        if message.number <= self._seen:
            return
        self._seen, view, text = message.number, self.view, clean(message.text).strip()
        if view.session:
            view.session.asked_at = message.received
        try:
            if message.typed:
                view.notice = ""
                view.enter(text)
            elif self._offers(message.button):
                view.notice = ""
                view.press(Request(*json.loads(message.button)[:2]), text)
            elif message.button and not message.button.endswith('""]'):
                view.notify("The game had moved on, so that tap did nothing.")
        except Refusal as refusal:
            view.notify(str(refusal))

    def _offers(self, request: str) -> bool:
        """As the game stands now. No text on a page has a quotation mark that is not escaped."""
        attribute = f' data-do="{escape(request)}"'
        return bool(request) and any(attribute in part for part in self.view.parts().values())

    def show(self) -> None:
        if not self.connection:
            return
        view, sent = self.view, self._sent
        if view is not self._opened:
            self._opened, view.unsaid = view, [*view.unsaid, *view.opening()]
        view.catch_up()
        parts, told = view.parts(), {"title": view.title, "seen": self._seen}
        values = {name: value for name, value in told.items() if value != self._told.get(name)}
        changed = {name: html for name, html in parts.items() if html != sent.get(name)}
        values |= {"tune": view.tune} if view.tune else {}
        self.connection.send(values, changed, say=view.unsaid, speak=view.unspoken)
        self._sent, self._told, view.unsaid, view.unspoken, view.tune = parts, told, [], [], ()
