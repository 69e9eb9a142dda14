"""What a screen adds to a session: a status line, windows, and work in the background."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, Protocol

from thsdos.engine.match import SomeMatch
from thsdos.front.screen.print_queue import PrintQueue
from thsdos.front.screen.status import Status
from thsdos.front.session.alarm import Alarm
from thsdos.front.session.events import Event, is_public
from thsdos.front.session.requests import Request
from thsdos.front.session.session import Session
from thsdos.front.startup.game import Game
from thsdos.front.startup.options import Options
from thsdos.pc.keys import Key
from thsdos.pc.screen import Screen
from thsdos.pc.terminal.full_screen import Terminal


class Typing(Enum):
    """What printable keys are just now. Only a field takes a paste."""

    COMMANDS = auto()
    NUMBERS = auto()  # a field, in which ? still calls for help
    WORDS = auto()  # a field that takes any character as it is


class Painter(Protocol):
    def paint(self, screen: Screen) -> None: ...


class Window(ABC):
    """Something in front of the game that takes the keys until it closes."""

    hides_the_game = False  # if so it fills the window, and answers the help key itself
    guidance = ""  # for the status line, when there is no notice
    wants_mouse = False  # even where the view behind it does not

    @property
    def typing(self) -> Typing:
        return Typing.COMMANDS

    def request_for(self, key: Key) -> Request | None:
        return None

    def pick(self, request: Request) -> None:
        """One that is the window's own, such as a click on a row, and no action."""

    @abstractmethod
    def press(self, key: Key) -> None: ...

    @abstractmethod
    def paint(self, screen: Screen) -> None: ...


class ScreenSession(Session[SomeMatch]):
    opened_modern = False  # by the player's preference, as it was at the start

    def __init__(
        self,
        game: Game[SomeMatch],
        options: Options,
        match: SomeMatch,
        terminal: Terminal,
    ) -> None:
        self.terminal, self.status = terminal, Status(terminal.wake)
        super().__init__(game, options, match, self.status.warn, terminal.wake)
        self.alarm = Alarm()  # the view's
        self.printing = PrintQueue(self.status, terminal.wake)
        self.windows: list[Window] = []
        self.keys_pressed = 0
        self._position_seen = match.position
        self.parting_words = ""  # to print once the screen is gone

    def paint(self, screen: Screen, view: Painter) -> None:
        layers = [view]
        if not any(window.hides_the_game for window in self.windows):
            self._position_seen = self.match.position
        for window in self.windows:
            layers = [window] if window.hides_the_game else [*layers, window]
        for layer in layers:
            layer.paint(screen)

    def hear(self, events: Sequence[Event], from_another: bool = False) -> None:
        if from_another:
            self.keys_pressed += 1  # so that a hint about the last position is dropped
            self.status.tell("")
        super().hear(events)
        is_looking_away = any(window.hides_the_game for window in self.windows)
        has_moved = self.match.position is not self._position_seen and any(map(is_public, events))
        if is_looking_away and has_moved:
            self.status.tell("The game has moved on behind this screen.")


AnyScreenSession = ScreenSession[Any]
