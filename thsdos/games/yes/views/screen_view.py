"""What the two screens of YES have in common."""

from collections.abc import Sequence
from functools import partial

from thsdos.front.screen.dialogs import confirm, write_to_disk
from thsdos.front.screen.view import View
from thsdos.games.yes import saving, stat_file
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.rules import Move, Score, Type

TYPES = {kind.key: kind for kind in Type}
NO_HINT = "Hints come during a turn, once the dice have been shaken."


class YesView(View[YesMatch]):
    seconds_a_move = 0.7

    def computer_moved(self, move: Move) -> None:
        if isinstance(move, Score):
            player = self.match.positions[-2].player
            points = self.match.position.sheets[player][move.game][move.kind]
            who = {"Computer": "The computer"}.get(name := self.match.names[player], name)
            self.sitting.status.tell(
                f"{who} scores {points} for {move.kind.label} in game {move.game + 1}."
            )

    def save_totals(self, names: Sequence[str], date: str, approved: bool = False) -> None:
        def write() -> None:
            if not approved and (doubt := saving.foreign_notice(self.sitting.disk)):
                lines = [doubt, "Add the totals to it all the same?"]
                anyway = partial(self.save_totals, names, date, approved=True)
                confirm(self.sitting, stat_file.NAME, lines, anyway, leave_unsaved)
                return
            self.sitting.status.tell(
                saving.save_totals(self.keeper, self.sitting.disk, names, date)
            )
            self.match.state.step = None

        def leave_unsaved() -> None:
            self.match.state.step = None
            self.sitting.status.tell("Not saved. The scores are still on the sheet: V tries again.")

        write_to_disk(self.sitting, stat_file.NAME, write, leave_unsaved)
