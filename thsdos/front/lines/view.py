"""A game's positions and moves as sentences, and its own typed commands."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, NamedTuple

from thsdos.engine.keeper import Keeper
from thsdos.engine.match import SomeMatch
from thsdos.front.lines.conversation import Conversation
from thsdos.front.options import Options


class Command(NamedTuple):
    run: Callable[[str], None]  # is given the rest of the line
    usage: str  # a sentence of help


class Words(ABC, Generic[SomeMatch]):
    rules: ClassVar[str]  # in a few sentences
    other_words: ClassVar[dict[str, str]] = {}  # what else a line may start with, for a command

    def __init__(self, talk: Conversation, keeper: Keeper[SomeMatch], options: Options) -> None:
        self.talk, self.keeper, self.options = talk, keeper, options
        self.say = talk.say

    @property
    def match(self) -> SomeMatch:
        return self.keeper.match

    @property
    @abstractmethod
    def commands(self) -> dict[str, Command]:
        """By first word. The one under "" is given any line that `is_move`."""

    @abstractmethod
    def board(self) -> None:
        """Say the whole position."""

    @abstractmethod
    def tell(self, move: Any) -> None:
        """Say what `move`, which has just been made, has changed."""

    @abstractmethod
    def next_step(self) -> None:
        """Say who is to do what."""

    @abstractmethod
    def hint(self) -> None: ...

    def is_move(self, line: str) -> bool:
        """Whether `line` is a move with no command in front."""
        return line[0].isdigit()

    def may_start_anew(self) -> bool:
        """Ask first, if a new game would leave something undone."""
        return True

    def obvious(self) -> None:
        """What an empty line does."""
        self.next_step()

    def start(self, resumed: bool) -> None:
        """The program has started."""

    def leave(self) -> None:
        """The player has asked to quit."""

    def taken_back(self, move: Any) -> str:
        return "Taken back."

    def play(self, move: Any) -> None:
        self.match.play(move)
        self.tell(move)


AnyWords = Words[Any]
