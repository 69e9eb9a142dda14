"""The command `robin`."""

from collections.abc import Sequence
from contextlib import suppress

from thsdos.engine.seats import Seat
from thsdos.front.session.actions import AnyAction
from thsdos.front.startup.flag_parser import USAGE_ERROR, Group
from thsdos.front.startup.game import Game
from thsdos.front.startup.options import Options
from thsdos.games.robin import flags, startup
from thsdos.games.robin.bingo.plan import Settings
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.paper import jobs
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console


class Robin(flags.Flags, Game[RobinMatch]):
    command = "robin"
    title = "ROBIN"
    about = "A bingo caller and card printer. F1 in the game gives the rules."
    secret_seeds = True

    def actions(self) -> Sequence[AnyAction]:
        return list(self.part("actions.table", "ACTIONS"))

    def why_not_classic(self, match: RobinMatch) -> str:
        return match.position.kind.why_not_classic

    @classmethod
    def add_flags(cls, group: Group) -> None:
        flags.add_flags(group)

    def run_without_screen(self, options: Options) -> bool:
        try:
            startup.ask_how_many_balls(self)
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
