"""The game being played, kept safe: saved while it lasts, and in the history when it is over."""

import time
from collections.abc import Callable
from functools import cached_property
from itertools import islice
from typing import Generic

from thsdos.engine.history.store import History
from thsdos.engine.match import Result, SomeMatch
from thsdos.engine.save_format import Migrate
from thsdos.engine.saves import Saved, Saves
from thsdos.engine.shelves import CURRENT, KEPT, UNFILED
from thsdos.pc.errands import Errands
from thsdos.pc.refusal import Refusal

_FILING_WAIT = 10  # seconds; what is not filed by then stays in the history's outbox


class Keeper(Generic[SomeMatch]):
    """A game's save is deleted only once its result is on the disk somewhere else."""

    def __init__(
        self, match: SomeMatch, migrate: Migrate[SomeMatch], warn: Callable[[str], None]
    ) -> None:
        """`warn` may be called on another thread."""
        self.match, self._warn = match, warn
        self.saves = Saves(type(match), migrate, warn)
        self.filing = Errands()
        self._note_recorded()
        self._is_behind = False  # the history is, since filing could wait
        self._unfiled: dict[SomeMatch, str] = {}  # what the history would not take, and why

    @cached_property
    def history(self) -> History:
        return History(self._warn)

    def _note_recorded(self) -> tuple[str, Result | None]:
        self._recorded_at = self.match.position
        self._recorded = self.match.entry_token, self.match.result
        return self._recorded

    def file_leftovers(self) -> None:
        """Give the history the results that it would not take when they were played."""
        for saved in self.saves.each(UNFILED):
            try:
                self._post(saved.match, saved.time, whole_log=True)
            except Refusal as refusal:
                self._warn(f"A saved game is still not in the history: {refusal}")
            else:
                shelf = CURRENT if saved.match.worth_resuming or saved.match.state.party else None
                self.saves.filed_at_last(saved.match, shelf)

    def resume(self, saved: Saved[SomeMatch]) -> None:
        self.match = saved.match
        self.match.on_open()
        self._note_recorded()
        self.saves.take(saved)
        if saved.shelf == UNFILED:
            self._unfiled[saved.match] = "it was refused before"
            self._file_what_waits()

    def begin(self, match: SomeMatch) -> None:
        """Go on to another game."""
        self._record_in_full()
        old, self.match = self.match, match
        self._note_recorded()
        self.saves.leave(old, match, keep=old.worth_keeping or old in self._unfiled)

    def put_away(self) -> None:
        """On leaving: the next start is not to ask about this game, but `--resume` offers it."""
        self._record_in_full()
        if self.match.worth_resuming:
            self.saves.put_away(self.match)

    def record(self) -> None:
        if self.match.filing_can_wait and self.match.position is not self._recorded_at:
            self._is_behind = True
            self.saves.record(self.match, unfiled=True)
        else:
            self._record_in_full()

    def _record_in_full(self) -> None:
        match, before = self.match, self._recorded
        token, result = self._note_recorded()
        # Going on to the log's next game leaves the entry of the last one as it is.
        is_filed = result is None and token != before[0] and not self._is_behind
        changed = (token, result) != before and not is_filed
        if changed and match.just_undone:
            self.saves.record(match, unfiled=True)  # before the history lets go of it
        # The history comes first: after a kill between the two, the same game is filed again.
        if changed:
            self._unfiled.setdefault(match, "")
            self._file_what_waits()
        self._is_behind = False
        self.saves.record(match, match in self._unfiled)
        if changed and match in self._unfiled:
            self._warn(self._not_filed(match))

    def collect(self) -> None:
        """Move what was posted into the history, in the background."""
        self.filing.start(self.history.collect)

    def close(self) -> list[str]:
        """Give a line for each finished game that has not reached the history."""
        if self._is_behind:
            self._record_in_full()
        if self._unfiled:
            self._file_what_waits()
            self.saves.record(self.match, self.match in self._unfiled)
        self.saves.close()
        self.filing.wait(_FILING_WAIT)
        return [self._not_filed(match) for match in self._unfiled]

    def _file_what_waits(self) -> None:
        for match in list(self._unfiled):
            try:
                self._post(match, time.time(), whole_log=bool(self._unfiled[match]))
            except Refusal as refusal:
                self._unfiled[match] = str(refusal)
                continue
            if self._unfiled.pop(match) and match.result:
                self._warn("The game has gone into the history after all.")
            if match is not self.match:
                self.saves.filed_at_last(match, KEPT if match.worth_keeping else None)

    def _not_filed(self, match: SomeMatch) -> str:
        fate = "Its last save is kept." if self.saves.holds(match) else "It has no save either."
        return f"Cannot add the game to the history: {self._unfiled[match]}. {fate}"

    def _post(self, match: SomeMatch, moment: float, whole_log: bool) -> None:
        """After a failure, any game of the log may be missing from the history."""
        date = time.strftime("%Y-%m-%dT%H:%M:%S%z", time.localtime(moment))
        entries = match.entries(f"{date[:-2]}:{date[-2:]}")
        if not (latest := match.result):
            self.history.withdraw(match.entry_token)
        for entry in entries if whole_log else islice(entries, bool(latest) + self._is_behind):
            self.history.post(entry)
        self.collect()
