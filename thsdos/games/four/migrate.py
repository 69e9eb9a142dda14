"""Older saves. Version 1 holds the spaces that were taken."""

from dataclasses import dataclass, field, replace
from typing import Any

from thsdos.engine.codec import rebuilt, require
from thsdos.engine.save_format import from_current_form, from_version_2
from thsdos.engine.seats import Level, two_seats
from thsdos.games.four.match import FourMatch, Settings
from thsdos.games.four.rules import column_of


@dataclass
class _Version1:
    seed: int
    computer: int | None = None
    level: Level = Level.NORMAL
    moves: list[int] = field(default_factory=list)
    entry: str = ""


def migrated(version: int, state: Any) -> FourMatch:
    if version == 3:
        return from_current_form(state, FourMatch)
    if version == 2:
        match = from_version_2(state, FourMatch)
        match.settings = replace(match.settings, take_turns=match.state.modern)
        return match
    old = rebuilt(state, _Version1)
    settings = Settings(hints=old.level, varied=False)
    match = FourMatch(settings, two_seats(old.computer, old.level), old.seed)
    match.replay(str(column_of(space) + 1) for space in old.moves)
    require(match.position.spaces == tuple(old.moves))
    match.state.entry = old.entry
    return match
