from enum import Enum

import pytest

from tests.yes.positions import one_game, written
from thsdos.games.yes.computer.advisor import choose
from thsdos.games.yes.computer.turn import Space, Turn, open_spaces
from thsdos.games.yes.rules import Type, game_total, score
from thsdos.pc.chance import Chance

BLANK = ((None,) * len(Type),)


@pytest.mark.parametrize(
    ("level", "games", "totals"),
    [
        ("easy", 1, [179]),
        ("easy", 6, [192, 168, 186, 132, 112, 172]),
        ("normal", 1, [233]),
        ("normal", 6, [283, 268, 207, 206, 230, 173]),
        ("perfect", 1, [282]),
        ("perfect", 6, [320, 313, 317, 266, 321, 260]),
    ],
)
def test_a_seed_plays_out_as_it_was_released(level, games, totals):
    chance, sheet = Chance(1988), BLANK * games
    while open_spaces(sheet):
        dice, choice, left = (0,) * 5, (False,) * 5, 3
        while not isinstance(choice, Space):
            held = zip(dice, choice, strict=True)
            dice, left = tuple(d if stays else chance.below(6) + 1 for d, stays in held), left - 1
            choice = choose(Turn(sheet, dice, left), level)
        sheet = written(sheet, choice, score(choice.kind, dice))
    assert list(map(game_total, sheet)) == totals


def test_a_level_may_be_an_enum():
    level = Enum("Level", {"EASY": "easy"}, type=str).EASY
    assert choose(Turn(BLANK, (2, 3, 4, 5, 6), 2), level) == (False, False, False, False, True)


def test_rivals_change_nothing_before_the_last_turn():
    sheet = written(one_game(100, Type.FREE_SPACE), Space(0, Type.ONES), None)
    turn = Turn(sheet, (6, 6, 6, 5, 5), 1, (one_game(129),))
    assert choose(turn, "perfect") == Space(0, Type.FREE_SPACE)
