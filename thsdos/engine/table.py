"""The game being played, kept safe: saved while it lasts, and in the history when it is over."""

import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Generic

from thsdos.engine.codec import plain
from thsdos.engine.match import Result, SomeMatch
from thsdos.engine.saves import Saved, Saves
from thsdos.pc.errands import Errands

if TYPE_CHECKING:
    from thsdos.engine.history import History

PRACTICE = "practice"
_FILING_WAIT = 10  # seconds; what is not filed by then stays in the history's outbox


class Table(Generic[SomeMatch]):
    def __init__(self, match: SomeMatch, warn: Callable[[str], None]) -> None:
        """`warn` may be called on another thread."""
        self.match, self._warn = match, warn
        self.saves = Saves(type(match), warn)
        self.filing = Errands()
        self._filed = match.result

    @cached_property
    def history(self) -> "History":
        from thsdos.engine.history import History

        return History(self._warn)

    def resume(self, saved: Saved[SomeMatch]) -> None:
        self.match, self._filed = saved.match, saved.match.result
        self.saves.take(saved)

    def begin(self, match: SomeMatch) -> bool:
        """Go on to another game. Say whether the one that is left is kept for `--resume`."""
        self.record()
        old, self.match, self._filed = self.match, match, match.result
        self.saves.leave(old, match)
        return old.worth_keeping

    def put_away(self) -> None:
        """On leaving: the next start is not to ask about this game, but `--resume` offers it."""
        self.record()
        self.saves.put_away(self.match)

    def record(self) -> None:
        # The history comes first: after a kill between the two, the same game is filed again.
        if (result := self.match.result) != self._filed:
            self._filed = result
            if result:
                self._file(result)
        self.saves.record(self.match)

    def collect(self) -> None:
        """Move what was posted into the history, in the background."""
        self.filing.start(self.history.collect)

    def close(self) -> None:
        self.saves.close()
        self.filing.wait(_FILING_WAIT)

    def _file(self, result: Result) -> None:
        from thsdos.engine.entry import Entry

        match, now = self.match, time.strftime("%Y-%m-%dT%H:%M:%S%z")
        entry = Entry(
            token=match.token,
            game=match.game,
            date=f"{now[:-2]}:{now[-2:]}",
            seed=match.seed,
            moves=match.moves_for_history,
            levels=[seat.level and seat.level.value for seat in match.seats][: len(result.players)],
            settings=plain(match.settings),
            **vars(result),
        )
        if match.practice:
            entry.rules, entry.ranking = PRACTICE, ""
        self.history.post(entry)
        self.collect()
