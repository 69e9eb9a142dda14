"""TODAY: the table of a day."""

import json
import re
from datetime import timedelta

import pytest

from tests.daily.days import CHRISTMAS, solution, whole_game, wrong_column
from tests.history_support import filed
from thsdos.shell.prompt import run_shell

EVE = CHRISTMAS - timedelta(1)


@pytest.fixture
def table(as_user, capsys):
    def asked(*words):
        assert run_shell(["today", *map(str, words)]) == 0
        return capsys.readouterr().out

    return asked


@pytest.fixture
def family(lines, today):
    today(EVE)
    for name in ("Ann", "Cy"):
        lines("four", "--daily", "--names", name, typed=solution(EVE))
    today(CHRISTMAS)
    second_try = [wrong_column(CHRISTMAS), "again", *solution(CHRISTMAS)]
    lines("four", "--daily", "--names", "Ann", typed=second_try)
    lines("four", "--daily", "--names", "Bob", typed=solution(CHRISTMAS))
    lines("four", "--daily", EVE, "--names", "Bob", typed=solution(EVE))


def test_fewest_tries_come_first_and_a_streak_at_stake_is_named(family, table):
    assert table().splitlines()[-5:] == [
        "FOUR: par is 1 try. To play: four --daily",
        "  PLAYER                   TRIES  DAYS IN A ROW",
        "  Bob                          1              1",
        "  Ann                          2              2",
        "  Still to play, with a streak to keep: Cy (1 day).",
    ]


def test_an_earlier_day_by_ear(family, table):
    assert table(EVE, "--view", "lines").splitlines()[-4:] == [
        "FOUR: par is 1 try. To play: four --daily 2026-12-24",
        "Ann: tries 1, days in a row 1.",
        "Cy: tries 1, days in a row 1.",
        "Bob: tries 1, days in a row 0, late.",
    ]


def test_json_has_each_result_with_most_points_first(lines, table):
    assert json.loads(table("--json")) == []
    typed = whole_game("yes")
    lines("yes", "--daily", "--names", "Ann", typed=typed)
    lines("yes", "--daily", "--names", "Bob", typed=["shake", *typed[:0:-1]])
    lines("poker", "--daily", "--names", "Ann", typed=whole_game("poker"))
    scores = [(entry.game, entry.players[0], entry.scores[0]) for entry in filed()]
    results = [(one["game"], one["player"], one["score"]) for one in json.loads(table("--json"))]
    assert results == sorted(scores, key=lambda one: (one[0], -one[2])) and len(results) == 3


def test_pokers_par_is_what_the_computer_scores_on_that_seed(table, run):
    score = json.loads(run("poker", "--autoplay", "1", "--seed", "20261225").stdout)["score"]
    assert f"POKER: par is {score} points." in table()


def test_the_par_of_yes_is_made_by_taking_every_hint(table, simulate):
    program = simulate("yes", "--daily", "--names", "Ann").type(" \ty")
    while not (match := program.match).position.over:
        if not match.position.shakes:
            program.type(" ")
        program.type("\t").expect("Hint:")
        program.type(" " if re.search("Hint: (keep|shake)", program.text) else "\r")
    assert f"YES: par is {match.position.totals[0][0]} points." in table()


def test_a_day_to_come_is_refused(run):
    finished = run("thsdos", "today", "9999-01-01")
    assert finished.returncode == 1 and "has not come yet" in finished.stderr
