"""The commands `four` and `mfour`."""

from dataclasses import dataclass, replace

from thsdos.engine.seats import Level, Seat
from thsdos.front.startup.daily import add_daily_flags
from thsdos.front.startup.flag_parser import Group, whole_number
from thsdos.front.startup.game import Game
from thsdos.front.startup.options import Options
from thsdos.front.startup.seating import Seating, add_seating_flags
from thsdos.games.four.match import MOST_GAMES, FourMatch, FourState, Series, Settings


@dataclass
class Four(Seating, Game[FourMatch]):
    command = "four"
    title = "RUN FOUR"
    about = "Four in a row for two players, in colour. F1 in the game gives the rules."
    has_an_opponent = True

    games: int | None
    moves: list[str] | None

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
