"""Version 1 saves, which hold where each card went."""

from dataclasses import dataclass, field
from typing import Any

from thsdos.engine.codec import rebuilt
from thsdos.engine.seats import Seat
from thsdos.games.poker.hands import Scoring
from thsdos.games.poker.match import PokerMatch, PokerNotes
from thsdos.games.poker.rules import MOST_DISCARDS, Action, Put, Settings


@dataclass
class _Deal:
    seed: int
    scoring: Scoring = Scoring.ENGLISH
    discards_allowed: int = MOST_DISCARDS
    moves: list[int] = field(default_factory=list)
    face_up: bool = False
    just_undone: bool = False


def upgraded(state: Any) -> PokerMatch:
    notes = {**state}
    deal, step = rebuilt(notes.pop("deal"), _Deal), notes.pop("step", "play")
    match = PokerMatch(Settings(deal.scoring, deal.discards_allowed), [Seat()], deal.seed)
    for place in deal.moves:
        match.replay([str(Action.TURN), str(Put(place))])
    if deal.face_up:
        match.play(Action.TURN)
    if step != "play":
        match.play(Action.DONE)
    match.just_undone = deal.just_undone
    match.notes = rebuilt(notes | {"naming": step == "name"}, PokerNotes)
    return match
