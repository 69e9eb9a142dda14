from collections import Counter
from itertools import permutations, product

import pytest

from thsdos.games.yes.rules import TOP, Type, game_total, score, top_total

ROLLS = list(product(range(1, 7), repeat=5))


def expected(dice):
    """The table of the rules, worked out another way."""
    a, b, c, d, e = ordered = sorted(dice)
    runs = {n: any(all(low + i in dice for i in range(n)) for low in dice) for n in (4, 5)}
    return [
        *(sum(die for die in ordered if die == face) for face in range(1, 7)),
        sum(dice) * (a == c or b == d or c == e),
        sum(dice) * (a == d or b == e),
        25 * (a == b and d == e and c in (b, d)),
        30 * runs[4],
        40 * runs[5],
        50 * (a == e),
        sum(dice),
    ]


def test_all_7776_rolls():
    fits = Counter()
    for dice in ROLLS:
        scores = [score(kind, dice) for kind in Type]
        assert scores == expected(dice), dice
        fits.update(kind for kind in Type if scores[kind])
    assert [fits[kind] for kind in Type if kind not in TOP] == [1656, 156, 306, 1200, 240, 6, 7776]


def test_the_originals_faulty_scores_are_mended():
    assert {score(Type.FOUR_OF_A_KIND, dice) for dice in permutations((3, 4, 3, 3, 3))} == {16}
    assert score(Type.THREE_OF_A_KIND, (1, 1, 2, 2, 6)) == 0
    assert score(Type.FREE_SPACE, (6,) * 5) == 30


@pytest.mark.parametrize(("ones", "top"), [(2, 62), (3, 98)])
def test_the_bonus_comes_at_63(ones, top):
    column = [ones, 6, 9, 12, 15, 18, 20, *[None] * 6]
    assert (top_total(column), game_total(column)) == (top, top + 20)
