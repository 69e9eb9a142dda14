"""Finished games to review."""

from thsdos.engine.seats import Level, Seat
from thsdos.games.four import match as four
from thsdos.games.yes import match as yes
from thsdos.pc.errands import never

# The first player wins by force until move 7, which leaves column 1 to the second.
THROWN_AWAY = "41414171"


def four_game(columns, first=0):
    match = four.FourMatch(four.Settings(first), [Seat("Ann"), Seat("Bob")], 0)
    match.play_columns(columns)
    return match


def sheet(seed, players=2, games=1):
    return yes.YesMatch(yes.Settings(games), [Seat()] * players, seed)


def advised(match, level="perfect"):
    return match.computer_move(match.position, Level(level), never)


def finished(match, level="perfect"):
    while not match.position.over:
        match.play(advised(match, level))
    return match
