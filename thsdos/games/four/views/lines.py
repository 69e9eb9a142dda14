"""RUN FOUR in plain lines."""

from thsdos.front.lines.view import LinesView
from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS, SPACES
from thsdos.games.four.wording import place, task, warning


class Lines(LinesView[FourMatch]):
    rules = (
        "Two players take turns to drop a checker into one of seven columns, six rows high. "
        "The first with four in a row, across, up or diagonally, wins. Row 1 is the bottom."
    )

    def start(self, resumed: bool) -> None:
        if self.match.settings.puzzle:
            self.tell(self.board(self.match))

    def board(self, match: FourMatch) -> list[str]:
        owners, names, lines = match.position.owners, match.names, []
        for column in range(COLUMNS):
            stack = [names[owners[space]] for space in SPACES[column::COLUMNS] if space in owners]
            held = f"from the bottom: {', '.join(stack)}" if stack else "is empty"
            lines.append(f"Column {column + 1} {held}.")
        return lines

    def moved(self, move: int) -> None:
        board = self.match.position
        self.say(f"{self.match.names[1 - board.player]} plays {place(board.spaces[-1])}.")

    def taken_back(self, move: int) -> None:
        if self.match.settings.puzzle:
            self.say("The puzzle is as it was at the start.")
            return
        self.say(f"Taken back: {self.match.names[self.match.position.player]}'s column {move}.")

    def next_step(self) -> None:
        board, names = self.match.position, self.match.names
        if self.match.settings.puzzle and not self.match.result:
            then = (
                "Type again for another try." if self.match.try_failed else f"{names[0]} to move."
            )
            self.say(f"{task(self.match)} {then}")
            return
        self.say(warning(self.match))
        if board.winner is not None:
            first, *_, last = sorted(board.four)
            self.say(f"{names[board.winner]} wins, from {place(first)} to {place(last)}.")
        elif board.over:
            self.say("The board is full. It is a draw.")
        if board.over and (series := self.match.series).games > 1:
            self.say(
                series.outcome(names) if series.over else "Games: {} to {}.".format(*series.wins)
            )
        self.say(
            self.to_type("review", "new", "quit")
            if board.over
            else f"{names[board.player]} to move."
        )
