"""What the two screens of RUN FOUR have in common."""

from thsdos.engine.cancelled import Stop
from thsdos.front.screen.view import View
from thsdos.games.four.match import FourMatch


class FourView(View[FourMatch]):
    def hint(self, by_column: bool) -> None:
        board, level = self.match.position, self.match.settings.hints
        if board.over:
            self.dos.status.tell(self.guidance)
            return

        def think(stop: Stop) -> str:
            from thsdos.games.four.computer.hints import hint

            return hint(board.spaces, level, by_column, stop)

        self.dos.hint(think)
