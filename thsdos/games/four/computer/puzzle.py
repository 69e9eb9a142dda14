"""The puzzle of a day. Only the date and exact answers go into it, so it is the same everywhere."""

from functools import lru_cache
from itertools import count, islice

from thsdos.engine.daily import date_of
from thsdos.games.four.computer.bitboard import (
    BOARD,
    BOTTOM,
    CENTRE_OUT,
    bit,
    sides,
    spaces_in,
    threats,
    winning_with,
)
from thsdos.games.four.computer.solver import score, score_of
from thsdos.games.four.match import Puzzle
from thsdos.games.four.rules import COLUMNS, SPACES, Moves, column_of
from thsdos.pc.chance import fixed_by

MOVES_BY_WEEKDAY = (2, 3, 3, 3, 3, 4, 4)  # from Monday
CHECKERS = range(24, 31, 2)  # so many make every proof quick, and leave the first player to move
_SPACES_BY_BIT = {bit(space): space for space in SPACES}


def puzzle_of(day: int) -> Puzzle:
    moves = MOVES_BY_WEEKDAY[date_of(day).weekday()]
    games = (_careless_game(day, attempt) for attempt in count())
    positions = (game[:many] for game in games for many in CHECKERS if many <= len(game))
    spaces = next(spaces for spaces in positions if _is_a_puzzle(spaces, moves))
    return Puzzle("".join(str(column_of(space) + 1) for space in spaces), moves)


@lru_cache(maxsize=4)
def wins_within(spaces: Moves, moves: int) -> bool:
    """For the player to move, against the best defence."""
    wanted = winning_with(len(spaces) + 2 * moves - 1)
    return score(spaces, wanted - 1, wanted) >= wanted


def _playable(taken: int) -> int:
    return (taken + BOTTOM) & BOARD


def _careless_game(day: int, attempt: int) -> list[int]:
    """Played at random, for as long as a move can be found that neither makes nor allows a four."""
    spaces: list[int] = []
    own = taken = 0
    dice = fixed_by(COLUMNS ** (2 * len(SPACES)), "four", day, attempt)  # enough for every move
    while len(spaces) < CHECKERS[-1]:
        playable, theirs = _playable(taken), threats(own ^ taken, taken)
        safe = (playable & theirs or playable) & ~threats(own, taken) & ~(theirs >> 1)
        if not safe or (playable & theirs).bit_count() > 1:
            break
        choices = [safe & column for column in CENTRE_OUT if safe & column]
        dice, choice = divmod(dice, len(choices))
        spaces.append(_SPACES_BY_BIT[choices[choice]])
        own, taken = own ^ taken, taken | choices[choice]
    return spaces


def _is_a_puzzle(spaces: Moves, moves: int) -> bool:
    """One first move wins in just so many, no other wins at all, and it is no forced block."""
    own, taken = sides(spaces)
    if not threats(own, taken):  # a quick win seldom comes from nothing, so this spares proofs
        return False
    wanted = winning_with(len(spaces) + 2 * moves - 1)
    if (
        threats(own ^ taken, taken) & _playable(taken)
        or score(spaces, wanted - 1, wanted + 1) != wanted
    ):
        return False
    choices = spaces_in(_playable(taken))
    winning = (space for space in choices if score_of(spaces, space, 0, 1))
    return len(choices) >= 4 and len(list(islice(winning, 2))) == 1
