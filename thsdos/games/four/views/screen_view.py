"""What the two screens of RUN FOUR have in common."""

from thsdos.front.screen.view import View
from thsdos.games.four.match import FourMatch
from thsdos.pc.errands import Stop


class FourView(View[FourMatch]):
    def hint(self, by_column: bool) -> None:
        board, level = self.match.position, self.match.settings.hints
        if board.over:
            self.sitting.status.tell(self.guidance)
            return

        def think(stop: Stop) -> str:
            from thsdos.games.four.computer.hints import hint

            return hint(board.spaces, level, by_column, stop)

        self.sitting.hint(think)
