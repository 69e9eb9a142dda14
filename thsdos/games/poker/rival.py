"""The computer's go at the same cards, on the screen."""

from collections.abc import Callable
from functools import cached_property

from thsdos.engine.turns import played_out
from thsdos.front.screen.services import Dos
from thsdos.games.poker.match import PokerMatch, computers_try
from thsdos.games.poker.phrases import comparison


class Rival:
    """The computer's go at the cards of one match."""

    def __init__(self, dos: Dos, own: PokerMatch) -> None:
        self._dos, self.own = dos, own
        self.match: PokerMatch | None = None
        self.shown = False
        self._arranging = False

    def arrange(self, unwanted: Callable[[], bool]) -> None:
        """In variation 2 there is nothing to watch, so its grid is worked out unasked."""
        if not self._arranging:
            self._arranging, match = True, self._new_try
            self._dos.think(lambda _: played_out(match), self._arranged, unwanted)

    def show_or_hide(self) -> None:
        self.shown = not self.shown
        if not self.own.settings.swapping:
            self.match = self._new_try
        if self.shown and self.match:
            self._dos.status.tell("The computer plays the same cards. Any key skips ahead.")
            self.compare()
        elif self.shown:
            self._dos.status.tell("Thinking...")

    def compare(self) -> None:
        if self.match and self.match.position.over:
            self._dos.status.tell(comparison(self.match.position, self.own.position))

    @cached_property
    def _new_try(self) -> PokerMatch:
        return computers_try(self.own.settings, self.own.seed)

    def _arranged(self, match: PokerMatch) -> None:
        self.match = match
        if self.shown:
            self.compare()
