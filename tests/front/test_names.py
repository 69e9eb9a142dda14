"""No two players at a table have one name, since the history would count them as one."""

import pytest

from tests.history_support import game, history, warnings  # noqa: F401
from tests.support import DOWN
from thsdos.engine.history.search import Search
from thsdos.games import catalogue
from thsdos.games.yes.score_book import score_book
from thsdos.games.yes.stat_reader import Record


@pytest.mark.parametrize(
    "flags",
    [
        ["four", "--names", "Ann,ann"],
        ["mfour", "--names", "Zoë, ZOE\u0308"],
        ["four", "--names", "player 2,"],
        ["four", "--names", "computer", "--computer", "2"],
        ["yes", "--names", "Ann  Lee,Bob,Ａnn Lee"],
    ],
)
def test_the_same_name_twice_is_refused(flags, as_user, capsys):
    assert catalogue.play(flags[0], [*flags[1:], "--view", "lines"]) == 2
    assert "have the same name" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["yes", "four"])
def test_the_set_up_screen_waits_for_another_name(name, simulate):
    program = simulate(name, "--view", "modern").type(f"Ann{DOWN}ann\r")
    program.expect("Players 1 and 2 have the same name").expect("Enter Start")
    assert program.type("e\r").match.names == ["Ann", "anne"]


def test_a_game_already_filed_under_one_name_counts_once_for_each(history):  # noqa: F811
    history.post(game(players=["Ann", "ann"]))
    [records] = Search(history).records().values()
    assert {str(one.player): (one.played, one.won) for one in records.careers.values()} == {
        "Ann": (1, 1),
        "ann (2)": (1, 0),
    }


def test_so_does_one_in_stat():
    record = Record(1, "today", ("Ann", "ann"), ([200, *[0] * 5], [100, *[0] * 5]))
    rows = [line.split() for line in score_book([record])]
    assert rows[1][:3] == ["Ann", "1", "1"] and rows[2][:4] == ["ann", "(2)", "1", "0"]


@pytest.mark.parametrize(
    "typed, name", [("Bob B.", "Bob B."), ("Bob.", "Bob"), ("Bob, 3 games.", "Bob")]
)
def test_a_full_stop_after_an_initial_is_kept(typed, name, lines):
    assert lines("four", typed=[f"players Ann, {typed}", "4"])[-1] == f"{name} to move."
