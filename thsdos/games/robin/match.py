"""A game of ROBIN."""

from dataclasses import dataclass, replace
from typing import Any

from thsdos.engine.match import Match, Result
from thsdos.games.robin.notes import RobinNotes
from thsdos.games.robin.rules import NUMBERS, Call, Calls
from thsdos.pc.refusal import Refusal

ALL_CALLED = f"All {len(NUMBERS)} numbers have been called."


@dataclass(frozen=True)
class Settings:
    """Nothing is fixed for the whole of a game: the host may change anything, in the notes."""


class RobinMatch(Match[Settings, Calls, Call, RobinNotes]):
    game = "robin"
    settings_type = Settings
    notes_type = RobinNotes

    def opening(self) -> Calls:
        return Calls(self.seed)

    def read_move(self, text: str) -> Call:
        number = text.removesuffix(" by hand")
        return Call(int(number), by_hand=number != text)

    def moves_kept_by_undo(self) -> int:
        if not self.moves:
            raise Refusal("No number has been called.")
        return len(self.moves) - 1

    def call(self) -> Call | None:
        """Call the next number, or give up after the tries of 1988."""
        call, self.notes.chance_spent = replace(self.position, chance=self._chance).draw()
        if call:
            self.play(call)
        return call

    @property
    def _chance(self) -> int:
        spent = self.notes.chance_spent
        return self.position.chance if spent is None else spent

    def successor(self) -> "RobinMatch":
        notes = replace(self.notes)
        notes.moved()
        return RobinMatch(self.settings, self.seats, self._chance, notes)

    @property
    def result(self) -> Result | None:
        return Result([], []) if self.position.over else None

    @property
    def description(self) -> str:
        return f"{len(self.position.called)} of {len(NUMBERS)} numbers called"

    @classmethod
    def from_version_1(cls, state: Any) -> "RobinMatch":
        from thsdos.games.robin.version_1 import upgraded

        return upgraded(state)
