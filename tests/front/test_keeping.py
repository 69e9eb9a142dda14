"""What play leaves in the history, and what a restart leaves for --resume."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support import WHOLE_DEAL, screen_of, yes_game, yes_turn
from thsdos.engine.history.store import History
from thsdos.engine.saves import Saves

A_WIN = "1\r8\r2\r9\r3\r10\r4\r"


@pytest.fixture
def games(run):
    return lambda: json.loads(run("thsdos", "history", "--json").stdout)


def test_a_kill_as_soon_as_the_win_is_shown_loses_nothing(play, games):
    play("four", "--seed", 3, "--names", "Ann,Bob").type(A_WIN).expect("WINS").kill()
    [game] = games()
    assert (game["game"], game["seed"], game["moves"]) == ("four", 3, list("1122334"))
    assert (game["players"], game["scores"]) == (["Ann", "Bob"], [1, 0])
    assert not play("four").asks


def test_a_kill_between_the_history_and_the_save_doubles_nothing(simulate, games, monkeypatch):
    program = simulate("four").type(A_WIN[:-1])
    with monkeypatch.context() as killed:
        killed.setattr(Saves, "record", lambda *_: None)
        program.type("\r").expect("WINS").kill()
    simulate("four").answer("y\r").expect("WINS").kill()
    assert len(games()) == 1


def test_a_win_that_is_taken_back_and_played_otherwise_is_one_game(simulate, games):
    simulate("four").type(A_WIN + "u\r7\r4\r6\r11\r").expect("PLAYER 2 WINS").kill()
    assert [game["scores"] for game in games()] == [[0, 1]]


def test_a_damaged_history_costs_one_warning_and_no_game(simulate, games):
    path = History(print).path
    path.parent.mkdir(parents=True)
    path.write_bytes(b"precious" * 100)
    program = simulate("four").type(A_WIN)
    program.loop.keeper.filing.wait(30)
    program.type("4").expect("the history").type("444\r" + A_WIN).kill()
    assert (
        program.loop.session.status.unseen_warnings == [] and path.read_bytes() == b"precious" * 100
    )
    path.unlink()
    assert len(games()) == 2


def test_a_locked_history_does_not_hold_up_the_keys(simulate, games):
    simulate("four").type(A_WIN).kill()
    with closing(sqlite3.connect(History(print).path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        program = simulate("four").type(A_WIN).expect("WINS").type("4444\r4\r")
        assert program.match.log == ["4"] and not program.loop.keeper.filing.wait(0)
    program.kill()
    assert len(games()) == 2


@pytest.mark.parametrize(
    ("game", "keys", "restart"),
    [
        ("yes", yes_turn("p", 1), "zy"),
        ("four", "4\r", "4444\r"),
        ("robin", "nnn", "sy"),
        ("poker", " 11", "ny"),
        ("sticks", "1", "n"),
    ],
)
def test_a_restart_keeps_the_game_for_resume_only(game, keys, restart, simulate):
    program = simulate(game).type(keys)
    before = screen_of(program)
    assert f"kept: {game} --resume" in program.type(restart).text
    program.kill()
    assert not simulate(game).asks
    assert screen_of(simulate(game, "--resume").type("1")) == before


@pytest.mark.parametrize(
    ("game", "keys", "restart"), [("yes", "sy", "11111ypy1yzy"), ("robin", "n" * 77, "sy")]
)
def test_after_a_restart_the_seed_shown_gives_the_new_game(game, keys, restart, simulate):
    program = simulate(game, "--seed", 1).type(keys + restart)
    seed = program.type("?").text.split("Seed: ")[1].split()[0]
    assert seed != "1"
    again = simulate(game, "--seed", seed).type(keys[:9])
    assert screen_of(program.type("x" + keys[:9])) == screen_of(again)


def test_a_deal_that_is_over_is_not_offered_again(simulate):
    simulate("poker").type(WHOLE_DEAL + " Ann\r n").kill()
    program = simulate("poker", "--resume")
    assert not (program.loop.session.windows or program.match.log)


def test_a_kill_after_the_top_ten_is_written_does_not_enter_the_deal_twice(
    simulate, disk, games, monkeypatch
):
    program = simulate("poker").type(WHOLE_DEAL + " Ann")
    with monkeypatch.context() as killed:
        killed.setattr(Saves, "record", lambda *_: None)
        program.type("\r").kill()
    simulate("poker").answer("y\r").kill()
    assert (disk / "poker.sco").read_text("utf-8").count("Ann") == 1
    assert [game["players"] for game in games()] == [["Ann"]]


def test_each_game_of_a_sheet_reaches_the_history_as_it_is_finished(simulate, games):
    program = simulate("yes").type(yes_game(2) + yes_turn("p", 1))
    totals = [by_game[1] for by_game in program.match.position.totals]
    assert [game["scores"] for game in games()] == [totals]
    assert "not yet in STAT: game 2." in program.type("q").text
    assert "not yet in STAT" not in program.type("nvyAnn\rBob\r\ryq").text
    assert [game["players"] for game in games()] == [["Ann", "Bob"]]


def test_stats_leaves_out_a_game_that_v_saved_unfinished(simulate, run):
    program = simulate("yes").type(yes_game(1) + 2 * yes_turn("p", 2) + "v")
    assert "Unfinished, so STATS will leave it out: game 2." in program.text
    program.type("yAnn \rBob\rtoday\ry").expect("saved in STAT, game 2 unfinished.").kill()
    book = run("thsdos", "stats").stdout
    assert [line.split()[1] for line in book.splitlines()[1:3]] == ["1", "1"]
    assert "1 unfinished game" in book


def test_v_asks_before_adding_to_a_file_that_holds_no_scores(simulate, disk):
    (disk / "stat").write_text(script := "#!/bin/sh\nexec /usr/bin/stat -L $1\n", "utf-8")
    program = simulate("yes").type("vy\r\r\ry").expect("does not look like a file of scores")
    assert "Not saved" in program.type("n").text and (disk / "stat").read_text("utf-8") == script
    assert "saved in stat" in program.type("vy\r\r\ryy").text
