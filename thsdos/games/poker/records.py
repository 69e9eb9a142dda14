"""What a finished deal counts for: one of the six top tens, or the daily streak.

The top ten of the 1.1 game is `poker.sco`. The rest come from the history.
"""

import time
from dataclasses import replace
from typing import NamedTuple

from thsdos.engine.seats import Seat, names_of
from thsdos.front.sitting import Sitting
from thsdos.games.poker import daily, top_ten
from thsdos.games.poker.cards import Scoring
from thsdos.games.poker.match import PokerMatch, ranking_of
from thsdos.games.poker.rules import Plain, Settings, Variation
from thsdos.games.poker.top_ten import HighScore, TopTen
from thsdos.pc.text import counted

LISTS = [Settings.usual(scoring, variation) for variation in Variation for scoring in Scoring]
_ANONYMOUS = "Anonymous"


class DailyResult(NamedTuple):
    seed: int
    score: int
    won: bool
    rules: str
    streak: int

    @property
    def line(self) -> str:
        """To paste to a friend. It says nothing of the cards."""
        rules = f" ({self.rules})" if self.rules else ""
        points = counted(self.score, "point") + (", a win" if self.won else "")
        return f"Poker daily {daily.date_of(self.seed)}{rules}: {points}, streak {self.streak}"


class Records:
    def __init__(self, sitting: Sitting[PokerMatch]) -> None:
        self._keeper, self._file = sitting.keeper, TopTen(sitting.disk, sitting.warn)

    def prepare(self) -> None:
        self._file.prepare()

    @property
    def own_list(self) -> Settings:
        """The list nearest to the rules in play."""
        settings = self._keeper.match.settings
        return Settings.usual(settings.scoring, settings.variation)

    def top_ten(self, rules: Settings) -> list[HighScore]:
        if rules == Settings():
            return self._file.read()
        unnamed = names_of([Seat()])
        return [
            HighScore(
                _ANONYMOUS if game.players == unnamed else game.players[0],
                game.scores[0],
                game.date[:10],
                game.seed,
            )
            for game in self._keeper.history.best(
                PokerMatch.game, ranking_of(rules), top_ten.PLACES
            )
        ]

    def accept_result(self) -> None:
        """End the deal. If its score makes the top ten, the state then asks for a name."""
        match = self._keeper.match
        match.play(Plain.DONE)
        if match.why_unranked:
            return
        if match.state.daily:
            games = self._keeper.history.ranked(match.game, daily.RANKING)
            others = {game.seed for game in games if game.token != match.token}
            match.state.seen_before = match.seed in others
        else:
            entries = self.top_ten(match.settings)
            match.state.naming = top_ten.qualifies(entries, match.position.score)

    def enter_name(self, name: str) -> None:
        """Raises OSError if `poker.sco` cannot be written."""
        match = self._keeper.match
        if match.settings == Settings():
            today = time.strftime("%Y-%m-%d")
            self._file.add(HighScore(name or _ANONYMOUS, match.position.score, today, match.seed))
        match.seats, match.state.naming = (replace(match.seats[0], name=name),), False
        self._keeper.record()

    def daily_result(self) -> DailyResult | None:
        """Of the try that counted, if this is a daily deal and any has."""
        if not self._keeper.match.state.daily:
            return None
        self._keeper.record()
        seed = self._keeper.match.seed
        games = self._keeper.history.ranked(PokerMatch.game, daily.RANKING)
        first = next((game for game in games if game.seed == seed), None)
        if not first:
            return None
        streak = daily.streak({game.seed for game in games}, seed)
        return DailyResult(seed, first.scores[0], bool(first.won), first.rules, streak)

    def daily_lines(self) -> list[str]:
        result = self.daily_result()
        return (
            ["The try that counted, in a line to paste to a friend:", result.line] if result else []
        )
