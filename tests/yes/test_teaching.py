import random
import re
from dataclasses import replace
from functools import cache

import pytest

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


def check_aim(turn, chance, tries):
    line = hint(turn, True)
    if all(typed(line)):
        assert "%" not in line.split(". ")[0]
        return
    stated, least, label = re.search(
        r"([\d.]+)% (?:to make|for (\d+)\+ in) (.*?)[;.]", line
    ).groups()
    endings = [followed(turn, chance) for _ in range(tries)]
    made = [
        space.kind == BY_LABEL[label] and points >= int(least or 1) for space, points in endings
    ]
    assert_agrees(stated, made)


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


@pytest.mark.parametrize(
    ("positions", "tries"), [(12, 300), pytest.param(50, 2000, marks=pytest.mark.slow)]
)
def test_the_chance_of_making_a_type_is_what_following_the_hints_gives(positions, tries):
    chance = random.Random(positions)
    for n in range(positions):
        check_aim(any_turn(chance, 1 + n % 2), chance, tries)


@pytest.mark.parametrize("kind", Type)
def test_the_chance_of_making_the_last_type_is_true(kind):
    chance = random.Random(int(kind))
    check_aim(Turn(one_game(0, kind), (1, 2, 2, 4, 6), 1), chance, 300)


@pytest.mark.parametrize(
    ("positions", "tries"), [(4, 150), pytest.param(8, 500, marks=pytest.mark.slow)]
)
def test_the_chances_of_winning_are_what_following_the_hints_gives(positions, tries):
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
        check_aim(turn, chance, tries)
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
        "Hint: keep the 4 6 6 (type 11100): 72% for 22+ in FREE SPACE; 6 6 costs 0.5."
    )
    assert hint(turn, False).startswith("Hint: keep two 6s and a 4: 72% for 22+ in free ")


def test_a_space_costs_what_the_values_say():
    chance = random.Random(3)
    for _ in range(60):
        turn = any_turn(chance, 0)
        values, best = Values(turn.sheet), {}
        for space in open_spaces(turn.sheet):
            best[space.kind] = max(best.get(space.kind, 0), values.worth(turn.dice, 0, space))
        if stated := re.search(r"; (\w) costs ([\d.]+\d)", hint(turn, True)):
            first, second, *_ = sorted(best.values(), reverse=True)
            assert best[BY_KEY[stated[1]]] == pytest.approx(second)
            assert float(stated[2]) == pytest.approx(first - second, abs=0.051)
        else:
            assert len(best) == 1 or re.search("as good|under 0.1", hint(turn, True))


@pytest.mark.parametrize(
    ("column", "dice", "words"),
    [
        ((3, 6, 9, 12, 15, *[None] * 8), (6, 6, 6, 1, 2), "18 for sixes: earns the bonus"),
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


def test_hints_are_short_and_advise_what_the_computer_would_play():
    chance = random.Random(5)
    for n in range(300):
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
