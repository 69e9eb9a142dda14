"""The commands `four` and `mfour`."""

from dataclasses import dataclass
from typing import ClassVar

from thsdos.engine.seats import Level
from thsdos.front.flag_parser import Group, whole_number
from thsdos.front.game import Game
from thsdos.front.options import Options, ViewName
from thsdos.front.seating import Seating, add_seating_flags
from thsdos.games.four.match import MOST_GAMES, FourMatch, Series, Settings


@dataclass
class Four(Seating, Game[FourMatch]):
    command = "four"
    title = "RUN FOUR"
    about = "Four in a row for two players, in colour. F1 in the game gives the rules."
    views: ClassVar = {
        ViewName.CLASSIC: "thsdos.games.four.views.classic:Classic",
        ViewName.MODERN: "thsdos.games.four.views.modern:Modern",
        ViewName.LINES: "thsdos.games.four.views.lines:FourWords",
    }

    games: int | None
    moves: list[str] | None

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
        match.practice = bool(match.moves)
        return match


class MonoFour(Four):
    command = "mfour"
    about = "Four in a row for two players, with no colour. F1 in the game gives the rules."
    always_mono = True
