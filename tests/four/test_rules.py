from itertools import combinations

import pytest

from thsdos.games.four.rules import LINES, SPACES, chosen_space, winning_spaces
from thsdos.pc.refusal import Refusal


def is_straight(spaces):
    places = [divmod(space - 1, 7) for space in spaces]
    steps = {(places[n + 1][0] - places[n][0], places[n + 1][1] - places[n][1]) for n in range(3)}
    return len(steps) == 1 and steps <= {(0, 1), (1, 0), (1, 1), (1, -1)}


def test_the_lines_are_the_69_straight_ones():
    straight = {frozenset(four) for four in combinations(SPACES, 4) if is_straight(four)}
    assert len(LINES) == 69 and set(LINES) == straight


@pytest.mark.parametrize("player", [0, 1])
def test_every_line_wins_for_either_player_but_not_with_three(player):
    for line in LINES:
        others = [space for space in SPACES[::5] if space not in line]
        moves = [space for pair in zip(others, line, strict=False) for space in pair][1 - player :]
        assert winning_spaces(moves) == line
        assert not winning_spaces(moves[:-2])


@pytest.mark.parametrize("entry", ["", "07", "0", "43", " 1", "+1", "٣", "444", "4", "18"])
def test_bad_entries_are_refused(entry):
    with pytest.raises(Refusal):
        chosen_space([4], entry)
