"""After a hint, the next key makes the move."""

import re

import pytest

from thsdos.games.poker.computer.hints import hinted_move
from thsdos.games.yes.computer.advisor import chosen_move
from thsdos.games.yes.rules import Score


def test_in_yes_it_holds_the_dice_or_picks_the_space(simulate):
    program = simulate("yes", "--view", "modern", "--games", 1, "--players", 1, "--seed", 8)
    while not program.match.position.over:
        if not program.match.position.shakes:
            program.type(" ")
        best = chosen_move(program.match.position, "perfect")
        program.type("\t").expect("Hint:").type("\r" if isinstance(best, Score) else " ")
        assert program.match.moves[-1] == best


def test_in_run_four_it_moves_the_pointer(simulate):
    program = simulate("four", "--view", "modern", "--moves", "12121").type("\t").expect("Hint:")
    assert re.search(r"Hint: column 1\b", program.text)
    assert program.type("\r").match.log[-1] == "1"


@pytest.mark.parametrize(("flags", "keys"), [([], " 11 55 "), (["-var2"], "")])
def test_in_poker_it_moves_the_pointer(flags, keys, simulate):
    program = simulate("poker", "--seed", 2, *flags).type(keys)
    best = hinted_move(program.match.position)
    assert program.type("\t").expect("Hint:").type("\r").match.moves[-1] == best
