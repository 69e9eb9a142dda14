"""What the 1988 screen and the big board both do: call, and keep one window open."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from thsdos.front.screen.session import Window
from thsdos.front.screen.view import ScreenView
from thsdos.front.session.events import Sentence
from thsdos.front.session.requests import Input, Request
from thsdos.front.session.session import Task
from thsdos.games.robin import startup, wording
from thsdos.games.robin.actions.common import LIVE, RULING_KEYS, VOICE_KEYS, GaveUp, pause
from thsdos.games.robin.bingo.calls import Call
from thsdos.games.robin.bingo.moves import Move
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.state import Step
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal

GIVING_UP_PAUSE = 0.4  # seconds; a 1988 PC took a moment over its 5000 tries


class RobinWindow(Window):
    """Its `step` and its `entry` are saved, so that it is open again after a resume."""

    step: ClassVar[Step]

    def __init__(self, view: "RobinView", entry: str) -> None:
        self.view, self.entry = view, entry

    def prepare(self) -> None:
        """After every key."""

    def request_for(self, key: Key) -> Request | None:
        return self.view.request_for(key) if key in (keys.F3, keys.F4) else None


class RobinView(ScreenView[RobinMatch]):
    stray_key: ClassVar[str]  # what it says to a key that means nothing

    @abstractmethod
    def window_types(self) -> Sequence[type[RobinWindow]]: ...

    @property
    def window(self) -> RobinWindow | None:
        return next((one for one in self.session.windows if isinstance(one, RobinWindow)), None)

    def open(self, step: Step, entry: str = "") -> None:
        """In place of any other. A window that only the other screen has stays shut."""
        self.close()
        for kind in self.window_types():
            if kind.step == step:
                self.session.windows.insert(0, kind(self, entry))

    def close(self) -> None:
        if window := self.window:
            self.session.windows.remove(window)
        self.match.state.step, self.match.state.entry = Step.MENU, ""

    @property
    def prompts(self) -> dict[str, Task]:
        return {
            "call": self._call,
            "check": partial(self.open, Step.CLAIM),
            "claim": partial(self.act, "claim", done=self._show_the_claim),
            "name": self._ask_for_the_name,
        }

    def start(self, resumed: bool) -> None:
        state = self.match.state
        if state.step not in (Step.MENU, Step.CONFIRM_RESTART, Step.WINNERS):
            self.open(state.step, state.entry)
        needs_the_board = self.match.settings.programme or state.cage
        if needs_the_board and not (resumed or self.session.options.view):
            state.modern = True
        for remark in startup.start(self.session, resumed):
            self.session.status.warn(remark)

    def prepare(self) -> None:
        if (window := self.window) and window.view is not self:
            self.open(window.step, window.entry)
        if window := self.window:
            window.prepare()
        state, window = self.match.state, self.window
        state.step, state.entry = (window.step, window.entry) if window else (Step.MENU, "")
        if state.step != Step.NAME and (state.step, state.entry) != (Step.VERDICT, state.shown):
            state.shown = ""  # the room goes back to the board with the host

    def interrupted(self, given: Input) -> bool:
        if not self.session.timer.is_set:
            self.session.alarm.ring()  # a key cuts short the pause before giving up
            return False
        request = given if isinstance(given, Request) else self.request_for(given)
        if (name := request and request.action) in LIVE:
            return False
        paused = pause(self.session)
        self.session.alarm.cancel()  # the countdown
        if is_used_up := name not in ("check", "claim"):
            self.tell([paused])
        return is_used_up

    def captures(self, key: Key) -> bool:
        """After a verdict, a letter of the cards may begin the next claim."""
        state = self.match.state
        return state.step == Step.VERDICT and key.upper() in tuple(state.letters)

    def request_for(self, key: Key, group: int | None = None) -> Request | None:
        """The keys of a window's own `group` mean nothing outside it."""
        for action in self.session.actions(self.name):
            own = action.group if action.group in (RULING_KEYS, VOICE_KEYS) else None
            if own == group and key.upper() in action.keys_in(self.name):
                return Request(action.name)
        return None

    def press(self, key: Key) -> None:
        if keys.is_typed(key):
            raise Refusal(self.stray_key)

    def _call(self) -> None:
        """After an interval, the room sees the game before its first number."""
        self.act(*(("interval", "off") if self.match.state.interval else ("call", "")))

    def _show_the_claim(self, said: Sequence[Sentence]) -> None:
        self.open(Step.VERDICT, self.match.state.checked)
        self.tell(said)

    def _ask_for_the_name(self) -> None:
        from thsdos.games.robin.verdicts import judge

        if not (win := judge(self.match, self.match.state.checked).win):
            raise Refusal("Only a good claim can be given a name.")
        self.open(Step.NAME, win.name)

    @property
    def _no_more(self) -> str:
        return f"{wording.all_called(self.match.position)} S starts over."

    def moved(self, move: Move) -> None:
        if isinstance(move, Call):
            self.close()
            self.tell([self._no_more] if self.match.position.over else [])

    def taken_back(self, move: Move) -> None:
        self.tell([wording.taken_back(self.match, move)])

    def refused(self, refusal: Refusal) -> None:
        all_called = str(refusal) == wording.all_called(self.match.position)
        shown = Refusal(self._no_more) if all_called else refusal
        if isinstance(refusal, GaveUp):
            self.session.alarm.set(GIVING_UP_PAUSE, partial(super().refused, shown))
        else:
            super().refused(shown)
