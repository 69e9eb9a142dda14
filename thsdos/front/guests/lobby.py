"""How a game receives its guests."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar

from thsdos.front.guests.page import PageView
from thsdos.front.guests.register import Guest, Register
from thsdos.front.session.session import AnySession


class Lobby(ABC):
    most_guests: int
    is_a_hall: ClassVar[bool] = False  # with a board, and too many pages to tell of each move

    def __init__(self, host: AnySession, register: Register) -> None:
        self.host, self.register = host, register
        self.link = ""  # the guests'
        self.has_unsaved_changes = False  # to the register
        self.tell_guest: Callable[[Guest, str], None] = lambda *_: None

    @property
    def match(self) -> Any:
        """The real one, even while the host is trying a move again."""
        return self.host.keeper.match

    @abstractmethod
    def greeting(self) -> list[str]:
        """For someone at the door."""

    @abstractmethod
    def choices(self) -> dict[int, str]:
        """The ways to come in, with their labels."""

    @abstractmethod
    def admit(self, guest: Guest, choice: int) -> None:
        """Give them their place, or raise `Refusal`."""

    @abstractmethod
    def view_for(self, guest: Guest) -> PageView: ...

    @abstractmethod
    def place_of(self, guest: Guest) -> str:
        """In a few words, for the host."""

    @abstractmethod
    def settle(self, match: Any) -> None:
        """Make `match` agree with the register, which has changed or is new to it."""

    @property
    def has_latecomers(self) -> bool:
        return False

    def board(self) -> PageView:
        raise NotImplementedError

    def check_name(self, guest: Guest, name: str) -> None:
        """Raises `Refusal` if they cannot change to it."""

    def opened(self) -> None:
        """Sharing has begun, and has not just been resumed."""

    def closed(self) -> None:
        """It has ended for good."""

    def announce(self, words: str) -> None:
        """They are for the whole room."""
