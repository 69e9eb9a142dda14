import json
import re
import time
from statistics import mean

import pytest

from benchmarks.yes_keys import keys_a_turn
from tests.support import DOWN, F3, LEFT, RIGHT, UP, screen_of, yes_turn
from thsdos.engine.match import played_out
from thsdos.games.yes.match import computer_alone
from thsdos.games.yes.picking import usual_space
from thsdos.games.yes.rules import Position, Score, Type, blank_sheet, score
from thsdos.games.yes.views.modern_screen import _pips
from thsdos.games.yes.wording import verdict
from tools.yes_keys import keys_for

MODERN = ("yes", "--view", "modern")
ONE_GAME = "".join(2 * f" {kind.key}\r" for kind in Type)


def row(program, label):
    return next(line for line in program.lines[8:23] if label in line[:20])[20:].split()


def dice_by_pips(program):
    return tuple(
        sum(line[x : x + 9].count("●") for line in program.lines[2:5]) for x in range(1, 51, 10)
    )


def test_a_whole_game_by_keyboard_from_set_up_to_stat(simulate, disk, run):
    program = simulate(*MODERN, "--seed", 2, size=(80, 24)).expect("Enter Start")
    program.type("Ann" + DOWN + "Bob" + DOWN + "1\r" + ONE_GAME).expect("Bob wins, 70 to 38.")
    assert program.type("v").expect("saved").type("q").exit_status() == 0
    [record] = json.loads(run("thsdos", "stats", "--json").stdout)
    assert record["date"] == time.strftime("%Y-%m-%d")
    assert [(one["name"], one["games"][0]) for one in record["players"]] == [
        ("Ann", 38),
        ("Bob", 70),
    ]


def test_a_whole_game_by_mouse(simulate, disk):
    program = simulate(*MODERN, "--seed", 2, size=(80, 24)).expect("Games")
    games = next(y for y, line in enumerate(program.lines) if "Games" in line)
    program.click(program.lines[games].index("►"), games).expect("   1   ").click_on("Enter Start")
    for turn in range(26):
        program.click_on("Shake (3 left)").expect("(2 left)")
        if not turn:
            program.click(15, 3).expect("2 HELD").click_on("Shake (2").expect("(1 left)")
        program.click_on("Score ").expect_gone("Enter ")
    program.click_on("Save to STAT").expect("saved").click_on("Q Quit")
    assert program.exit_status() == 0 and "Player 2  -" in (disk / "STAT").read_text("utf-8")


def test_a_click_picks_a_space_and_a_second_scores_it(simulate):
    program = simulate(*MODERN, "--games", 6, "--seed", 1988).type(" ").click(32, 11)
    assert "Fours, G3" in program.text and len(program.match.moves) == 1
    assert program.click(32, 11).match.moves[-1] == Score(2, Type.FOURS)


def test_every_free_space_shows_its_score_and_the_totals_are_live(simulate):
    program = simulate(*MODERN, "--games", 2, "--seed", 1988).type(" ")
    assert dice_by_pips(program) == (4, 6, 5, 4, 4) and "2 left" in program.text
    assert row(program, "Fours") == ["+12", "+12", ".", "."]
    assert row(program, "Three of") == ["+23", "+23", ".", "."]
    assert "Score ZERO in" in program.type("l").text
    program.type("u" + RIGHT + "\r")
    assert row(program, "Fours") == [".", "12", ".", "."] and "Player 1: 12" in program.text
    assert row(program, "bonus at 63") == ["0/63", "12/63", "0/63", "0/63"]
    assert program.match.position.player == 1


def test_held_dice_stay_and_a_fourth_shake_is_refused(simulate):
    program = simulate(*MODERN, "--games", 1, "--seed", 1988).type(" 14522 ")
    assert program.text.count("HELD") == 3 and dice_by_pips(program)[3:] == (4, 4)
    assert dice_by_pips(program.type(" "))[::3] == (4, 4)
    assert "No shakes are left" in program.type(" ").text and len(program.match.moves) == 3


def test_arrows_pass_over_used_spaces(simulate):
    program = simulate(*MODERN, "--players", 1, "--games", 2).type(" w\r w\r h\r n")
    assert program.type(DOWN + LEFT).match.picked.kind == Type.THREES
    assert program.match.position.sheet[program.match.picked.game][Type.THREES] is None
    assert program.type(UP + UP).match.picked.kind == Type.FREE_SPACE
    assert "No space is free for twos" in program.type("w").text


@pytest.mark.parametrize("flags", [[], ["--computer", 2]])
def test_u_takes_back_a_score_until_the_next_shake(flags, simulate):
    program = simulate(*MODERN, "--games", 1, *flags).type(" p")
    before = screen_of(program)
    assert screen_of(program.type("\ru")) == before
    program.type("\r ").until(lambda: len(program.match.moves) > 2).type("u")
    assert program.match.position.sheets[0][0][Type.FREE_SPACE]


def test_f3_at_any_key_loses_nothing_and_is_remembered(simulate):
    keys = "sy10010y11111yry2y" + yes_turn("p", 1) + "tyvyAn"
    plain, switching = (simulate("yes", "--seed", 5) for _ in range(2))
    assert "F3 play the computer" in plain.text
    assert screen_of(switching.type((2 * F3).join(keys))) == screen_of(plain.type(keys))
    assert "Player 1's turn" in switching.type(F3).text and "Start" not in switching.text
    assert "Enter Start" in simulate("yes", "--new").text
    assert "TYPE the letter" in simulate("yes", "--new", "--view", "classic").text
    assert "TYPE the letter" in simulate("yes", "--new").type(F3).text
    assert "TYPE the letter" in simulate("yes", "--new").text


def test_set_up_remembers_its_answers_and_flags_skip_it(simulate):
    simulate(*MODERN).type(UP + "3" + DOWN + "Zoë?" + DOWN + LEFT * 2 + UP * 4 + "2\r")
    match = simulate(*MODERN, "--new").type("\r").match
    assert (match.names, match.settings.games) == (["Zoë?", "Computer", "Player 3"], 2)
    assert match.seats[1].level == "perfect"
    flagged = simulate(*MODERN, "--games", 1, "--new")
    assert "Start" not in flagged.text and flagged.match.names == ["Player 1", "Player 2"]


@pytest.mark.parametrize("players", [1, 3, 4])
def test_other_numbers_of_players_go_to_the_history_only(players, simulate, run):
    program = simulate("yes", "--players", players, "--games", 1, "--computer", players)
    assert "holds two players" in program.type(F3).text
    for kind in Type:
        program.type(f" {kind.key}\r" * (players - 1) + "-")
        program.until(lambda: not program.match.computers_level)
    assert "STAT holds two players" in program.type("v").text
    [game] = json.loads(run("thsdos", "history", "--json").stdout)
    assert game["scores"] == [int(total) for total in row(program, "Total")]
    assert len(game["players"]) == players


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--players 3 --view classic", "holds two players"),
        ("--players 1 --computer 2", "no such player"),
        ("--players 2 --names a,b,c", "3 names"),
        ("--players 5", "1 to 4"),
    ],
)
def test_flags_that_do_not_go_together(flags, cause, run):
    result = run("thsdos", "yes", *flags.split())
    assert result.returncode == 2 and cause in result.stderr


def test_four_players_of_six_games_see_their_own_and_the_others_sums(simulate):
    program = simulate("yes", "--players", 4, "--seed", 1988).type(" p\r ")
    assert row(program, "Free space") == [
        "23",
        *[f"+{score(Type.FREE_SPACE, program.match.position.dice)}"] * 6,
        *[".", "."],
    ]


def test_the_computers_own_moves_take_at_most_ten_keys_a_turn(simulate):
    model = played_out(computer_alone(2, 1))
    program = simulate(*MODERN, "--players", 1, "--games", 2, "--seed", 1)
    for move in model.moves:
        program.type("".join(keys_for(program.match, move)))
    assert program.match.log == model.log and re.search(r"Player 1 scores \d+", program.text)
    assert mean(keys_a_turn(6, seed) for seed in range(3)) <= 10


def test_a_zero_is_not_picked_for_the_player_while_points_are_to_be_had():
    position = Position(0, (blank_sheet(1),), dice=(3, 6, 2, 4, 4), shakes=1)
    assert score(usual_space(position).kind, position.dice) > 0


@pytest.mark.parametrize("side", range(6, 65))
def test_no_two_pips_touch(side):
    size, (first, middle, last) = _pips(side)
    assert first >= 0 and first + size < middle and middle + size < last <= side - size


def test_keys_that_cannot_apply_change_nothing(simulate):
    program = simulate(*MODERN, "--names", "Ann,Bob", "--seed", 1988)
    assert not program.type("1y\r").match.log
    log = list(program.type("   ").match.log)
    assert program.type("1").bells == 1 and program.type("!").match.log == log
    assert not any(program.match.held)


@pytest.mark.parametrize("scores, named", [([70, 38], ["Ann"]), ([5, 9, 9], ["Bob", "Cy"])])
def test_the_verdict_names_everyone_with_the_best_score(scores, named):
    names = ["Ann", "Bob", "Cy"][: len(scores)]
    assert [name for name in names if name in verdict(names, scores)] == named


def test_a_narrow_window_shows_the_verdict(simulate):
    program = simulate(*MODERN, "--names", "Ann,Bob", "--games", 1, "--seed", 2, size=(40, 24))
    assert "70 to 38" in program.type(ONE_GAME).text
