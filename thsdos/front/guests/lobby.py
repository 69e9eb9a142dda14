"""What a game gives its guests: a `Lobby` for them all, and a `PageView` for each page."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, ClassVar, NamedTuple

from thsdos.front.guests.register import Guest, Register
from thsdos.front.session.reading import read_line
from thsdos.front.session.requests import Input
from thsdos.front.session.session import AnySession, Task
from thsdos.pc.screen import HEIGHT, NARROW, NARROW_HEIGHT, WIDTH, Screen


class Offer(NamedTuple):
    """A real button, under the cells."""

    meaning: Input
    label: str
    enabled: bool = True
    stands_out: bool = False


class Picture(NamedTuple):
    screen: Screen
    rows: int  # that are shown; a key bar and a status line are left to the page
    offers: list[Offer]
    guidance: str = ""  # for when there is no notice


def page_screen(upright: bool) -> Screen:
    screen = Screen(size=(NARROW, NARROW_HEIGHT) if upright else (WIDTH, HEIGHT))
    screen.is_page = True
    return screen


class PageView(ABC):
    """Whoever is looking at one page. Its methods may raise `Refusal`."""

    asks: ClassVar[str] = ""  # what the page's field is for, if not for commands
    session: AnySession | None = None  # a guest's, once they have joined

    def __init__(self) -> None:
        self.notice = ""
        self.unsaid: list[str] = []  # for a screen reader
        self.unspoken: list[str] = []  # for the browser's own voice

    @abstractmethod
    def picture(self, upright: bool) -> Picture:
        """Also catch up with what there is to say."""

    @property
    def moment(self) -> object:
        """A tap counts only if this is as it was on the screen that was tapped."""
        return None

    def press(self, given: Input, text: str = "") -> None:
        """`text` is what stood in the field."""

    def enter(self, line: str) -> None:
        """It was typed in the field."""
        if self.session:
            self.session.do(read_line(line, self.session))

    def say(self, sentence: str) -> None:
        self.unsaid.append(sentence)

    def tell(self, words: str) -> None:
        self.notice = words
        if words:
            self.unsaid.append(words)

    @property
    def seconds_left(self) -> float | None:
        """Until `chores` has one."""
        return None

    def chores(self) -> Iterator[Task]:
        return iter(())

    def leave(self) -> None:
        """The page has gone."""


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
        """The ways to come in, with their labels. The usual one is first."""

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

    def opened(self) -> None:
        """Sharing has begun, and has not just been resumed."""

    def closed(self) -> None:
        """It has ended for good."""

    def announce(self, words: str) -> None:
        """They are for the whole room."""
