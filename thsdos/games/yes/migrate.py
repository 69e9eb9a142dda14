"""Older saves. Version 1 holds the sheets but not the moves that filled them."""

from dataclasses import dataclass, field
from typing import Any

from thsdos.engine.codec import rebuilt
from thsdos.engine.save_format import from_current_form, from_version_2
from thsdos.engine.seats import Level, two_seats
from thsdos.games.yes.match import Settings, YesMatch
from thsdos.games.yes.rules import Position, Sheet, Type
from thsdos.games.yes.state import Step, YesState
from thsdos.pc.chance import Chance

_IN_A_TURN = (
    *(Step.KEEP, Step.CONFIRM_KEEP),
    *(Step.TYPE, Step.CONFIRM_TYPE),
    *(Step.GAME, Step.CONFIRM_GAME),
)


@dataclass
class _State:
    seed: int
    chance: Chance
    sheets: tuple[Sheet, ...]
    computer: int | None = None
    level: Level = Level.NORMAL
    totalled: tuple[Sheet, ...] | None = None
    in_stat: bool = False
    player: int = 0
    step: Step = Step.MENU
    dice: tuple[int, ...] = ()
    shakes: int = 0
    marks: str = ""
    kind: Type = Type.ONES
    game: int = 0
    texts: list[str] = field(default_factory=list)


def migrated(version: int, saved: Any) -> YesMatch:
    if version == 3:
        return from_current_form(saved, YesMatch)
    if version == 2:
        return from_version_2(saved, YesMatch)
    old = rebuilt(saved, _State)
    shakes = old.shakes if old.step in _IN_A_TURN else 0
    snapshot = Position(old.chance.state, old.sheets, old.player, old.dice, shakes)
    state = YesState(
        totalled=old.totalled or (),
        in_stat=old.in_stat,
        games_in_stat=snapshot.finished_games if old.in_stat else [],
        step=old.step,
        marks=old.marks,
        kind=old.kind,
        game=old.game,
        texts=old.texts,
    )
    seats = two_seats(old.computer, old.level)
    return YesMatch(Settings(snapshot.games, snapshot), seats, old.seed, state)
