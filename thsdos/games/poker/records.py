"""What a finished deal counts for: one of the six top tens.

The top ten of the 1.1 game is `poker.sco`. The rest come from the history.
"""

import time
from dataclasses import replace

from thsdos.engine.seats import Seat, names_of
from thsdos.front.session.session import Session
from thsdos.games.poker import top_ten
from thsdos.games.poker.cards import Scoring
from thsdos.games.poker.match import PokerMatch, ranking_of
from thsdos.games.poker.rules import Plain, Settings, Variation
from thsdos.games.poker.top_ten import HighScore, TopTen
from thsdos.pc.text import shortened

LISTS = [Settings.usual(scoring, variation) for variation in Variation for scoring in Scoring]
_ANONYMOUS = "Anonymous"


class Records:
    def __init__(self, session: Session[PokerMatch]) -> None:
        self._keeper, self._file = session.keeper, TopTen(session.disk, session.warn)
        self._disk = session.disk

    def prepare(self) -> None:
        self._file.prepare()

    @property
    def own_list(self) -> Settings:
        """The list nearest to the rules in play."""
        settings = self._keeper.match.settings
        return Settings.usual(settings.scoring, settings.variation)

    def source(self, rules: Settings, everywhere: bool) -> str:
        if everywhere or rules != Settings():
            return "from the games of every folder"
        return f"from {top_ten.NAME} in {shortened(str(self._disk.folder.absolute()), 36)}"

    def top_ten(self, rules: Settings, everywhere: bool = False) -> list[HighScore]:
        if rules == Settings() and not everywhere:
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
        if not (match.why_unranked or match.state.daily):
            entries = self.top_ten(match.settings)
            match.state.naming = top_ten.qualifies(entries, match.position.score)
            match.state.name = shortened(match.state.player, top_ten.NAME_LIMIT)

    def enter_name(self, name: str) -> None:
        """Raises OSError if `poker.sco` cannot be written."""
        match = self._keeper.match
        if match.settings == Settings():
            today = time.strftime("%Y-%m-%d")
            self._file.add(HighScore(name or _ANONYMOUS, match.position.score, today, match.seed))
        match.seats, match.state.naming = (replace(match.seats[0], name=name),), False
        self._keeper.record()
