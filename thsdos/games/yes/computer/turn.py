"""What the computer is asked, and what it can answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from thsdos.games.yes.rules import Type

Spaces = Sequence[int | None]  # one game, by type
SheetSeen = Sequence[Spaces]
FrozenSheet = tuple[tuple[int | None, ...], ...]
Keep = tuple[bool, ...]  # a flag for each die, never all true: to stop is to choose a space


class Space(NamedTuple):
    game: int
    kind: Type


Choice = Keep | Space


@dataclass(frozen=True)
class Turn:
    sheet: SheetSeen
    dice: tuple[int, ...]
    shakes_left: int
    rivals: tuple[SheetSeen, ...] = ()  # those yet to play this round come in the order of play


def frozen(sheet: SheetSeen) -> FrozenSheet:
    return tuple(map(tuple, sheet))


def open_spaces(sheet: SheetSeen) -> list[Space]:
    return [
        Space(game, kind)
        for game, column in enumerate(sheet)
        for kind in Type
        if column[kind] is None
    ]
