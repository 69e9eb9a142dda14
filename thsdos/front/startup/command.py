"""A game's command: its flags, and the match that they ask for."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar, Generic

from thsdos.engine.match import SomeMatch
from thsdos.front.startup.flag_parser import Group
from thsdos.front.startup.options import Options
from thsdos.pc.folders import MASTER_DISK


class Command(ABC, Generic[SomeMatch]):
    """A subclass is a dataclass, whose fields are filled from its own flags of the same names."""

    command: ClassVar[str]
    title: ClassVar[str]
    about: ClassVar[str]
    manual: ClassVar[Path] = MASTER_DISK / "THS.DOC"
    author: ClassVar[str] = "Tehillah Hills Software"
    always_mono: ClassVar[bool] = False
    secret_seeds: ClassVar[bool] = False  # whether its luck must be beyond foretelling
    one_dash_flags: ClassVar[tuple[str, ...]] = ("-nosound",)

    @classmethod
    @abstractmethod
    def add_flags(cls, group: Group) -> None: ...

    @abstractmethod
    def new_match(self, options: Options) -> SomeMatch:
        """Raises `Refusal` if the flags do not go together."""

    def migrate(self, version: int, state: Any) -> SomeMatch:
        """The match in an older save."""
        raise ValueError("this game has no older saves")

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

    @property
    def allows_mouse(self) -> bool:
        return True

    def why_not_classic(self, match: SomeMatch) -> str:
        return ""


AnyCommand = Command[Any]
