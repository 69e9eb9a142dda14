"""What a view may ask for."""

import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Protocol

from thsdos.front.game import AnyGame
from thsdos.front.options import Options
from thsdos.front.screen.print_queue import PrintQueue
from thsdos.front.screen.status import Status
from thsdos.pc.errands import Cancelled, Errands, Result, Stop
from thsdos.pc.keys import Key
from thsdos.pc.screen import Screen
from thsdos.pc.speaker import Speaker
from thsdos.pc.terminal.full_screen import Terminal


class Typing(Enum):
    """What printable keys are just now. Only a field takes a paste."""

    COMMANDS = auto()
    NUMBERS = auto()  # a field, in which ? still calls for help
    WORDS = auto()  # a field that takes any character as it is


class Overlay(Protocol):
    """Something in front of the game that takes the keys until it closes."""

    @property
    def typing(self) -> Typing: ...

    def press(self, key: Key) -> None: ...

    def paint(self, screen: Screen) -> None: ...


class Alarm:
    """One thing to do later."""

    def __init__(self) -> None:
        self._action: Callable[[], None] | None = None
        self._due = 0.0

    @property
    def is_set(self) -> bool:
        return self._action is not None

    @property
    def seconds_left(self) -> float | None:
        return max(0, self._due - time.monotonic()) if self._action else None

    def set(self, seconds: float, action: Callable[[], None]) -> None:
        self._action, self._due = action, time.monotonic() + seconds

    def cancel(self) -> None:
        self._action = None

    def ring(self) -> None:
        """Do it now, if there is anything to do."""
        action, self._action = self._action, None
        if action:
            action()


class ScreenSitting:
    def __init__(self, game: AnyGame, options: Options, terminal: Terminal) -> None:
        self.game, self.options, self.terminal = game, options, terminal
        self.disk = options.disk
        self.speaker = Speaker(options.sound, terminal.wake)
        self.status = Status(terminal.wake)
        self.alarm = Alarm()  # the view's
        self.thinking = Errands(terminal.wake)
        self.printing = PrintQueue(options.printer, self.status, terminal.wake)
        self.overlays: list[Overlay] = []
        self.keys_pressed = 0
        self.running = True

    def think(
        self, work: Callable[[Stop], Result], done: Callable[[Result], None], unwanted: Stop
    ) -> None:
        """Do `work` in the background, and give `done` its result unless it is `unwanted`."""

        def stop() -> bool:
            return not self.running or unwanted()

        def attempt() -> list[Result]:
            with suppress(Cancelled):
                return [] if stop() else [work(stop)]
            return []

        def report(results: list[Result]) -> None:
            if results and not stop():
                done(results[0])

        self.thinking.start(attempt, report)

    def hint(self, work: Callable[[Stop], str]) -> None:
        """Show a hint once it is worked out, unless the player has moved on."""
        asked_at = self.keys_pressed
        self.status.tell("Thinking...")
        self.think(work, self.status.explain, lambda: self.keys_pressed != asked_at)

    def quit(self) -> None:
        self.running = False
