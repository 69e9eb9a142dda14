"""RUN FOUR in plain lines."""

from thsdos.front.lines.view import LinesView
from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS, SPACES, column_of


def _place(space: int) -> str:
    return f"column {column_of(space) + 1}, row {(space - 1) // COLUMNS + 1}"


class FourLines(LinesView[FourMatch]):
    rules = (
        "Two players take turns to drop a checker into one of seven columns, six rows high. "
        "The first with four in a row, across, up or diagonally, wins. Row 1 is the bottom."
    )

    def board(self, match: FourMatch) -> list[str]:
        owners, names, lines = match.position.owners, match.names, []
        for column in range(COLUMNS):
            stack = [names[owners[space]] for space in SPACES[column::COLUMNS] if space in owners]
            held = f"from the bottom: {', '.join(stack)}" if stack else "is empty"
            lines.append(f"Column {column + 1} {held}.")
        return lines

    def moved(self, move: int) -> None:
        board = self.match.position
        self.say(f"{self.match.names[1 - board.player]} plays {_place(board.spaces[-1])}.")

    def taken_back(self, move: int) -> None:
        self.say(f"Taken back: {self.match.names[self.match.position.player]}'s column {move}.")

    def next_step(self) -> None:
        board, names = self.match.position, self.match.names
        if board.winner is not None:
            first, *_, last = sorted(board.four)
            self.say(f"{names[board.winner]} wins, from {_place(first)} to {_place(last)}.")
        elif board.over:
            self.say("The board is full. It is a draw.")
        if board.over and (series := self.match.series).games > 1:
            self.say(series.outcome(names) if series.over else "Games: {}-{}.".format(*series.wins))
        self.say("Type review, new or quit." if board.over else f"{names[board.player]} to move.")
