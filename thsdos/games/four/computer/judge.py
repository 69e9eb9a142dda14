"""How good a quiet position is for Player 1, in hundredths of the log-odds of winning.

It is a sum of fitted weights: one for how each of the 69 lines is filled, one for the number of
checkers, and one for the standing threats.
"""

import json
from functools import cache
from itertools import product

from thsdos.games.four.computer.bitboard import BITS, EVEN_ROWS, ODD_ROWS, above, bit
from thsdos.games.four.rules import LINES
from thsdos.pc.folders import DATA

WEIGHTS = DATA / "four-weights.json"
THREAT_KINDS = 3**7


def threat_kind(first: int, second: int) -> int:
    """Sum up both players' threats in one number.

    As the board fills, odd rows tend to fall to Player 1 and even rows to Player 2, and a threat
    counts for little above one of the other player's that will be reached first.
    """
    if not first | second:
        return 0
    odd, even = first & ODD_ROWS, second & EVEN_ROWS
    under_first, under_second = ~above(odd), ~above(even)
    kind = 0
    for group in (
        odd & under_second,
        even & under_first,
        first & EVEN_ROWS,
        second & ODD_ROWS & under_first,
        odd & second,
        first & first << 1,
        second & second << 1,
    ):
        kind = 3 * kind + (2 if group & (group - 1) else 1 if group else 0)
    return kind


def fillings(line: frozenset[int]) -> list[int]:
    """The 81 ways to fill `line`, each as Player 1's spaces with Player 2's shifted above them."""
    choices = [(0, bit(space), bit(space) << BITS) for space in sorted(line)]
    return [sum(filling) for filling in product(*choices)]


class Judge:
    def __init__(self, lines: list[list[int]], checkers: list[int], threats: list[int]) -> None:
        self.by_checkers, self.by_threats = checkers, threats
        self._lines = []
        # By checker: each line through it, and what the checker adds for its own player.
        self.gains: dict[int, list[tuple[int, dict[int, int]]]] = {}
        for line, weights in zip(LINES, lines, strict=True):
            values = dict(zip(fillings(line), weights, strict=True))
            spaces = sum(map(bit, line))
            mask = spaces | spaces << BITS
            self._lines.append((mask, values))
            for space, (shift, sign) in product(line, ((0, 1), (BITS, -1))):
                checker = bit(space) << shift
                gains = {
                    filled ^ checker: sign * (value - values[filled ^ checker])
                    for filled, value in values.items()
                    if filled & checker
                }
                self.gains.setdefault(checker, []).append((mask, gains))

    def lines_value(self, first: int, second: int) -> int:
        both = first | second << BITS
        return sum(values[both & mask] for mask, values in self._lines)


@cache
def fitted_judge() -> Judge:
    return Judge(**json.loads(WEIGHTS.read_bytes()))
