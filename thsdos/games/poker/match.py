"""A game of Poker Solitaire."""

from dataclasses import replace
from typing import Any

from thsdos.engine import daily
from thsdos.engine.codec import require
from thsdos.engine.match import Result
from thsdos.engine.seats import Level, Seat
from thsdos.engine.skill import SkillMatch
from thsdos.games.poker.rules import Deal, Move, Plain, Settings, Variation, read_move
from thsdos.games.poker.state import Choices, PokerState, remember
from thsdos.pc.chance import fresh_seed
from thsdos.pc.errands import Stop
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted


def ranking_of(settings: Settings) -> str:
    """The history's name for the top ten under these rules."""
    return f"{settings.scoring} {settings.variation}"


class PokerMatch(SkillMatch[Settings, Deal, Move, PokerState]):
    game = "poker"
    daily_title = "Poker"
    settings_type = Settings
    state_type = PokerState

    def opening(self) -> Deal:
        require(len(self.seats) == 1)
        return Deal.dealt(self.seed, self.settings)

    def read_move(self, text: str) -> Move:
        return read_move(text)

    def moves_kept_by_undo(self) -> int:
        deal = self.position
        if deal.over:
            raise Refusal("Too late to undo: the result has been accepted.")
        if self.settings.swapping:
            if not self.moves:
                raise Refusal("Nothing to undo: no cards have been swapped.")
        elif self.just_undone:
            raise Refusal("Cannot undo twice: only the last command can be taken back.")
        elif not deal.places:
            raise Refusal("Nothing to undo: no card has been played.")
        elif deal.face_up:
            how = " automatically" if self.state.auto_turn else ""
            raise Refusal(f"Too late to undo: the next card has been turned up{how}.")
        return len(self.moves) - 1

    def successor(self) -> "PokerMatch":
        return self._another(self.settings)

    def _another(self, settings: Settings) -> "PokerMatch":
        state = self.state.for_another_deal()
        return PokerMatch(settings, [Seat(state.player)], fresh_seed(), state)

    def branch(self, moves: int) -> "PokerMatch":
        match = super().branch(moves)
        match.state = self.state.for_another_deal()
        match.state.seed_chosen = True  # it was shown when the deal ended
        match.point_onwards(0)
        return match

    def again(self) -> "PokerMatch":
        if not self.position.over:
            raise Refusal("A deal can be replayed once it is over.")
        return self.branch(0)

    def point_onwards(self, space: int) -> None:
        """Put the pointer on the first open space from this one on."""
        spaces = self.position.open_spaces
        self.state.pointer = min(spaces, key=lambda free: (free < space, free), default=space)

    @property
    def automatic_move(self) -> Move | None:
        deal = self.position
        return Plain.TURN if self.state.auto_turn and not (deal.face_up or deal.full) else None

    @property
    def shows_a_day(self) -> bool:
        """--seed deals the cards of a day too."""
        return daily.is_a_day(self.seed) and not self.position.untouched

    @property
    def choices(self) -> Choices:
        settings, state = self.settings, self.state
        return Choices(
            settings.variation, settings.scoring, state.back, state.unseen, state.auto_turn
        )

    def choose(self, changes: dict[str, Any]) -> "PokerMatch | None":
        """Take up and remember some `Choices`. Other rules need another game, which is given."""
        remember(changes)
        old, new, state = self.choices, replace(self.choices, **changes), self.state
        state.back, state.unseen, state.auto_turn = new.back, new.unseen, new.auto_turn
        if new.variation != old.variation:
            settings = Settings.usual(new.scoring, new.variation)
        else:
            settings = replace(self.settings, scoring=new.scoring)
        if settings == self.settings:
            return None
        if not self.position.untouched:
            return self._another(settings)
        match = PokerMatch(settings, self.seats, self.seed, replace(state))
        match.practice = self.practice
        return match

    @property
    def why_unranked(self) -> str:
        if not (self.practice or self.state.daily):
            if self.state.seed_chosen:
                return "chosen by seed"
            if not self.settings.is_usual:
                return "under other rules"
        return super().why_unranked

    @property
    def standing(self) -> str:
        """What the score will count for, unless that is the top ten."""
        why = self.why_unranked
        return self.daily_standing or why and f"No top ten: {why}"

    @property
    def result(self) -> Result | None:
        deal, state = self.position, self.state
        if not deal.over:
            return None
        is_out = self.why_unranked or state.naming or state.left_out
        rules = "" if self.settings == Settings() else self.settings.name
        ranking = "" if is_out else ranking_of(self.settings)
        return self.marked(
            Result(self.names, [deal.score], rules=rules, ranking=ranking, won=deal.won)
        )

    @property
    def unfinished(self) -> bool:
        return super().unfinished or self.state.naming

    @property
    def worth_resuming(self) -> bool:
        deal, state = self.position, self.state
        if deal.over:
            return state.naming
        if state.daily:
            return not deal.untouched
        return bool(self.moves) and not (state.auto_turn and self.moves == [Plain.TURN])

    @property
    def description(self) -> str:
        deal, settings = self.position, self.settings
        placed = len(deal.places) - len(deal.discarded)
        parts = []
        if settings.variation != Variation.ANYWHERE:
            parts.append(f"variation {settings.variation}")
        if not settings.swapping:
            parts.append(f"{counted(placed, 'card')} placed")
        return self.described(", ".join([*parts, counted(deal.score, "point")]))

    def computer_move(self, position: Deal, level: Level, stop: Stop) -> Move:
        from thsdos.games.poker.computer.advisor import best_move

        return best_move(position)


def computers_try(settings: Settings, seed: int) -> PokerMatch:
    return PokerMatch(settings, [Seat(level=Level.PERFECT)], seed)
