"""A guest at the table, who sees the modern view and hears the lines view."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from thsdos.front.guests.lobby import Offer, PageView, Picture, page_screen
from thsdos.front.guests.register import Guest
from thsdos.front.lines.conversation import Overheard
from thsdos.front.lines.view import AnyLinesView
from thsdos.front.screen import controls
from thsdos.front.screen.session import ScreenSession
from thsdos.front.screen.status import Status
from thsdos.front.screen.view import AnyScreenView
from thsdos.front.screen.windows import dialogs
from thsdos.front.session import events
from thsdos.front.session.actions import Action, AnyAction, By, nothing
from thsdos.front.session.events import Board, Event, Narration, Show, is_public
from thsdos.front.session.requests import Input, Request
from thsdos.front.session.session import WATCHER, AnySession, Task
from thsdos.front.startup.options import Sound, ViewName
from thsdos.pc.errands import Cancelled, Result, Stop
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import HEIGHT, WIDTH


class _Surface:
    size = WIDTH, HEIGHT

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake, self.is_woken = wake, False

    def wake(self) -> None:
        self.is_woken = True
        self._wake()

    def reports_mouse(self) -> bool:
        return True


class _Notices(Status):
    def __init__(self, tell: Callable[[str], None]) -> None:
        super().__init__(nothing)
        self._tell = tell

    def tell(self, notice: str) -> None:
        self._tell(notice)

    explain = tell

    def warn(self, words: str, seconds: float = 0) -> None:
        self._tell(words)


class _GuestSession(ScreenSession[Any]):
    """It has its own windows, notices and tries."""

    listener: Callable[[Sequence[Event], bool], None]

    def __init__(
        self,
        host: AnySession,
        guest: Guest,
        surface: _Surface,
        thinking: AbstractContextManager[object],
    ) -> None:
        options = host.options._replace(sound=Sound.OFF)
        super().__init__(host.game, options, host.keeper.match, surface, host)
        self._guest, self._turn_to_think = guest, thinking

    def hear(self, events: Sequence[Event], from_another: bool = False) -> None:
        self.listener(events, from_another)

    def think(
        self, work: Callable[[Stop], Result], done: Callable[[Result], None], unwanted: Stop
    ) -> None:
        def in_turn(stop: Stop) -> Result:
            with self._turn_to_think:
                if stop():
                    raise Cancelled
                return work(stop)

        super().think(in_turn, done, unwanted)

    @property
    def seat(self) -> int:
        return WATCHER if self._guest.seat is None else self._guest.seat


class Seated(PageView):
    session: _GuestSession

    def __init__(
        self,
        host: AnySession,
        guest: Guest,
        thinking: AbstractContextManager[object],
        free_seats: Callable[[], list[int]],
        sit_down: Callable[[Guest], events.Result],
    ) -> None:
        super().__init__()
        sit: AnyAction = Action(
            "sit",
            lambda *_: sit_down(guest),
            keys=("J",),
            label="Take a seat",
            usage="sit takes the free seat.",
            applies=lambda _: guest.seat is None and free_seats(),
            by=By.ANYONE,
        )
        self._surface = _Surface(host.wake)
        session = self.session = _GuestSession(host, guest, self._surface, thinking)
        session.table[sit.name] = sit
        session.status, session.listener = _Notices(self.tell), self._hear
        self._view: AnyScreenView = host.game.view(ViewName.MODERN)(session)
        talk = Overheard(self.say, self.tell)
        self._narrator: AnyLinesView = host.game.view(ViewName.LINES)(session, talk)
        how_to_play = [self._narrator.rules, "", self._view.help_for_guests]
        session.view, session.help_window = self._view, partial(dialogs.Note, session, how_to_play)
        self._latest = ""  # what has just happened
        self._position_told: object = None
        self._window_told: Sequence[str] = ()
        self._consent = dialogs.ConsentQuestion(session)
        self.unsaid += self._narrator.board(session.match)

    @property
    def moment(self) -> object:
        session = self.session
        return session.match, session.match.position, session.seat, *session.windows

    def picture(self, upright: bool) -> Picture:
        session, screen = self.session, page_screen(upright)
        self._surface.size = screen.width, screen.height
        self._consent.keep_up()
        session.paint(screen, self._view)
        session.thinking.set_going()
        self._catch_up()
        offers = [Offer(one, label, self._is_enabled(one)) for one, label in screen.offered]
        if not session.windows:
            offers.append(Offer(Request("help"), "Help"))
        guidance = self._latest if session.windows else f"{self._latest} {self._whose_turn}".strip()
        return Picture(screen, screen.height - 2, offers, guidance)

    def _catch_up(self) -> None:
        session = self.session
        if self._position_told is not session.match.position:
            self._position_told = session.match.position
            self._narrator.next_step()
        words = session.windows[-1].words if session.windows else ()
        if words != self._window_told:
            self._window_told = words
            self.unsaid += filter(None, words)

    def _is_enabled(self, meaning: Input) -> bool:
        try:
            if isinstance(meaning, Request):
                self.session.check(self.session.table[meaning.action])
        except Refusal:
            return False
        return True

    @property
    def _whose_turn(self) -> str:
        session = self.session
        if session.match.position.over:
            return ""
        return session.why_not_move(session.seat) or f"Your turn. {self._view.what_to_tap}"

    def press(self, given: Input, text: str = "") -> None:
        self.session.keys_pressed += 1
        self._latest = ""
        controls.press(self._view, given)

    def enter(self, line: str) -> None:
        self.session.keys_pressed += 1
        super().enter(line)

    def _hear(self, news: Sequence[Event], from_another: bool) -> None:
        for event in news:
            said = len(self.unsaid)
            ScreenSession.hear(self.session, [event], from_another)
            if is_public(event):
                del self.unsaid[said:]  # the screen's notice, which the narrator tells in full
                self._latest, self.notice = self.notice, ""
            is_for_words = isinstance(event, Narration | Board | Show) and event is not Show.REVIEW
            if is_public(event) or is_for_words:
                self._narrator.happened(event)

    @property
    def seconds_left(self) -> float | None:
        return self.session.alarm.seconds_left

    def chores(self) -> Iterator[Task]:
        if self.session.alarm.seconds_left == 0:
            yield self.session.alarm.ring
        if self._surface.is_woken:
            self._surface.is_woken = False
            yield nothing
        while reports := self.session.thinking.reports:
            yield partial(self._report, reports.popleft())

    def _report(self, report: Task) -> None:
        try:
            report()
        except Refusal as refusal:
            self.tell(str(refusal))

    def leave(self) -> None:
        self.session.quit()
