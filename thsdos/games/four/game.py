"""The commands `four` and `mfour`."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from thsdos.engine.seats import Level, Seat
from thsdos.front.screen.view import ScreenView
from thsdos.front.session.session import Table
from thsdos.front.startup.daily import add_daily_flags
from thsdos.front.startup.flag_parser import Group, whole_number
from thsdos.front.startup.game import Game, ReviewBoard
from thsdos.front.startup.options import Options
from thsdos.front.startup.seating import Seating, add_seating_flags
from thsdos.games.four.actions import ACTIONS
from thsdos.games.four.match import MOST_GAMES, FourMatch, FourState, Series, Settings

if TYPE_CHECKING:
    from thsdos.engine.review import Reviewer
    from thsdos.front.lines.view import LinesView


@dataclass
class Four(Seating, Game[FourMatch]):
    command = "four"
    title = "RUN FOUR"
    about = "Four in a row for two players, in colour. F1 in the game gives the rules."

    games: int | None
    moves: list[str] | None

    def migrate(self, version: int, state: Any) -> FourMatch:
        from thsdos.games.four.migrate import migrated

        return migrated(version, state)

    def actions(self) -> Table[FourMatch]:
        return ACTIONS

    def screen_view(self, modern: bool) -> type[ScreenView[FourMatch]]:
        if modern:
            from thsdos.games.four.views.modern import Modern

            return Modern
        from thsdos.games.four.views.classic import Classic

        return Classic

    def lines_view(self) -> "type[LinesView[FourMatch]]":
        from thsdos.games.four.views.lines import FourLines

        return FourLines

    def reviewer(self) -> "Reviewer":
        from thsdos.games.four.computer.review import review

        return review

    def review_board(self) -> ReviewBoard:
        from thsdos.games.four.views.review_board import paint_verdict

        return paint_verdict

    @classmethod
    def add_flags(cls, group: Group) -> None:
        add_seating_flags(group, list(Level), most_players=2)
        add_daily_flags(group, "puzzle", "ANN,BOB")
        group.add_argument(
            "--games", type=whole_number(1, MOST_GAMES), metavar="N", help="a match of N games"
        )
        group.add_argument(
            "--moves", nargs="+", metavar="4453", help="start from these columns, or ddec, or d1 d2"
        )

    @property
    def wants_a_new_match(self) -> bool:
        return self.moves is not None or super().wants_a_new_match

    def new_match(self, options: Options) -> FourMatch:
        if self.daily:
            self.require_daily_alone(options, "games", "moves", "computer", "level")
            return self._puzzle(self.daily)
        settings = Settings(hints=self.level or Level.NORMAL, series=Series(self.games or 0))
        match = FourMatch(settings, self.seats(2), options.seed)
        match.play_columns(" ".join(self.moves or []))
        if match.moves:
            match.settings, match.practice = replace(settings, aside=True), True
        return match

    def _puzzle(self, day: int) -> FourMatch:
        from thsdos.games.four.computer.puzzle import puzzle_of

        seats = Seat(self.only_name or ""), Seat(level=Level.PERFECT)
        return FourMatch(
            Settings(aside=True, puzzle=puzzle_of(day)), seats, day, FourState(daily=True)
        )

    def par(self, day: int) -> int:
        return 1  # try: the puzzle is made from the computer's own proof of the win

    def why_not_classic(self, match: FourMatch) -> str:
        return "The 1988 screen has no place for a puzzle." if match.settings.puzzle else ""


class MonoFour(Four):
    command = "mfour"
    about = "Four in a row for two players, with no colour. F1 in the game gives the rules."
    always_mono = True
