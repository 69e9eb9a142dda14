"""All that a player can ask for, as data. Keys, buttons, typed commands and help come from it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from thsdos.front.startup.options import ViewName
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import shortened

Context = TypeVar("Context")  # a `Session` of the game in question
Said = str | Sequence[str] | None

EVERY_VIEW = tuple(ViewName)
SCREENS = (ViewName.CLASSIC, ViewName.MODERN)
OUR_VIEWS = (ViewName.MODERN, ViewName.LINES)
IN_LINES = (ViewName.LINES,)


class Weight(IntEnum):
    """How much a question matters. To agree to one is to agree to all that matter less."""

    NONE = 0
    SLIP = 1  # against a slipped key; a typed word or a prompt of 1988 has answered it already
    ADVICE = 2  # everyone is asked, but a script that gives no answer goes on
    NEEDS_YES = 3
    CONSENT = 4  # the players on other devices have agreed too


class Question(NamedTuple):
    weight: Weight
    lines: Sequence[str]  # the last is the question itself
    if_declined: str = ""
    if_no: object = None  # where no is an answer too: what the action is then given


class Answer(NamedTuple):
    """With a refusal or a question, nothing has been done."""

    lines: Sequence[str] = ()
    refusal: Refusal | None = None
    question: Question | None = None


class NotNow(Refusal):
    """The action was rightly asked for, but its time has not come. A screen does not beep."""


class By(Enum):
    """Whose action it is. The host, who has the keyboard, acts for every seat but a guest's."""

    HOST = auto()
    PLAYER = auto()
    PLAYER_TO_MOVE = auto()
    ANYONE = auto()


def _nothing(*_: object) -> None:
    pass


@dataclass(frozen=True, eq=False, repr=False)
class Action(Generic[Context]):
    name: str  # also its command in the lines view
    # It is given the typed words, or what `read` makes of them, or the same from a screen.
    run: Callable[[Context, Any], Said] = _nothing  # with none, each view shows it in its own way
    read: Callable[[Context, str], Any] | None = None

    keys: tuple[Key, ...] = ()  # on our own screens, in capitals
    keys_1988: tuple[Key, ...] = ()
    label: str | Callable[[Context], str] = ""  # for the key bar, which leaves out an empty one
    group: int = 0  # for a screen with more than one bar of keys
    words: tuple[str, ...] = ()  # other commands for it
    bare: Callable[[str], object] | None = None  # whether a line means it with no command in front
    takes_names: bool = False  # so a full stop at the end of its line may be part of one
    usage: str | Callable[[Context], str] = ""  # a sentence for the help of the lines view

    views: Sequence[ViewName] = EVERY_VIEW
    applies: Callable[[Context], object] = bool  # whether it exists under the rules in play
    unless: Callable[[Context], str | None] = _nothing  # why it cannot be done just now
    ask_first: Callable[[Context, Any], Iterable[Question] | None] = _nothing  # lightest first
    consent: Callable[[Context, Any], str | None] = _nothing  # what other devices must agree to
    by: By = By.HOST
    at_once: bool = False  # it does not wait for the computer to finish its turn

    def but(self, **changes: Any) -> "Action[Any]":
        return replace(self, **changes)

    @property
    def key_name(self) -> str:
        return keys.name_of(self.keys[0])

    def keys_in(self, view: ViewName) -> tuple[Key, ...]:
        return self.keys_1988 if view == ViewName.CLASSIC else self.keys

    def label_for(self, context: Context) -> str:
        return self.label if isinstance(self.label, str) else self.label(context)

    def usage_for(self, context: Context) -> str:
        return self.usage if isinstance(self.usage, str) else self.usage(context)


AnyAction = Action[Any]


def meaning(line: str, actions: Sequence[AnyAction]) -> tuple[AnyAction, str]:
    """The action that a line asks for, and the words that are left for it."""
    for action in actions:
        if action.bare and action.bare(line):
            return action, line
    commands = {word: action for action in actions for word in (action.name, *action.words)}
    for word in sorted(commands, key=len, reverse=True):
        if f"{line.lower()} ".startswith(f"{word} "):
            return commands[word], line[len(word) :].strip()
    verb = shortened(line.partition(" ")[0].lower(), 30)
    raise Refusal(f"'{verb}' is not a command. Type help for the list.")
