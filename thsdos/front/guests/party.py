"""A shared game: its links, its guests and their pages. All of it runs on the game's own thread."""

import gc
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial

from thsdos.engine.match import AnyMatch
from thsdos.front.guests.consent import Consent, name_of
from thsdos.front.guests.joining import JoinPage, asking_to_return, read_name
from thsdos.front.guests.lobby import Lobby
from thsdos.front.guests.page import Page
from thsdos.front.guests.register import Guest, Register
from thsdos.front.session.alarm import Alarm
from thsdos.front.session.events import Event, ForAll, ForHost, Tip
from thsdos.front.session.requests import Confirmed, Request
from thsdos.front.session.session import AnySession, Task
from thsdos.pc import files
from thsdos.pc.refusal import Refusal
from thsdos.pc.web import address
from thsdos.pc.web.address import EVERYWHERE, USUAL_PORT, Address, own_host
from thsdos.pc.web.connection import COME_BACK, GO_AWAY, Connection, Message
from thsdos.pc.web.listener import Listener
from thsdos.pc.web.server import Server

MOST_BOARDS = 10
MOST_FROM_A_DEVICE = 4  # guests
_SPARE_PAGES = 4  # so that a newcomer can always be told that the game is full
_SECONDS_BETWEEN_TRIES = 2  # to save the register
_SHORTEST_TOKEN, _LONGEST_TOKEN = 12, 64
_PAGES_A_COLLECTION = 50  # that have closed
_MOST_NEWS_AT_ONCE = 20  # before the host's own keys are looked at again
_THE_HOSTS = ("every", "step", "entry", "pointer")  # of the state, and no page shows them
_IN_ANOTHER_TAB = "The game is open in another tab. Reload to bring it back here."
_LET_IN = (  # a view has one of these actions
    Tip("", "let in", "lets latecomers into this game."),
    Tip("", "guest list", "and then L lets latecomers into this game."),
)


def _listener(asked: Address, register: Register) -> Listener:
    """At the same place as last time if that can be had, so that the links stay good."""
    given = register.asked_host = asked.host or register.asked_host
    is_known = given and (given not in EVERYWHERE or register.url)
    register.host = given if is_known else own_host(register.host)
    host = given or register.host
    if asked.port:
        return Listener(Address(host, asked.port))
    return _listener_at(host, register.port or (USUAL_PORT if asked.port is None else 0))


def _listener_at(host: str, port_if_free: int) -> Listener:
    with suppress(Refusal):
        return Listener(Address(host, port_if_free))
    return Listener(Address(host, 0))


class Party:
    def __init__(
        self, host: AnySession, lobby: type[Lobby], register: Register, asked: Address
    ) -> None:
        self._host, self.register = host, register
        listener = _listener(asked, register)
        self.lobby, self.consent = lobby(host, register), Consent(register)
        self.lobby.tell_guest = self.tell_guest
        self._pages: dict[Connection, Page] = {}
        self._guests_pages: dict[Guest, Page] = {}  # connected or not
        self._behind: dict[Page, None] = {}  # those that may be out of date, the longest first
        self._shown: object = None
        self._changes = 0  # to what pages show, other than to the match
        self.trouble = ""  # why the register is not saved as it stands
        self._next_try, self._closed = Alarm(), 0
        self._serve(listener)

    def _serve(self, listener: Listener) -> None:
        register, lobby, host = self.register, self.lobby, self._host
        register.port = listener.getsockname()[1]
        secrets = [register.secret, *([register.board_secret] if lobby.is_a_hall else [])]
        self._server = Server(listener, secrets, self.link, host.wake, host.warn)
        room = self._server.most_pages - _SPARE_PAGES - MOST_BOARDS * lobby.is_a_hall
        lobby.link, lobby.most_guests = self.link, max(0, min(lobby.most_guests, room))

    def move_to(self, host: str) -> None:
        """Another of this machine's addresses."""
        register, port = self.register, self.register.port
        if register.asked_host in EVERYWHERE:
            register.host = host
            self.lobby.link = self.link
        else:
            listener = _listener_at(host, port)
            self._server.stop("The game has moved. Ask the host for the new link.", GO_AWAY)
            for connection in list(self._pages):
                self._forget(connection)
            register.asked_host, register.host = "", host
            self._serve(listener)
        self.changed()

    @property
    def _match(self) -> AnyMatch:
        match: AnyMatch = self.lobby.match
        return match

    @property
    def _start_of_links(self) -> str:
        return self.register.url or f"http://{Address(self.register.host, self.register.port)}"

    @property
    def link(self) -> str:
        return f"{self._start_of_links}/{self.register.secret}"

    @property
    def board_link(self) -> str:
        """Empty in a game that has none."""
        has_one = self.lobby.is_a_hall
        return f"{self._start_of_links}/{self.register.board_secret}" if has_one else ""

    @property
    def bare_link(self) -> str:
        """Where a short code is typed."""
        return self._start_of_links.removeprefix("http://")

    @cached_property
    def has_other_addresses(self) -> bool:
        return not self.register.url and any(
            host != self.register.host for host in address.own_hosts()
        )

    def _is_here(self, guest: Guest) -> bool:
        return guest in self._guests_pages and bool(self._guests_pages[guest].connection)

    def is_away(self, seat: int) -> bool:
        return any(one.seat == seat and not self._is_here(one) for one in self.register.guests)

    @property
    def returning(self) -> dict[Guest, Page]:
        """Those who ask for their places from other browsers, the earliest first."""
        asking: dict[Guest, Page] = {}
        for page in self._pages.values():
            if isinstance(page.view, JoinPage) and page.view.returning in self.register.guests:
                assert page.view.returning
                asking.setdefault(page.view.returning, page)
        return asking

    def roll(self) -> list[tuple[Guest, str]]:
        """Each guest, with their place."""
        remarks = {one: ", cut off" for one in self.register.guests if not self._is_here(one)}
        remarks |= dict.fromkeys(self.returning, ", wants to come back")
        return [
            (one, self.lobby.place_of(one) + remarks.get(one, "")) for one in self.register.guests
        ]

    def changed(self) -> None:
        """The register has. It is saved before anyone is shown the change."""
        self.lobby.has_unsaved_changes = True
        self._changes += 1
        self.lobby.settle(self._match)
        self._save()

    def remove(self, guest: Guest) -> None:
        self.register.guests.remove(guest)
        self._drop_page_of(guest, "The host has removed you from the game.")
        self.changed()

    def leave(self, guest: Guest) -> ForHost:
        self.register.guests.remove(guest)
        page = self._guests_pages.pop(guest)
        assert page.view.session
        page.view.session.quit()
        page.guest, page.view = None, self._join_page(page)
        page.view.notify("You have left the game.")
        self.changed()
        return ForHost(f"{guest.name} has left.")

    def rename(self, guest: Guest, text: str) -> list[Event]:
        old, name = guest.name, read_name(text)
        if self.register.named(name) not in (None, guest):
            raise Refusal("Another guest has that name.")
        self.lobby.check_name(guest, name)
        guest.name = name
        self.changed()
        return [f"You are now {name}.", ForHost(f"{old} is now {name}.")]

    def readmit(self, guest: Guest) -> Iterator[Event]:
        page = self.returning[guest]
        self._drop_page_of(guest, "Your place has moved to another browser.")
        guest.token = page.token
        self.changed()
        self._sit(page, guest)
        yield f"{guest.name} is back."
        yield from map(asking_to_return, list(self.returning)[:1])

    def tell_guest(self, guest: Guest, words: str) -> None:
        if page := self._guests_pages.get(guest):
            page.view.notify(words)
            self._behind[page] = None

    def announce(self, words: str) -> None:
        self.lobby.announce(words)
        self._changes += 1

    @property
    def sessions(self) -> list[AnySession]:
        """Of the guests who are told of each move."""
        return [page.view.session for page in self._at_the_table if page.view.session]

    def holds(self, seat: int) -> bool:
        return any(guest.seat == seat for guest in self.register.guests)

    def move_on(self, match: AnyMatch) -> None:
        self._match.state.party, match.state.party = "", self.register.name
        self.lobby.settle(match)
        self.lobby.has_unsaved_changes = True

    def ask_consent(self, seat: int | None, request: Request, deed: str) -> str:
        self._changes += 1
        why_not = self.consent.ask(self._match, seat, request, deed)
        asked = (
            one
            for one in self.register.guests
            if one.seat is not None and self.question_for(one.seat)
        )
        return why_not + "".join(
            f" {one.name} is cut off." for one in asked if not self._is_here(one)
        )

    @property
    def is_deciding(self) -> bool:
        return bool(self.consent.pending(self._match))

    def question_for(self, seat: int | None) -> str:
        proposal = self.consent.pending(self._match)
        return proposal.words if proposal and seat in proposal.undecided else ""

    def answer(self, seat: int | None, agrees: bool) -> Iterator[Event]:
        proposal = self.consent.pending(self._match)
        assert proposal
        self._changes += 1
        yield ForAll(f"{name_of(seat, self._match)} {'agrees' if agrees else 'does not agree'}.")
        if self.consent.answer(seat, agrees):
            yield ForHost(proposal.request._replace(confirmed=Confirmed.BY_EVERYONE))

    @property
    def seconds_left(self) -> float | None:
        if self._behind or self._server.news:
            return 0
        has_chores = any(one.thinking.reports for one in self.sessions)
        return 0 if has_chores else self._next_try.seconds_left

    @property
    def _at_the_table(self) -> list[Page]:
        return [] if self.lobby.is_a_hall else list(self._guests_pages.values())

    def steps(self) -> Iterator[Task]:
        for _ in range(min(len(self._server.news), _MOST_NEWS_AT_ONCE)):
            yield partial(self._take, *self._server.news.popleft())
        for page in self._at_the_table:
            for chore in page.view.chores():
                self._behind[page] = None
                yield chore

    def give_way(self) -> None:
        """Until `show`."""
        self._server.may_send.clear()

    def show(self, interrupted: Callable[[], object] = bool) -> None:
        match = self._match
        self._server.may_send.set()
        self._save()
        state = {name: one for name, one in vars(match.state).items() if name not in _THE_HOSTS}
        if (now := (match, match.position, match.seats, state, self._changes)) != self._shown:
            self._shown = now
            self._behind |= dict.fromkeys(self._pages.values())
        if not self._behind:
            return
        while self._behind:
            del self._behind[page := next(iter(self._behind))]
            page.show()
            if interrupted():
                break
        self._server.flush()
        if self._closed >= _PAGES_A_COLLECTION and not self._behind:
            self._closed = 0
            gc.collect()  # a closed connection is in a cycle

    def close(self, for_good: bool) -> None:
        for page in self._pages.values():
            page.view.closing()
            page.show()
        self._host.party = None
        if for_good:
            self._match.state.party = ""
            self.lobby.closed()
            self._host.keeper.record()
            self.register.delete()
            self._server.stop("The host has stopped sharing the game.", GO_AWAY)
        else:
            self._save()
            if self.trouble:
                self._host.warn(f"The latest changes to the guests are lost: {self.trouble}.")
            self._server.stop("The host has left, but the game is kept.", COME_BACK)
        for session in self.sessions:
            session.quit()

    def _save(self) -> None:
        if not self.lobby.has_unsaved_changes:
            return
        try:
            self.register.save()
        except OSError as error:
            if not self.trouble:
                self._host.warn(f"Cannot save the guests for resuming: {files.cause(error)}")
            self.trouble = files.cause(error)
            self._next_try.set(_SECONDS_BETWEEN_TRIES, self._save)
        else:
            self.lobby.has_unsaved_changes, self.trouble = False, ""
            self._next_try.cancel()

    def _take(self, connection: Connection, message: Message | None) -> None:
        if not message:
            self._closed += 1
            self._forget(connection)
        elif not connection.farewell:
            if page := self._pages.get(connection) or self._open(connection, message):
                page.take(message)
                self._behind[page] = None
            else:
                self._server.flush()

    def _open(self, connection: Connection, hello: Message) -> Page | None:
        if not (hello.token.isascii() and _SHORTEST_TOKEN <= len(hello.token) <= _LONGEST_TOKEN):
            connection.end("That was not understood. Reload the page.", COME_BACK)
            return None
        guest = self._known_by(hello.token)
        if connection.secret != self.register.secret:
            if sum(other.secret == connection.secret for other in self._pages) >= MOST_BOARDS:
                connection.end(f"{MOST_BOARDS} boards are open, which is the limit.", COME_BACK)
                return None
            page, connection.is_known = Page(hello.token, lambda _: self.lobby.board()), True
            page.connect(connection, hello.load)
        else:
            page = guest and self._guests_pages.get(guest) or Page(hello.token, self._join_page)
            self._disconnect(page, _IN_ANOTHER_TAB)
            page.connect(connection, hello.load)
            if guest:
                self._sit(page, guest)
        self._pages[connection] = page
        return page

    def _join_page(self, page: Page) -> JoinPage:
        return JoinPage(self.lobby, partial(self._come_in, page))

    def _known_by(self, token: str) -> Guest | None:
        return next((guest for guest in self.register.guests if guest.token == token), None)

    def _come_in(self, page: Page, name: str, choice: int) -> None:
        if not (guest := self._known_by(page.token)):
            device = "" if self.register.url or not page.connection else page.connection.device
            alike = sum(other.device == device for other in self.register.guests)
            if device and alike >= MOST_FROM_A_DEVICE:
                limit = f"{MOST_FROM_A_DEVICE} guests have joined from"
                self._host.emit(f"{name} cannot join: {limit} {device}, which is the limit.")
                raise Refusal(f"{limit} this device, which is the limit. Ask the host.")
            self.lobby.admit(guest := Guest(page.token, name, device=device), choice)
            self.register.guests.append(guest)
            self.changed()
            joined = f"{name} has joined: {self.lobby.place_of(guest)}."
            self._host.emit([joined, *(_LET_IN if self.lobby.has_latecomers else ())])
        self._sit(page, guest)

    def _sit(self, page: Page, guest: Guest) -> None:
        if page.guest is not guest:
            self._drop_page_of(guest, _IN_ANOTHER_TAB)
            page.guest, page.view = guest, self.lobby.view_for(guest)
            self._guests_pages[guest] = page
        elif guest.seat is not None:
            self._host.emit(f"{guest.name}'s phone is back.")
        assert page.connection
        page.connection.is_known = True
        self._changes += guest.seat is not None

    def _drop_page_of(self, guest: Guest, why: str) -> None:
        if page := self._guests_pages.pop(guest, None):
            self._disconnect(page, why)
            assert page.view.session
            page.view.session.quit()

    def _disconnect(self, page: Page, why: str) -> None:
        if connection := page.connection:
            connection.end(why)
            self._server.flush()
            page.connection = None
            del self._pages[connection]

    def _forget(self, connection: Connection) -> None:
        if page := self._pages.pop(connection, None):
            page.connection = None
            if page.guest and page.guest.seat is not None:
                self._host.emit(f"{page.guest.name}'s phone has gone.")
                self._changes += 1


def party_of(session: AnySession) -> Party:
    assert isinstance(session.party, Party)
    return session.party
