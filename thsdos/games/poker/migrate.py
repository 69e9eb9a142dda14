"""Older saves. Version 1 holds where each card went."""

from dataclasses import dataclass, field
from typing import Any

from thsdos.engine.codec import rebuilt
from thsdos.engine.save_format import from_current_form, from_version_2
from thsdos.engine.seats import Seat
from thsdos.games.poker.cards import Scoring
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.rules import MOST_DISCARDS, Plain, Put, Settings
from thsdos.games.poker.state import PokerState


@dataclass
class _Deal:
    seed: int
    scoring: Scoring = Scoring.ENGLISH
    discards_allowed: int = MOST_DISCARDS
    moves: list[int] = field(default_factory=list)
    face_up: bool = False
    just_undone: bool = False


def migrated(version: int, saved: Any) -> PokerMatch:
    if version == 3:
        return from_current_form(saved, PokerMatch)
    if version == 2:
        return from_version_2(saved, PokerMatch)
    state = {**saved}
    deal, step = rebuilt(state.pop("deal"), _Deal), state.pop("step", "play")
    match = PokerMatch(Settings(deal.scoring, deal.discards_allowed), [Seat()], deal.seed)
    for place in deal.moves:
        match.replay([str(Plain.TURN), str(Put(place))])
    if deal.face_up:
        match.play(Plain.TURN)
    if step != "play":
        match.play(Plain.DONE)
    match.just_undone = deal.just_undone
    match.state = rebuilt(state | {"naming": step == "name"}, PokerState)
    return match
