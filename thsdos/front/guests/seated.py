"""A guest at the table, who sees the modern view and hears the lines view."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from thsdos.front.guests.lobby import Offer, PageView, Picture, page_screen
from thsdos.front.guests.register import Guest
from thsdos.front.lines.conversation import Overheard
from thsdos.front.review.window import ScreenReview
from thsdos.front.screen.drawing.bars import CLICKED_ON
from thsdos.front.screen.session import ScreenSession
from thsdos.front.screen.status import Status
from thsdos.front.screen.windows import dialogs
from thsdos.front.session.actions import Action, AnyAction, By, NotNow, Weight, meaning
from thsdos.front.session.session import WATCHER, AnySession, News
from thsdos.front.session.shared_actions import BOARD, HELP, REVIEW
from thsdos.front.session.view import Task, nothing
from thsdos.front.startup.game import AnyGame, Game
from thsdos.front.startup.options import Sound, ViewName
from thsdos.pc import keys
from thsdos.pc.errands import Cancelled, Result, Stop
from thsdos.pc.keys import Key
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
    """It shares the host's match, and has its own windows, notices and tries."""

    def __init__(
        self,
        host: AnySession,
        guest: Guest,
        more: Sequence[AnyAction],
        window: _Surface,
        thinking: AbstractContextManager[object],
    ) -> None:
        options, table = host.options._replace(sound=Sound.OFF), [*host.table.values(), *more]
        super().__init__(host.game, table, options, host.keeper.match, window, host.keeper)
        self.party, self._guest, self._turn_to_think = host.party, guest, thinking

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
    def __init__(
        self,
        host: AnySession,
        guest: Guest,
        thinking: AbstractContextManager[object],
        free_seats: Callable[[], list[int]],
        sit_down: Callable[[Guest], None],
    ) -> None:
        super().__init__()
        assert isinstance(host.game, Game)
        self._game: AnyGame = host.game
        sit: AnyAction = Action(
            "sit",
            lambda *_: sit_down(guest),
            keys=("J",),
            label="Take a seat",
            usage="sit takes the free seat.",
            applies=lambda _: guest.seat is None and free_seats(),
            by=By.ANYONE,
        )
        self._window, self._talk = _Surface(host.wake), Overheard(self._say)
        session = self._session = _GuestSession(host, guest, [sit], self._window, thinking)
        session.status = _Notices(self.tell)
        self._view = session.view = self._game.screen_view(modern=True)(session)
        self._narrator = self._game.lines_view()(session, self._talk)
        self._latest = ""  # what has just happened
        self._position_told: object = None
        self._window_told: Sequence[str] = ()
        self._request = dialogs.RequestWindow(session)
        self.unsaid += self._narrator.board(session.match)

    def _say(self, sentence: str) -> None:
        self.unsaid.append(sentence)

    @property
    def moment(self) -> object:
        session = self._session
        return session.match, session.match.position, session.seat, *session.windows

    def picture(self, upright: bool) -> Picture:
        session, screen = self._session, page_screen(upright)
        self._window.size = screen.width, screen.height
        self._request.keep_up()
        session.paint(screen, self._view)
        session.thinking.set_going()
        self._catch_up()
        offers = [Offer(key, label, self._is_enabled(key)) for key, label in screen.offered]
        if not session.windows:
            offers.append(Offer(keys.F1, "Help"))
        guidance = self._latest if session.windows else f"{self._latest} {self._whose_turn}".strip()
        return Picture(screen, screen.height - 2, offers, guidance)

    def _catch_up(self) -> None:
        session = self._session
        if self._position_told is not session.match.position:
            self._position_told = session.match.position
            self._narrator.next_step()
        words = session.windows[-1].words if session.windows else ()
        if words != self._window_told:
            self._window_told = words
            self.unsaid += filter(None, words)

    def _is_enabled(self, key: Key) -> bool:
        try:
            if key.startswith(CLICKED_ON) and (action := self._view.action_for(key)):
                self._session.check(self._session.seat, action)
        except Refusal:
            return False
        return True

    @property
    def _whose_turn(self) -> str:
        session = self._session
        if session.match.position.over:
            return ""
        return session.why_not_move(session.seat) or f"Your turn. {self._view.what_to_tap}"

    def press(self, key: Key, text: str = "") -> None:
        session, view = self._session, self._view
        session.keys_pressed += 1
        self._latest = ""
        key = keys.F1 if key == "?" else keys.STANDS_FOR.get(key, key)
        if session.windows:
            session.windows[-1].press(key)
        elif view.looks(key):
            return
        elif action := None if view.captures(key) else view.action_for(key):
            self._choose(action)
        elif why := session.why_not_move(session.seat):
            raise NotNow(why)
        else:
            view.press(key)

    def _choose(self, action: AnyAction) -> None:
        ways: dict[str, Task] = {HELP.name: self._help, REVIEW.name: self._review}
        self._view.choose(action, ways.get(action.name))

    def obey(self, line: str) -> None:
        session = self._session
        session.keys_pressed += 1
        if not line:
            self._narrator.next_step()
            return
        action, rest = meaning("".join(map(keys.plain, line)), self._commands)
        session.check(session.seat, action)
        if action.name == BOARD.name:
            self.unsaid += self._narrator.board(session.match)
        elif action.name == HELP.name:
            usages = (one.usage_for(session) for one in self._commands if session.allows(one))
            self.unsaid += [self._narrator.rules, *filter(None, usages)]
        elif action.name != REVIEW.name:
            self._view.act(action.name, rest, agreed=Weight.SLIP)
        elif not session.windows:
            self._review()

    @property
    def _commands(self) -> list[AnyAction]:
        table = self._session.table.values()
        return [one for one in table if ViewName.LINES in one.views and one.applies(self._session)]

    def _help(self) -> None:
        """Not the host's, which tells the seed."""
        lines = [self._narrator.rules, "", self._view.help_for_guests]
        back = dialogs.Choice(keys.ESCAPE, "Back to the game", nothing)
        self._session.windows.append(
            dialogs.Dialog(self._session, self._game.title, lines, [back], nothing)
        )

    def _review(self) -> None:
        session = self._session
        session.windows.append(ScreenReview(self._game, session, session.match, None, nothing))

    def hear(self, news: News, teller: AnySession) -> None:
        if self._session.trial:
            return
        said = len(self.unsaid)
        self._session.hear(news, teller)
        del self.unsaid[said:]  # the screen's notice, which the narrator is about to tell in full
        self._latest, self.notice = self.notice, ""
        news(self._narrator)

    @property
    def seconds_left(self) -> float | None:
        return self._session.alarm.seconds_left

    def chores(self) -> Iterator[Task]:
        if self._session.alarm.seconds_left == 0:
            yield self._session.alarm.ring
        if self._window.is_woken:
            self._window.is_woken = False
            yield nothing
        while reports := self._session.thinking.reports:
            yield partial(self._report, reports.popleft())

    def _report(self, report: Task) -> None:
        try:
            report()
        except Refusal as refusal:
            self.tell(str(refusal))

    def leave(self) -> None:
        self._session.quit()
