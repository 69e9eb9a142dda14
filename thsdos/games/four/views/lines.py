"""RUN FOUR in plain lines."""

from typing import ClassVar

from thsdos.front.lines.view import Command, Words
from thsdos.games.four.match import FourMatch
from thsdos.games.four.notation import column_meant, is_a_move
from thsdos.games.four.rules import COLUMNS, SPACES, column_of
from thsdos.pc.refusal import Refusal


def _place(space: int) -> str:
    return f"column {column_of(space) + 1}, row {(space - 1) // COLUMNS + 1}"


class FourWords(Words[FourMatch]):
    rules = (
        "Two players take turns to drop a checker into one of seven columns, six rows high. "
        "The first with four in a row, across, up or diagonally, wins. Row 1 is the bottom."
    )
    other_words: ClassVar = {"drop in": "", "drop": ""}

    @property
    def commands(self) -> dict[str, Command]:
        usage = "A number from 1 to 7, or a letter from a to g, drops a checker in that column."
        return {"": Command(self._drop, usage)}

    def is_move(self, line: str) -> bool:
        return super().is_move(line) or is_a_move(line)

    def board(self) -> None:
        owners, names = self.match.position.owners, self.match.names
        for column in range(COLUMNS):
            stack = [names[owners[space]] for space in SPACES[column::COLUMNS] if space in owners]
            held = f"from the bottom: {', '.join(stack)}" if stack else "is empty"
            self.say(f"Column {column + 1} {held}.")

    def tell(self, move: int) -> None:
        board = self.match.position
        self.say(f"{self.match.names[1 - board.player]} plays {_place(board.spaces[-1])}.")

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

    def hint(self) -> None:
        from thsdos.games.four.computer.hints import hint

        if self.match.position.over:
            raise Refusal("The game is over.")
        self.say(hint(self.match.position.spaces, self.match.settings.hints, by_column=True))

    def taken_back(self, move: int) -> str:
        return f"Taken back: {self.match.names[self.match.position.player]}'s column {move}."

    def _drop(self, line: str) -> None:
        self.play(column_meant(line, self.match.position))
