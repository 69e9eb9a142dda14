import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, compress, product

import pytest

from tests.support import slow_but
from tests.yes.positions import any_turn, close_finish, one_game, thrown, written
from thsdos.games.yes.computer.advisor import choose
from thsdos.games.yes.computer.reasons import percent
from thsdos.games.yes.computer.teaching import game_hint, hint
from thsdos.games.yes.computer.turn import Space, Turn, open_spaces
from thsdos.games.yes.computer.values import Values
from thsdos.games.yes.rules import Type, game_total, score
from thsdos.pc.chance import Chance

BLANK = ((None,) * len(Type),)
BY_KEY = {kind.key: kind for kind in Type}
BY_LABEL = {kind.label: kind for kind in Type}
cached_hint = cache(hint)


def typed(line):
    return tuple(mark == "1" for mark in re.search(r"\(type (\d{5})\)", line)[1])


def followed(turn, chance, keep=None):
    """Do as the words of each hint say. Give the space used and the points written."""
    while turn.shakes_left:
        keep = keep or typed(cached_hint(turn, True))
        left = 0 if all(keep) else turn.shakes_left - 1
        dice = thrown(chance, turn.dice, keep)
        turn, keep = (
            Turn(turn.sheet, dice if left else tuple(sorted(dice)), left, turn.rivals),
            None,
        )
    key, game = re.match(r"Hint: (\w) \(.*\), game (\d)", cached_hint(turn, True)).groups()
    return Space(int(game) - 1, BY_KEY[key]), score(BY_KEY[key], turn.dice)


def share_won(turn, chance, keep=None):
    """Everyone who has a turn left follows the hints."""
    sheets = [written(turn.sheet, *followed(turn, chance, keep)), *turn.rivals]
    for player, sheet in enumerate(sheets):
        if open_spaces(sheet):
            others = (*sheets[:player], *sheets[player + 1 :])
            theirs = Turn(sheet, tuple(sorted(thrown(chance))), 2, others)
            sheets[player] = written(sheet, *followed(theirs, chance))
    totals = [sum(map(game_total, sheet)) for sheet in sheets]
    return (totals[0] == max(totals)) / totals.count(max(totals))


def assert_agrees(stated, results):
    """To within the rounding of the figure, and four standard errors."""
    chance, rounding = float(stated) / 100, 0.0005 if "." in stated else 0.005
    allowed = rounding + 4 * (chance * (1 - chance) / len(results)) ** 0.5
    assert abs(sum(results) / len(results) - chance) <= (allowed if 0 < chance < 1 else 0)


@cache
def going_for(goal, held, shakes):
    """The chance of `goal`, a type and its fewest points, by trying every roll and every keep."""
    if not shakes or len(held) == 5:
        return score(goal[0], held) >= goal[1]
    rolls = Counter(tuple(sorted(held + new)) for new in product(range(1, 7), repeat=5 - len(held)))
    sizes = range(6) if shakes > 1 else [5]
    return (
        sum(
            ways
            * max(
                going_for(goal, keep, shakes - 1) for n in sizes for keep in combinations(roll, n)
            )
            for roll, ways in rolls.items()
        )
        / rolls.total()
    )


MANY = {"a": 1, "a second": 2, "a third": 3, "a fourth": 4, "a fifth": 5}
MANY |= {"two": 2, "three": 3, "four": 4, "five": 5}


def check_aim(turn):
    line = hint(turn, True)
    if all(typed(line)):
        assert "%" not in line.split(". ")[0]
        return
    stated, words = re.search(r"([\d.]+%) (?:to make|for) (.*?)[;.]", line).groups()
    if top := re.fullmatch(r"(\D+) (\d)s?", words):
        goal = Type(int(top[2]) - 1), MANY[top[1]] * int(top[2])
    else:
        least, _, label = words.rpartition(" or more in ")
        goal = BY_LABEL[label], int(least or 1)
    held = tuple(sorted(compress(turn.dice, typed(line))))
    assert percent(going_for(goal, held, turn.shakes_left)).endswith(stated)


def test_the_chance_of_a_third_2_is_the_one_that_a_player_means():
    turn = Turn(one_game(0, Type.TWOS), (2, 2, 1, 5, 6), 2)
    assert hint(turn, False).startswith(f"Hint: keep two 2s: {1 - (5 / 6) ** 6:.0%} for a third 2")


def test_it_says_when_the_bonus_decides():
    assert "bonus decides it" in hint(Turn(BLANK, (6, 6, 1, 6, 6), 0), False)
    assert "bonus" not in hint(Turn(BLANK, (2, 3, 4, 5, 6), 0), False)
    needs_sixes = (3, 6, 9, 12, 15, None, 20, 20, 25, None, 40, 0, 20)
    assert "bonus decides it" in hint(Turn((needs_sixes,), (6, 6, 3, 4, 5), 2), False)
    out_of_reach = (0, 0, 0, 0, 0, *needs_sixes[5:])
    assert "bonus" not in hint(Turn((out_of_reach,), (6, 6, 3, 4, 5), 2), False)


def test_a_zero_is_not_a_type_made():
    """The last round of `yes --games 1 --seed 1`, if both stand on every first shake."""
    chance, sheets = Chance(1), [BLANK, BLANK]

    def shaken():
        return tuple(chance.below(6) + 1 for _ in range(5))

    for key in "NWHUIXRKFMLP":
        space = Space(0, BY_KEY[key])
        sheets = [written(sheet, space, score(space.kind, shaken())) for sheet in sheets]
    turn = Turn(sheets[0], shaken(), 2, (sheets[1],))
    for asked in (turn, replace(turn, rivals=())):
        assert all("2.9% to make YES" in hint(asked, marks) for marks in (True, False))


@pytest.mark.parametrize("positions", [12, pytest.param(150, marks=pytest.mark.slow)])
def test_the_chance_of_a_goal_is_that_of_going_all_out_for_it(positions):
    chance = random.Random(positions)
    for n in range(positions):
        check_aim(any_turn(chance, 1 + n % 2))


@pytest.mark.parametrize("kind", Type)
def test_the_chance_of_making_the_last_type_is_true(kind):
    check_aim(Turn(one_game(0, kind), (1, 2, 2, 4, 6), 1))


@pytest.mark.slow
def test_the_chances_of_winning_are_what_following_the_hints_gives():
    positions, tries = 8, 500
    chance = random.Random(positions)
    while positions:
        rivals = ((1, 0), (0, 1), (1, 1), (2, 0))[positions % 4]
        turn = close_finish(chance, chance.randint(1, 2), *rivals)
        line = hint(turn, True)
        stated = re.search(
            r"win: ([\d.]+)%.*; (?:keeping )?([\d ]+|none|stopping) gives ([\d.]+)%", line
        )
        if not stated:
            continue
        positions -= 1
        held = stated[2].split()
        keep = tuple(
            held == ["stopping"] or turn.dice[:n].count(die) < held.count(str(die))
            for n, die in enumerate(turn.dice)
        )
        check_aim(turn)
        assert_agrees(stated[1], [share_won(turn, chance) for _ in range(tries)])
        assert_agrees(stated[3], [share_won(turn, chance, keep) for _ in range(tries)])


def test_a_last_turn_is_played_for_the_win_and_says_so():
    turn = Turn(one_game(100, Type.FREE_SPACE), (6, 6, 6, 5, 5), 1, (one_game(129),))
    assert typed(hint(turn, True)) == (True, True, True, True, False)
    assert "Playing for the win: 8.3% (a tie is half)" in hint(turn, False)
    assert "out of reach" in hint(replace(turn, rivals=(one_game(131),)), False)
    for rival, ending in ((127, " 100% to win."), (128, " 50% to win (a tie is half).")):
        assert hint(Turn(turn.sheet, turn.dice, 0, (one_game(rival),)), False).endswith(ending)


def test_the_runner_up_and_its_cost():
    """A die shaken once averages 3.5, so the 4 is worth half a point more."""
    turn = Turn(one_game(0, Type.FREE_SPACE), (6, 6, 4, 1, 1), 1)
    assert hint(turn, True) == (
        "Hint: keep the 4 6 6 (type 11100): 72% for 22 or more in FREE SPACE; "
        "keeping only 6 6 averages 0.5 points less."
    )
    assert hint(turn, False).startswith("Hint: keep two 6s and a 4: 72% for 22 or more in free ")


def test_a_space_costs_what_the_values_say():
    chance = random.Random(3)
    for _ in range(60):
        turn = any_turn(chance, 0)
        values, best = Values(turn.sheet), {}
        for space in open_spaces(turn.sheet):
            best[space.kind] = max(best.get(space.kind, 0), values.worth(turn.dice, 0, space))
        if stated := re.search(r"; (\w) averages ([\d.]+\d)", hint(turn, True)):
            first, second, *_ = sorted(best.values(), reverse=True)
            assert best[BY_KEY[stated[1]]] == pytest.approx(second)
            assert float(stated[2]) == pytest.approx(first - second, abs=0.051)
        else:
            assert len(best) == 1 or re.search("as good", hint(turn, True))


@pytest.mark.parametrize(
    ("column", "dice", "words"),
    [
        ((3, 6, 9, 12, 15, *[None] * 8), (6, 6, 6, 1, 2), "18 for sixes: earns the 35-point bonus"),
        (BLANK[0], (4, 4, 4, 1, 2), "12 for fours: helps the bonus"),
        (BLANK[0], (2, 3, 4, 5, 6), "40 for large straight: the most points"),
        (BLANK[0], (1, 1, 2, 4, 6), "2 for ones: saves free space for later"),
        ((*[0] * 10, None, None, 0), (1, 1, 2, 4, 6), "0 for YES: the cheapest zero"),
    ],
)
def test_a_space_comes_with_its_reason(column, dice, words):
    assert words in hint(Turn((column,), dice, 0), False)


def test_which_game():
    nearly = (3, 6, 9, 12, 15, *[None] * 6, 0, None)
    turn = Turn(((*BLANK[0][:11], 0, None), nearly), (6, 6, 6, 1, 2), 0)
    assert game_hint(turn, Type.SIXES).startswith("Hint: game 2: it earns the bonus; game 1 ")
    assert game_hint(turn, Type.ONES) == "Hint: game 1: the only one with that space free."
    assert "any would do" in game_hint(turn, Type.FULL_HOUSE)
    assert "used in every game" in game_hint(turn, Type.YES)


@pytest.mark.parametrize("turns", slow_but([48, 300], 48))
def test_hints_are_short_and_advise_what_the_computer_would_play(turns):
    chance = random.Random(5)
    for n in range(turns):
        last = n % 4 == 0
        turn = close_finish(chance, n % 3, 1, n % 8 // 4, 2) if last else any_turn(chance, n % 3)
        marked, plain = hint(turn, True), hint(turn, False)
        for line in (marked, plain, game_hint(turn, chance.choice(list(Type)))):
            assert line.startswith("Hint: ") and len(line) <= 150
            assert not re.search(r"inf|nan|-\d", line)
        assert "(type" not in plain and "'s" not in plain
        choice = choose(turn, "perfect")
        if turn.shakes_left:
            assert typed(marked) == ((True,) * 5 if isinstance(choice, Space) else choice)
        else:
            assert followed(turn, chance)[0] == choice


def test_rounding_never_makes_a_chance_certain_or_impossible():
    chances = (0, 0.0002, 0.029, 0.5, 0.996, 0.9999, 1)
    assert list(map(percent, chances)) == [
        *("0%", "under 0.1%", "2.9%", "50%", "99.6%", "over 99.9%", "100%")
    ]
