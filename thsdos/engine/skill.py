"""What the games of skill share: hints, and a game of the day."""

from dataclasses import dataclass, replace
from typing import ClassVar, TypeVar

from thsdos.engine import daily
from thsdos.engine.match import M, Match, P, Result, S, State


@dataclass
class SkillState(State):
    hinted: bool = False
    daily: bool = False  # a try at the game of the day, by the person in the first seat
    seen_before: bool = False  # another game had shown it to that person, or had it open
    late: bool = False  # it was begun or resumed after its day


N = TypeVar("N", bound=SkillState)


class SkillMatch(Match[S, P, M, N]):
    daily_title: ClassVar[str]

    @property
    def is_daily(self) -> bool:
        return self.state.daily

    @property
    def shows_a_day(self) -> bool:
        """Whether the players can now see something of the game of the day that its seed names."""
        return self.state.daily and bool(self.moves)

    @property
    def shown_seed(self) -> int | None:
        return self.seed if self.state.seed_chosen or self.position.over else None

    def about_to_be_shown(self) -> None:
        if self.shows_a_day and not self.result:
            daily.Sightings(self.game).note(self.seed, self.seats[0].name, self.token)

    def check_saved(self) -> None:
        if self.state.daily and not daily.is_a_day(self.seed):
            raise ValueError("the seed of a daily game is its date")

    def on_open(self) -> None:
        if self.state.daily and not self.result and self.seed < daily.todays_seed():
            self.state.late = True

    @property
    def why_unranked(self) -> str:
        """What keeps this game out of a list of best scores, or a daily one from counting."""
        if self.practice:
            return "played for practice"
        if self.state.seen_before:
            return "not the first try"
        return "played with hints" if self.state.hinted else ""

    @property
    def daily_standing(self) -> str:
        """For a title. It is empty in any other game."""
        if not self.state.daily:
            return ""
        if why := self.why_unranked:
            return f"Daily, not counted: {why}"
        return f"Daily, {daily.date_of(self.seed)}{', late' if self.state.late else ''}"

    def described(self, words: str) -> str:
        """With the day in front, and whose try it is, if this is a daily game."""
        if not self.state.daily:
            return words
        whose = f"{name}'s " if (name := self.seats[0].name) else ""
        return f"{whose}daily {daily.date_of(self.seed)}, {words}"

    def marked(self, result: Result) -> Result:
        """With what the history is to know of hints and of the day."""
        state = self.state
        marks = {
            "hints": state.hinted,
            "daily": state.daily and str(daily.date_of(self.seed)),
            "late": state.late,
        }
        details = result.details | {name: mark for name, mark in marks.items() if mark}
        ranking = daily.RANKING if state.daily and not self.why_unranked else result.ranking
        return replace(result, details=details, ranking=ranking)
