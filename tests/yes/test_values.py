import random
from collections import Counter
from itertools import product

import pytest

from tests.yes.positions import any_sheet, one_game, thrown, written
from thsdos.games.yes.computer.turn import Space, open_spaces
from thsdos.games.yes.computer.values import Values
from thsdos.games.yes.rules import Type, game_total, score


def mean_best(values, held, shakes_left):
    throws = Counter(tuple(sorted(throw)) for throw in product(range(1, 7), repeat=5 - len(held)))
    worth = sum(n * values.best(held + throw, shakes_left)[1] for throw, n in throws.items())
    return worth / throws.total()


def test_known_values():
    assert Values([[None] * len(Type)]).before_shaking() == pytest.approx(245.9047, abs=0.003)
    # A die shaken up to three times averages 14/3.
    assert Values(one_game(100, Type.FREE_SPACE)).before_shaking() == pytest.approx(
        100 + 70 / 3, abs=1e-4
    )
    assert Values([[3, 6, 9, 12, 15, 18, *[0] * 7]]).before_shaking() == 98


@pytest.mark.parametrize("games", [1, 2, 6])
def test_each_value_is_the_mean_of_the_best_after_the_shake(games):
    chance = random.Random(games)
    for used in (0, 0.5, 0.9):
        values, dice = Values(any_sheet(chance, games, used)), thrown(chance)
        assert values.before_shaking() == pytest.approx(mean_best(values, (), 2), abs=1e-6)
        for left in (1, 2):
            worth = values.worth(dice, left, (True, True, False, False, False))
            assert worth == pytest.approx(mean_best(values, dice[:2], left - 1), abs=1e-6)


@pytest.mark.parametrize("games", [1, 6])
def test_no_choice_is_worth_more_than_the_best(games):
    chance = random.Random(games)
    for n in range(30):
        sheet, dice, left = any_sheet(chance, games, chance.random()), thrown(chance), n % 3
        values = Values(sheet)
        choice, best = values.best(dice, left)
        keeps = list(product((True, False), repeat=5))[1:] if left else []
        worths = [values.worth(dice, left, other) for other in (*keeps, *open_spaces(sheet))]
        assert min(worths) > 0 and max(worths) == pytest.approx(best, abs=1e-6)
        assert values.worth(dice, left, choice) == pytest.approx(best, abs=0.002)


def test_with_one_game_open_a_space_is_worth_the_sheet_that_it_leaves():
    chance = random.Random(4)
    for used in (0, 0.3, 0.6, 0.8, 1) * 3:
        sheet, dice = (*any_sheet(chance, 1, used), *one_game(200)), thrown(chance)
        values = Values(sheet)
        assert values.exact
        for space in open_spaces(sheet):
            after = written(sheet, space, score(space.kind, dice))
            worth = values.worth(dice, 0, space)
            assert worth == pytest.approx(Values(after).before_shaking(), abs=0.01)
    assert worth == pytest.approx(sum(map(game_total, after)))


def test_several_games_are_estimated_and_a_lower_space_is_the_same_in_each():
    values = Values([[None] * len(Type)] * 6)
    worths = {values.worth((1, 2, 3, 4, 5), 0, Space(game, Type.YES)) for game in range(6)}
    assert not values.exact and len(worths) == 1
