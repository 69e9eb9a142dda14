"""The computer player of YES."""

from collections.abc import Callable
from functools import partial

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.yes.computer import one_game, whole_sheet
from thsdos.games.yes.computer.odds import KEEPS, MASKS, ROLLS, keep_values, kept, space_values
from thsdos.games.yes.rules import (
    SHAKE_AGAIN,
    SHAKES,
    Sheet,
    Type,
    blank_sheet,
    game_total,
    is_full,
    score,
    shake,
    six_totals,
)
from thsdos.games.yes.state import State, Step
from thsdos.pc.chance import Chance

# By (game, type, dice showing): what writing there does to the rest of the sheet, or -inf.
Outlook = Callable[[Sheet], Array]


def no_outlook(sheet: Sheet) -> Array:
    is_open = np.array([[points is None for points in column] for column in sheet])
    return np.where(is_open, 0.0, -np.inf)[..., None].repeat(6, -1)


def par_outlook(sheet: Sheet) -> Array:
    return np.asarray(no_outlook(sheet) - whole_sheet.PAR[:, None])


def best_outlook(sheet: Sheet) -> Array:
    games_open = sum(None in column for column in sheet)
    return one_game.outlook(sheet) if games_open == 1 else whole_sheet.outlook(sheet)


def first_best(values: Array) -> int:
    """Equal choices differ by rounding errors, which should not decide between them."""
    return int((values >= values.max() - 1e-3).argmax())


class Advisor:
    """Plays one turn as well as it can be played for a given outlook."""

    def __init__(self, sheet: Sheet, outlook: Outlook = best_outlook) -> None:
        self.spaces = space_values(outlook(sheet))  # by (roll, game, type)

    def marks(self, dice: list[int], shakes_left: int) -> str:
        values = keep_values(self.spaces.max(axis=(1, 2)), shakes_left)
        # The first mask keeps everything, so a tie ends the shaking.
        best = MASKS[first_best(values[[KEEPS[kept(dice, mask)] for mask in MASKS]])]
        return "".join("1" if keep else SHAKE_AGAIN for keep in best)

    def worth(self, dice: list[int]) -> Array:
        """By (game, type)."""
        return np.asarray(self.spaces[ROLLS[tuple(sorted(dice))]])

    def space(self, dice: list[int]) -> tuple[int, Type]:
        game, kind = divmod(first_best(self.worth(dice)), len(Type))
        return game, Type(kind)


class Beginner(Advisor):
    """Collects whichever face it has most of, and takes the most points in sight."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet, no_outlook)

    def marks(self, dice: list[int], shakes_left: int) -> str:
        face = max(dice, key=lambda die: (dice.count(die), die))
        return "".join("1" if die == face else SHAKE_AGAIN for die in dice)


LEVELS: dict[str, Callable[[Sheet], Advisor]] = {
    "easy": Beginner,
    "normal": lambda sheet: Advisor(sheet, par_outlook),
    "perfect": Advisor,
}


def next_keys(state: State) -> str:
    """What the computer types next, up to the next thing worth seeing."""
    advisor = partial(LEVELS[state.level], state.sheet)
    match state.step:
        case Step.MENU:
            return "sy"
        case Step.KEEP:
            return advisor().marks(state.dice, SHAKES - state.shakes)
        case Step.TYPE:
            return advisor().space(state.dice)[1].key
        case Step.CONFIRM_TYPE:
            return f"y{advisor().space(state.dice)[0] + 1}"
    return "y"


def play_sheet(seed: int, games: int, player: Callable[[Sheet], Advisor]) -> list[int]:
    chance, sheet = Chance(seed), blank_sheet(games)
    while not is_full(sheet):
        advisor, dice = player(sheet), shake(chance)
        for shakes_left in range(SHAKES - 1, 0, -1):
            marks = advisor.marks(dice, shakes_left)
            if SHAKE_AGAIN not in marks:
                break
            dice = shake(chance, dice, marks)
        game, kind = advisor.space(dice)
        sheet[game][kind] = score(kind, dice)
    return [game_total(column) for column in sheet]


def autoplay(seed: int, games: int) -> dict[str, object]:
    return {"games": six_totals(play_sheet(seed, games, Advisor))}
