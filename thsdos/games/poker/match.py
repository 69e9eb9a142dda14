"""A game of Poker Solitaire."""

import time
from dataclasses import dataclass, replace
from typing import Any

from thsdos.engine.cancelled import Stop
from thsdos.engine.codec import require
from thsdos.engine.match import Match, Notes, Result
from thsdos.engine.seats import Level, Seat
from thsdos.games.poker import top_ten
from thsdos.games.poker.rules import SPACES, Deal, Move, Settings, read_move
from thsdos.pc.chance import fresh_seed
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted


@dataclass
class PokerNotes(Notes):
    seed_chosen: bool = False
    hinted: bool = False
    naming: bool = False  # a score for the top ten waits for its name
    name: str = ""
    pointer: int = 0  # the space that Enter places on
    row_typed: int | None = None
    mouse: bool = False
    muted: bool = False

    def __post_init__(self) -> None:
        require(self.pointer in SPACES, self.row_typed in (None, *range(5)))

    def moved(self) -> None:
        self.row_typed = None


class PokerMatch(Match[Settings, Deal, Move, PokerNotes]):
    game = "poker"
    settings_type = Settings
    notes_type = PokerNotes

    def opening(self) -> Deal:
        require(len(self.seats) == 1)
        return Deal(self.seed, self.settings)

    def read_move(self, text: str) -> Move:
        return read_move(text)

    def moves_kept_by_undo(self) -> int:
        deal = self.position
        if deal.over:
            raise Refusal("Too late to undo: the result has been accepted.")
        if self.just_undone:
            raise Refusal("Cannot undo twice: only the last command can be taken back.")
        if not deal.places:
            raise Refusal("Nothing to undo: no card has been played.")
        if deal.face_up:
            raise Refusal("Too late to undo: the next card has been turned up.")
        return len(self.moves) - 1

    def successor(self) -> "PokerMatch":
        notes = PokerNotes(mouse=self.notes.mouse, muted=self.notes.muted)
        return PokerMatch(self.settings, [Seat()], fresh_seed(), notes)

    @property
    def why_unranked(self) -> str:
        """What keeps this deal out of the top ten, if anything does."""
        if self.practice:
            return "played for practice"
        if self.notes.seed_chosen:
            return "chosen by seed"
        if self.settings != Settings():
            return "under other rules"
        return "played with hints" if self.notes.hinted else ""

    def enter_top_ten(self, table: top_ten.TopTen) -> tuple[list[top_ten.Entry], top_ten.Entry]:
        """Under the name in the notes. Give the new list, and the new entry."""
        name = self.notes.name.strip()
        today = time.strftime("%Y-%m-%d")
        entry = top_ten.Entry(name or "Anonymous", self.position.score, today, self.seed)
        entries = table.add(entry)
        self.seats, self.notes.naming = (replace(self.seats[0], name=name),), False
        return entries, entry

    @property
    def result(self) -> Result | None:
        if not self.position.over:
            return None
        scoring, discards = self.settings.scoring, self.settings.discards
        rules = "" if self.settings == Settings() else f"{scoring}, {counted(discards, 'discard')}"
        return Result(self.names, [self.position.score], rules=rules)

    @property
    def worth_resuming(self) -> bool:
        return self.notes.naming or super().worth_resuming

    @property
    def shown_seed(self) -> int | None:
        return self.seed if self.notes.seed_chosen or self.position.over else None

    @property
    def description(self) -> str:
        deal = self.position
        placed = len(deal.places) - len(deal.discarded)
        return f"{counted(placed, 'card')} placed, {counted(deal.score, 'point')}"

    def computer_move(self, position: Deal, level: Level, stop: Stop) -> Move:
        from thsdos.games.poker.computer.advisor import best_move

        return best_move(position)

    @classmethod
    def from_version_1(cls, state: Any) -> "PokerMatch":
        from thsdos.games.poker.version_1 import upgraded

        return upgraded(state)


def computers_try(settings: Settings, seed: int) -> PokerMatch:
    return PokerMatch(settings, [Seat(level=Level.PERFECT)], seed)
