"""The command `yes`."""

from dataclasses import dataclass

from thsdos.engine.match import played_out
from thsdos.engine.seats import Level, Seat
from thsdos.front.startup.daily import add_daily_flags
from thsdos.front.startup.flag_parser import Group, whole_number
from thsdos.front.startup.game import Game
from thsdos.front.startup.options import Options, add_autoplay_flag, print_autoplay
from thsdos.front.startup.seating import Seating, add_seating_flags
from thsdos.games.yes.match import LEVELS, Settings, YesMatch, computer_alone, daily_game
from thsdos.games.yes.rules import GAMES, MOST_PLAYERS, six_totals
from thsdos.games.yes.state import YesState


@dataclass
class Yes(Seating, Game[YesMatch]):
    command = "yes"
    title = "YES"
    about = "Dice for two players, six games at once. F1 in the game gives the rules."
    secret_seeds = has_an_opponent = True

    games: int | None
    players: int | None
    autoplay: int | None

    @classmethod
    def add_flags(cls, group: Group) -> None:
        group.add_argument(
            "--games",
            type=whole_number(1, GAMES),
            metavar="N",
            help="play only the first N games of the sheet",
        )
        group.add_argument(
            "--players",
            type=whole_number(1, MOST_PLAYERS),
            metavar="N",
            help=f"1 to {MOST_PLAYERS}; the 1988 screen holds 2",
        )
        add_seating_flags(group, LEVELS, MOST_PLAYERS)
        add_daily_flags(group, "game for one", "ANN,BOB")
        add_autoplay_flag(group, "sheets")

    def run_without_screen(self, options: Options) -> bool:
        if not self.autoplay or self.daily:
            return False
        print_autoplay(options.seed, self.autoplay, self._autoplayed)
        return True

    def new_match(self, options: Options) -> YesMatch:
        if self.daily:
            self.require_daily_alone(options, "games", "players", "computer", "level", "autoplay")
            return daily_game(self.daily, Seat(self.only_name or ""))
        seats = self.seats(self.players or min(self.players_implied, MOST_PLAYERS))
        state = YesState(seed_chosen=options.seed_chosen)
        return YesMatch(Settings(self.games or GAMES), seats, options.seed, state)

    def par(self, day: int) -> int:
        return played_out(daily_game(day, Seat(level=Level.PERFECT))).position.totals[0][0]

    def why_not_classic(self, match: YesMatch) -> str:
        if match.settings.head_starts:
            return "The 1988 screen has no place for a head start."
        return "" if match.fits_stat else "The 1988 screen holds two players."

    def _autoplayed(self, seed: int) -> dict[str, object]:
        [totals] = played_out(computer_alone(self.games or GAMES, seed)).position.totals
        return {"games": six_totals(totals)}
