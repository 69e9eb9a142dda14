"""The last turn, against a search in exact fractions that shares only the scoring rules."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from tests.yes.positions import close_finish, one_game, written
from thsdos.games.yes.computer.advisor import choose
from thsdos.games.yes.computer.turn import Space, Turn, open_spaces
from thsdos.games.yes.computer.values import is_for_the_win, win_chances
from thsdos.games.yes.rules import Type, game_total, score

ALL = 6**5


@cache
def rolls_after(held):
    """Each roll, and how often it comes in 7,776 shakes."""
    throws = product(range(1, 7), repeat=5 - len(held))
    counts = Counter(tuple(sorted(held + throw)) for throw in throws)
    return [(roll, count * 6 ** len(held)) for roll, count in counts.items()]


def total(sheet):
    return sum(map(game_total, sheet))


def search(sheet, earlier, later):
    """Give what stopping and keeping lead to: (own share, own total, each earlier player's share).

    Figures are whole numbers over `scale`, so that nothing is rounded.
    """
    (space,) = open_spaces(sheet)
    scale = 12 * ALL ** (3 * len(later))

    @cache
    def scored(points):
        mine = total(written(sheet, space, points))
        *theirs, own = shares((*earlier, mine), later)
        return tuple(int(figure * scale) for figure in (own, mine, *theirs))

    @cache
    def stop(roll, left):
        return tuple(figure * ALL**left for figure in scored(score(space.kind, roll)))

    @cache
    def keep(held, left):
        weighed = [[n * x for x in best(roll, left - 1)] for roll, n in rolls_after(held)]
        return tuple(map(sum, zip(*weighed, strict=True)))

    @cache
    def best(roll, left):
        helds = {held for n in range(5) for held in combinations(roll, n)} if left else ()
        return max([stop(roll, left), *(keep(held, left) for held in helds)])

    def outcome(dice, left, choice):
        if isinstance(choice, Space):
            figures = stop(tuple(sorted(dice)), left)
        elif choice is None:
            figures = best(tuple(sorted(dice)), left)
        else:
            figures = keep(tuple(sorted(d for d, k in zip(dice, choice, strict=True) if k)), left)
        return [Fraction(figure, scale * ALL**left) for figure in figures]

    return outcome


@cache
def shares(totals, later):
    """The share of the win that each of `totals` gets, with the sheets `later` still to play."""
    if not later:
        return [Fraction(mine == max(totals), totals.count(max(totals))) for mine in totals]
    return search(later[0], totals, later[1:])((0,) * 5, 3, (False,) * 5)[2:]


def searched(turn):
    finished = tuple(total(rival) for rival in turn.rivals if not open_spaces(rival))
    return search(turn.sheet, finished, tuple(filter(open_spaces, turn.rivals)))


@pytest.mark.parametrize(
    ("finished", "to_come", "positions"),
    [
        (1, 0, 12),
        (3, 0, 4),
        (0, 1, 4),
        pytest.param(0, 1, 12, marks=pytest.mark.slow),
        pytest.param(2, 1, 10, marks=pytest.mark.slow),
        pytest.param(1, 2, 2, marks=pytest.mark.slow),
    ],
)
def test_no_choice_wins_more_often_or_as_often_with_more_points(finished, to_come, positions):
    chance, in_doubt = random.Random(positions), 0
    for n in range(positions):
        position = close_finish(chance, 2, finished, to_come, games=1 + n % 2)
        outcome = searched(position)
        for dice, _ in chance.sample(rolls_after(()), 25):
            for left in (1, 2):
                turn = Turn(position.sheet, dice, left, position.rivals)
                choice = choose(turn, "perfect")
                share, points, *_ = outcome(dice, left, choice)
                best_share, best_points, *_ = outcome(dice, left, None)
                assert share == best_share and best_points - points < 0.002
                assert win_chances(turn, choice).played == pytest.approx(float(share), abs=1e-9)
                in_doubt += 0 < share < 1
    assert in_doubt > 25


def test_it_gives_up_points_for_the_win():
    sheet, dice = one_game(100, Type.FREE_SPACE), (6, 6, 6, 5, 5)
    alone, behind = Turn(sheet, dice, 1), Turn(sheet, dice, 1, (one_game(129),))
    stop, gamble = Space(0, Type.FREE_SPACE), (True, True, True, True, False)
    assert choose(alone, "perfect") == choose(behind, "normal") == stop
    assert choose(behind, "perfect") == gamble
    # A six ties, and nothing wins.
    assert win_chances(behind, gamble).played == pytest.approx(1 / 12)
    assert is_for_the_win(behind, gamble) and not is_for_the_win(behind, stop)
    assert win_chances(alone, gamble) is None and not is_for_the_win(alone, gamble)


def test_it_stops_when_that_is_sure_to_win():
    turn = Turn(one_game(100, Type.FREE_SPACE), (6, 6, 3, 3, 3), 1, (one_game(120),))
    assert choose(turn, "perfect") == Space(0, Type.FREE_SPACE)


@pytest.mark.parametrize("rival", [0, 500])
def test_when_the_result_is_settled_it_plays_for_points(rival):
    turn = Turn(one_game(100, Type.FREE_SPACE), (6, 1, 5, 2, 4), 2, (one_game(rival),))
    assert choose(turn, "perfect") == (True, False, True, False, False)
    assert not is_for_the_win(turn, choose(turn, "perfect"))


def test_the_bonus_counts_towards_the_win():
    sheet = ((None, 6, 9, 12, 15, 18, *[0] * 7),)
    turn = Turn(sheet, (1, 1, 2, 3, 4), 1, (one_game(97),))
    assert win_chances(turn, choose(turn, "perfect")).played == pytest.approx(1 - (5 / 6) ** 3)
