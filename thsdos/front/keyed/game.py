"""What a game provides. Flags, help, saving and the main loop are then done for it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from thsdos.pc.keys import Key
from thsdos.pc.screen import Screen

if TYPE_CHECKING:
    from thsdos.front.keyed.services import Dos

State = TypeVar("State")


class Game(ABC, Generic[State]):
    """`state` is a dataclass that holds everything needed to carry on: it is the saved game."""

    command: ClassVar[str]
    title: ClassVar[str]  # also the heading of its chapter in the manual
    about: ClassVar[str]
    saves_as: ClassVar[str]
    manual: ClassVar[str] = "THS.DOC"
    author: ClassVar[str] = "Tehillah Hills Software"
    always_mono: ClassVar[bool] = False
    state_type: type[State]

    def __init__(self, dos: Dos, state: State) -> None:
        self.dos = dos
        self.options = dos.options
        self.state = state

    @classmethod
    @abstractmethod
    def add_flags(cls, parser: ArgumentParser) -> None: ...

    @classmethod
    def run_without_screen(cls, options: Namespace) -> bool:
        """If the flags ask for something that needs no screen, do it and return True."""
        return False

    @classmethod
    @abstractmethod
    def new_state(cls, options: Namespace) -> State: ...

    @staticmethod
    @abstractmethod
    def describe(state: State) -> str:
        """A few words by which a player will know a saved game."""

    @abstractmethod
    def start(self, resumed: bool) -> None: ...

    @abstractmethod
    def press(self, key: Key) -> None:
        """May raise `Refusal`, which beeps and gives the reason."""

    @abstractmethod
    def paint(self, screen: Screen) -> None: ...

    @property
    @abstractmethod
    def unfinished(self) -> bool:
        """Whether there is anything to resume."""

    @property
    @abstractmethod
    def seed(self) -> int | None:
        """None while it would give away cards."""

    @property
    def guidance(self) -> str:
        """For the status line, when there is no notice."""
        return ""

    @property
    def taking_text(self) -> bool:
        """Whether `?` is a character rather than a call for help."""
        return False

    def interrupted(self) -> bool:
        """Called before any key is acted on. True uses the key up."""
        return False
