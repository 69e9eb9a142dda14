"""Days, and what to type to finish their games."""

from datetime import date

from tests.support import SPACES
from thsdos.engine.match import played_out
from thsdos.engine.seats import Level, Seat
from thsdos.games.four.computer.puzzle import puzzle_of
from thsdos.games.four.computer.solver import outcomes
from thsdos.games.four.match import FourMatch, Settings
from thsdos.games.yes.rules import Type

CHRISTMAS = date(2026, 12, 25)


def seed_of(day):
    return int(f"{day:%Y%m%d}")


def solution(day):
    seats, seed = [Seat(level=Level.PERFECT)] * 2, seed_of(day)
    return played_out(FourMatch(Settings(aside=True, puzzle=puzzle_of(seed)), seats, seed)).log[::2]


def wrong_column(day):
    board = FourMatch(Settings(puzzle=puzzle_of(seed_of(day))), [Seat()] * 2, 0).position
    return next(str(n + 1) for n, outcome in outcomes(board.spaces).items() if outcome < 1)


def whole_game(game, day=CHRISTMAS):
    """In the lines view."""
    if game == "four":
        return solution(day)
    if game == "yes":
        return [line for kind in Type for line in ("shake", f"score {kind.words}")]
    return [*(line for space in SPACES for line in ("", space)), ""]
