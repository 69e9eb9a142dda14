"""What a running game may ask for."""

import time
from argparse import Namespace
from collections import deque
from collections.abc import Callable
from typing import Protocol

from thsdos.front.keyed.status import Status
from thsdos.pc.disk import Disk
from thsdos.pc.errands import Errands
from thsdos.pc.keys import Key
from thsdos.pc.screen import Screen
from thsdos.pc.speaker import Speaker
from thsdos.pc.terminal import Terminal


class Overlay(Protocol):
    """Something in front of the game that takes the keys until it closes."""

    @property
    def taking_text(self) -> bool: ...

    def press(self, key: Key) -> None: ...

    def paint(self, screen: Screen) -> None: ...


class Alarm:
    """One thing to do later."""

    def __init__(self) -> None:
        self._action: Callable[[], None] | None = None
        self._due = 0.0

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


class Dos:
    def __init__(self, terminal: Terminal, options: Namespace) -> None:
        self.terminal = terminal
        self.disk: Disk = options.disk
        self.speaker = Speaker("off" if options.nosound else options.sound, terminal.wake)
        self.status = Status()
        self.alarm = Alarm()
        self.thinking = Errands(terminal.wake)
        self.printing = Errands(terminal.wake)
        self.overlays: list[Overlay] = []
        self.typed_ahead: deque[Key] = deque()
        self.keys_pressed = 0
        self.running = True
        self.options = options

    def hint(self, think: Callable[[], str]) -> None:
        """Work out a hint in the background, and show it unless the player has moved on."""
        asked_at = self.keys_pressed

        def wanted() -> bool:
            return self.keys_pressed == asked_at

        def show(hint: str) -> None:
            if wanted():
                self.status.tell(hint)

        self.status.tell("Thinking...")
        self.thinking.start(lambda: think() if wanted() else "", show)

    def quit(self) -> None:
        self.running = False
