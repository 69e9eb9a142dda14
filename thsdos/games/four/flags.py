"""The commands `four` and `mfour`."""

from dataclasses import dataclass
from typing import ClassVar

from thsdos.engine.seats import Level
from thsdos.front.flags import Group
from thsdos.front.game import Game
from thsdos.front.options import Options, ViewName
from thsdos.front.seating import Seating, add_seating_flags
from thsdos.games.four.match import FourMatch, Settings


@dataclass
class Four(Seating, Game[FourMatch]):
    command = "four"
    title = "RUN FOUR"
    about = "Four in a row for two players, in colour. F1 in the game gives the rules."
    views: ClassVar = {
        ViewName.CLASSIC: "thsdos.games.four.classic:Classic",
        ViewName.MODERN: "thsdos.games.four.classic:Classic",
        ViewName.LINES: "thsdos.games.four.words:FourWords",
    }

    @classmethod
    def add_flags(cls, group: Group) -> None:
        add_seating_flags(group, list(Level), most_players=2)

    def new_match(self, options: Options) -> FourMatch:
        return FourMatch(Settings(hints=self.level or Level.NORMAL), self.seats(2), options.seed)


class MonoFour(Four):
    command = "mfour"
    about = "Four in a row for two players, with no colour. F1 in the game gives the rules."
    always_mono = True
