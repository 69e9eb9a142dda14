"""The commands `four` and `mfour`."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from thsdos.engine.seats import Level
from thsdos.front.flag_parser import Group, whole_number
from thsdos.front.game import Game, ReviewBoard
from thsdos.front.options import Options
from thsdos.front.screen.view import ScreenView
from thsdos.front.seating import Seating, add_seating_flags
from thsdos.front.sitting import Table
from thsdos.games.four.actions import ACTIONS
from thsdos.games.four.match import MOST_GAMES, FourMatch, Series, Settings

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
        group.add_argument(
            "--games", type=whole_number(1, MOST_GAMES), metavar="N", help="a match of N games"
        )
        group.add_argument(
            "--moves", nargs="+", metavar="4453", help="start from these columns, or ddec, or d1 d2"
        )

    @property
    def wants_a_new_match(self) -> bool:
        return self.moves is not None

    def new_match(self, options: Options) -> FourMatch:
        settings = Settings(hints=self.level or Level.NORMAL, series=Series(self.games or 0))
        match = FourMatch(settings, self.seats(2), options.seed)
        match.play_columns(" ".join(self.moves or []))
        if match.moves:
            match.settings, match.practice = replace(settings, aside=True), True
        return match


class MonoFour(Four):
    command = "mfour"
    about = "Four in a row for two players, with no colour. F1 in the game gives the rules."
    always_mono = True
