"""The command `robin`."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from thsdos.engine.seats import Seat
from thsdos.front.screen.view import ScreenView
from thsdos.front.session.session import Table
from thsdos.front.startup.flag_parser import USAGE_ERROR, Group
from thsdos.front.startup.game import Game
from thsdos.front.startup.options import Options
from thsdos.games.robin import flags, startup
from thsdos.games.robin.actions.table import ACTIONS
from thsdos.games.robin.bingo.plan import Settings
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.paper import jobs
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console

if TYPE_CHECKING:
    from thsdos.front.guests.lobby import Lobby
    from thsdos.front.lines.view import LinesView


class Robin(flags.Flags, Game[RobinMatch]):
    command = "robin"
    title = "ROBIN"
    about = "A bingo caller and card printer. F1 in the game gives the rules."
    secret_seeds = True

    def migrate(self, version: int, state: Any) -> RobinMatch:
        from thsdos.games.robin.migrate import migrated

        return migrated(version, state)

    def actions(self) -> Table[RobinMatch]:
        return ACTIONS

    def screen_view(self, modern: bool) -> type[ScreenView[RobinMatch]]:
        if modern:
            from thsdos.games.robin.views.modern import BigBoard

            return BigBoard
        from thsdos.games.robin.views.classic import Classic

        return Classic

    def lines_view(self) -> "type[LinesView[RobinMatch]]":
        from thsdos.games.robin.views.lines import RobinLines

        return RobinLines

    def lobby(self) -> "type[Lobby]":
        from thsdos.games.robin.guests.hall import Hall

        return Hall

    def why_not_classic(self, match: RobinMatch) -> str:
        return match.position.kind.why_not_classic

    @classmethod
    def add_flags(cls, group: Group) -> None:
        flags.add_flags(group)

    def run_without_screen(self, options: Options) -> bool:
        try:
            job = jobs.job_for(self, self.new_match(options), options.printer)
        except Refusal as refusal:
            for line in str(refusal).split("\n"):
                console.complain(f"{self.command}: {line}")
            raise SystemExit(USAGE_ERROR) from None
        if job:
            job()
        return bool(job)

    def new_match(self, options: Options) -> RobinMatch:
        match = RobinMatch(Settings(), [Seat()], options.seed)
        match.state.seed_chosen = options.seed_chosen
        startup.obey(self, match)
        return match

    def adjust(self, resumed: RobinMatch) -> None:
        with suppress(Refusal):  # its kind of bingo has no such pattern, as its start will say
            startup.obey(self, resumed)
