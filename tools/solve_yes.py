"""Rebuild `data/yes-one-game.npz` by dynamic programming. Nothing in it is left to chance."""

import numpy as np

from thsdos.engine.network import Array
from thsdos.games.yes.computer.odds import KEEPS, ROLLS, keep_values, space_values
from thsdos.games.yes.computer.one_game import STEPS_A_POINT, TABLE, future
from thsdos.games.yes.rules import BONUS_FROM, SHAKES, Type

KNOWN_VALUES = {True: 245.9047, False: 245.8708}  # by whether five alike are a full house


def solve(five_alike_is_full_house: bool) -> Array:
    tops = np.arange(BONUS_FROM + 1)
    values = np.zeros((1 << len(Type), len(tops)))
    five_alike = [ROLLS[(face,) * 5] for face in range(1, 7)]
    for open_types in range(1, len(values)):
        spaces = space_values(future(values, np.full(len(tops), open_types), tops))
        if not five_alike_is_full_house:
            spaces[five_alike, :, Type.FULL_HOUSE] -= 25
        values[open_types] = keep_values(spaces.max(-1), SHAKES)[KEEPS[()]]
    return values


def checked_table() -> Array:
    tables = {rule: solve(rule) for rule in KNOWN_VALUES}
    for rule, known in KNOWN_VALUES.items():
        value = tables[rule][-1, 0]
        print(f"five alike {'are' if rule else 'are not'} a full house: {value:.4f}")
        if round(value, 4) != known:
            raise SystemExit(f"That should be {known}; the table was not written.")
    return np.asarray(np.round(tables[True] * STEPS_A_POINT), np.uint16)


if __name__ == "__main__":
    np.savez_compressed(TABLE, values=checked_table())
