"""All that a player can ask for, as data. Keys, buttons, typed commands and help come from it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from thsdos.front.session.events import Result, Sentence
from thsdos.front.session.requests import Confirmed
from thsdos.front.startup.options import ViewName
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal

Context = TypeVar("Context")  # a `Session` of the game in question

NOT_SAVED = "Not saved. The scores are still here, so you can try again."


class Question(NamedTuple):
    lines: Sequence[Sentence]  # the last is the question itself
    only_for_keys: bool = False  # it guards against a slip, which typing rules out
    if_declined: str = ""
    if_no: object = None  # where no is an answer too: what the action is then given

    @property
    def needs(self) -> Confirmed:
        return Confirmed.BY_TYPING if self.only_for_keys else Confirmed.BY_ANSWER


class NotNow(Refusal):
    """The action was rightly asked for, but its time has not come. A screen does not beep."""


class By(Enum):
    """Whose action it is. The host, who has the keyboard, acts for every seat but a guest's."""

    HOST = auto()
    PLAYER = auto()
    PLAYER_TO_MOVE = auto()
    ANYONE = auto()


def nothing(*_: object) -> None:
    pass


@dataclass(frozen=True, eq=False, repr=False)
class Action(Generic[Context]):
    name: str  # also its command in the lines view
    # It is given the typed words, or what `read` makes of them, or the same from a screen.
    run: Callable[[Context, Any], Result] = nothing  # with none, it only opens a prompt
    read: Callable[[Context, str], Any] | None = None

    keys: tuple[Key, ...] = ()  # on our own screens, in capitals
    keys_1988: tuple[Key, ...] = ()
    label: str | Callable[[Context], str] = ""  # for the key bar, which leaves out an empty one
    group: int = 0  # for a screen with more than one bar of keys
    typed: bool = True  # whether it is a command
    words: tuple[str, ...] = ()  # other commands for it
    bare: Callable[[str], object] | None = None  # whether a line means it with no command in front
    on_empty_line: Callable[[Context], object] = nothing  # whether that means it just now
    takes_names: bool = False  # so a full stop at the end of its line may be part of one
    usage: str | Callable[[Context], str] = ""  # a sentence for the help of the lines view

    applies: Callable[[Context], object] = bool  # whether it exists under the rules in play
    unless: Callable[[Context], Sentence | None] = nothing  # why it cannot be done just now
    ask_first: Callable[[Context, Any], Iterable[Question] | None] = nothing  # those for keys first
    consent: Callable[[Context, Any], str | None] = nothing  # what other devices must agree to
    by: By = By.HOST
    at_once: bool = False  # it does not wait for the computer to finish its turn
    spoils_a_try: bool = False  # at a move of a review
    for_guests: Mapping[str, Any] | None = None  # the fields that differ for them

    def but(self, **changes: Any) -> "Action[Any]":
        return replace(self, **changes)

    @property
    def key_name(self) -> str:
        return keys.name_of(self.keys[0])

    def keys_in(self, view: ViewName) -> tuple[Key, ...]:
        return self.keys_1988 if view == ViewName.CLASSIC else self.keys

    def is_in(self, view: ViewName) -> bool:
        """Whether a key or a command asks for it there."""
        return self.typed if view == ViewName.LINES else bool(self.keys_in(view))

    def label_for(self, context: Context) -> str:
        return self.label if isinstance(self.label, str) else self.label(context)

    def usage_for(self, context: Context) -> str:
        return self.usage if isinstance(self.usage, str) else self.usage(context)


AnyAction = Action[Any]
