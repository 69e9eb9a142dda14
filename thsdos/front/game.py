"""What a game's command provides. The rest of playing it is then done for it."""

from abc import ABC, abstractmethod
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, Generic

from thsdos.engine.match import SomeMatch
from thsdos.front.flag_parser import Group
from thsdos.front.options import Options, ViewName


class Game(ABC, Generic[SomeMatch]):
    """A subclass is a dataclass, whose fields are filled from its own flags of the same names."""

    command: ClassVar[str]
    title: ClassVar[str]  # also the heading of its chapter in the manual
    about: ClassVar[str]
    manual: ClassVar[str] = "THS.DOC"
    author: ClassVar[str] = "Tehillah Hills Software"
    always_mono: ClassVar[bool] = False
    one_dash_flags: ClassVar[tuple[str, ...]] = ("-nosound",)
    views: ClassVar[dict[ViewName, str]]  # as MODULE:CLASS, so that only one need be imported

    @classmethod
    @abstractmethod
    def add_flags(cls, group: Group) -> None: ...

    @abstractmethod
    def new_match(self, options: Options) -> SomeMatch:
        """Raises `Refusal` if the flags do not go together."""

    def run_without_screen(self, options: Options) -> bool:
        """If the flags ask for something other than play, do it and return True."""
        return False

    def adjust(self, resumed: SomeMatch) -> None:
        """Apply those flags that also change a game that is resumed."""

    @property
    def wants_a_new_match(self) -> bool:
        """Whether the flags name one game, as --seed does, so that no saved one is offered."""
        return False

    @property
    def seated_by_flags(self) -> bool:
        """Whether the flags have answered what a set-up screen would ask."""
        return any(value is not None for value in vars(self).values())

    def why_not_classic(self, match: SomeMatch) -> str:
        return ""

    @classmethod
    @cache
    def view_type(cls, name: ViewName) -> Any:
        module, _, view = cls.views[name].partition(":")
        return getattr(import_module(module), view)


AnyGame = Game[Any]
