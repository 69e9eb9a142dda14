"""What an action returns: sentences, or facts where views differ in how they show them."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from thsdos.engine.match import Advice
from thsdos.front.session.requests import Request
from thsdos.pc.errands import Stop
from thsdos.pc.printing.printout import Printout


class Tip(NamedTuple):
    """A view puts in its own key or command. One that lacks the action says only `before`."""

    before: str
    action: str
    after: str


Sentence = str | Tip


class Narration(NamedTuple):
    """Words for what a screen shows by itself."""

    lines: Sequence[Sentence]


class Board(NamedTuple):
    """A whole position, which a screen shows by itself."""

    match: Any


class Thought(NamedTuple):
    """Advice that takes a while to work out."""

    work: Callable[[Stop], Advice]


class Moved(NamedTuple):
    move: Any


class TakenBack(NamedTuple):
    move: Any  # the earliest of those that were undone


class Show(Enum):
    NEW_GAME = auto()
    NEXT_STEP = auto()
    REMINDER = auto()  # of where things stand
    RULES = auto()
    GUESTS = auto()
    REVIEW = auto()  # it has opened or closed, or a try has begun or ended
    WIN = auto()  # that the room has just been told of


class ForHost(NamedTuple):
    event: Sentence | Request


class ForAll(NamedTuple):
    words: str


class Announcement(NamedTuple):
    """For a room: its board, its phones and the loudspeaker."""

    words: str
    spoken: str = ""
    slowly: bool = False
    tune: Sequence[tuple[int, float]] = ()


Fact = Narration | Board | Thought | Moved | TakenBack | Show | Printout
Event = Sentence | Fact | Request | ForHost | ForAll | Announcement  # a request is done next
Result = Event | Sequence[Event | None] | Iterator[Event | None] | None


def is_public(event: Event) -> bool:
    return isinstance(event, Moved | TakenBack | ForAll) or event is Show.NEW_GAME
