"""The computer's move in a position."""

from thsdos.games.yes.computer.player import choose
from thsdos.games.yes.computer.turn import Choice, Space, Turn
from thsdos.games.yes.rules import SHAKES, Move, Position, Score, Shake


def turn_in(position: Position) -> Turn:
    """Only what the player can see: the generator never gets past here."""
    sheets, player = position.sheets, position.player
    rivals = sheets[player + 1 :] + sheets[:player]
    return Turn(position.sheet, position.dice, SHAKES - position.shakes, rivals)


def as_move(choice: Choice, position: Position) -> Move:
    return Score(*choice) if isinstance(choice, Space) else Shake.keeping(position.dice, choice)


def chosen_move(position: Position, level: str) -> Move:
    return as_move(choose(turn_in(position), level), position)
