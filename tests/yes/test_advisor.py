import json
from statistics import mean

import numpy as np
import pytest

from tests.support import F2, saved_match, screen_of, settled, yes_turn
from thsdos.engine.match import played_out
from thsdos.games.yes.computer import one_game
from thsdos.games.yes.computer.advisor import chosen_move
from thsdos.games.yes.computer.odds import ROLLS
from thsdos.games.yes.match import LEVELS, computer_alone
from thsdos.games.yes.rules import Position, Score, Shake, Type, blank_sheet
from tools.solve_yes import checked_table


def test_the_table_holds_the_known_value():
    assert one_game.table()[-1, 0] == pytest.approx(245.9047, abs=0.003)


@pytest.mark.slow
def test_the_shipped_table_is_what_the_solver_builds():
    with np.load(one_game.TABLE) as shipped:
        assert np.abs(checked_table().astype(int) - shipped["values"]).max() <= 1


def move(dice, shakes, games=1):
    return chosen_move(Position(0, (blank_sheet(games),), dice=dice, shakes=shakes), "perfect")


def totals(seed, level="perfect"):
    return played_out(computer_alone(6, seed, level)).position.totals[0]


def test_it_keeps_what_any_player_would():
    assert move((6, 6, 2, 6, 6), 1) == Shake((6, 6, 0, 6, 6))
    assert move((5, 2, 3, 4, 1), 2) == Score(0, Type.LARGE_STRAIGHT)
    assert move((3,) * 5, 3) == Score(0, Type.YES)


def test_among_games_that_stand_alike_it_takes_the_first():
    assert {move(roll, 3, games=6).game for roll in ROLLS} == {0}


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    means = [mean(sum(totals(seed, level)) for seed in range(8)) for level in LEVELS]
    assert means[0] < means[1] < means[2] and means[2] > 6 * 265


@pytest.mark.parametrize("level", LEVELS)
def test_the_level_that_was_asked_for_is_the_one_that_plays(level, simulate):
    program = simulate("yes", "--computer", 2, "--level", level, "--games", 1, "--seed", 2)
    match = program.type("".join(yes_turn(kind.key, 1) for kind in Type) + " ").match
    program.until(lambda: match.position.over)
    choices = [
        (position, played)
        for position, played in zip(match.positions, match.moves, strict=False)
        if position.player == 1 and position.shakes
    ]
    agreeing = [
        other
        for other in LEVELS
        if all(chosen_move(position, other) == played for position, played in choices)
    ]
    assert agreeing == [level]


def test_a_hint_does_not_count_a_zero_as_made(simulate):
    turns = "".join(2 * yes_turn(kind, 1) for kind in "nwhuixrkfmlp")
    program = simulate("yes", "--games", 1, "--seed", 1).type(turns + "sy\t").expect("Hint: ")
    assert "2.9% to make YES" in program.text


def test_autoplay_needs_no_terminal_and_counts_seeds_up(run_process):
    lines = [
        json.loads(line)
        for line in run_process("yes", "--autoplay", 2, "--seed", 9).stdout.splitlines()
    ]
    assert lines == [{"seed": seed, "games": totals(seed)} for seed in (9, 10)]
    short = json.loads(run_process("yes", "--autoplay=1", "--games", 2).stdout)["games"]
    assert len(short) == 6 and all(short[:2]) and short[2:] == [0] * 4


def test_a_hint_changes_nothing_in_the_game(simulate):
    hinted, plain = (simulate("yes", "--seed", 1988).type("sy") for _ in range(2))
    hinted.type(F2).expect("Hint: keep the 4 4 4 (type 10011)").type("10011y10011y\t").expect(
        "game 1"
    )
    assert screen_of(hinted) == screen_of(plain.type("10011y10011y"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_whole_game_against_the_computer(level, simulate, disk):
    program = simulate("yes", "--computer", 2, "--level", level, "--games", 1)
    program.type("".join(yes_turn(kind.key, 1) for kind in Type) + "ty").expect("Set: ")
    program.type("vyAnn\r\r\ry").expect("saved")
    assert "Computer  -" in (disk / "STAT").read_text("utf-8")


def test_the_computer_shows_its_turn_and_survives_resume(simulate, home):
    unbroken = simulate(
        "yes", "--computer", 1, "--seed", 3, env={"XDG_STATE_HOME": str(home / "other")}
    )
    unbroken.type(" ").expect("The computer scores")
    program = simulate("yes", "--computer", 1, "--seed", 3).expect("Keep DICE")
    program.type("?").expect("THE GAME").kill()
    assert saved_match(home).position.shakes and saved_match(home).position.turn == 1
    resumed = simulate("yes").answer("y ").expect("The computer scores")
    assert screen_of(resumed) == screen_of(unbroken)


@pytest.mark.posix("a terminal that shows what C writes")
@pytest.mark.parametrize("game", ["yes", "four", "poker"])
def test_nothing_heavy_loads_until_it_is_asked_for(game, play):
    program = settled(play(game, env={"PYTHONPROFILEIMPORTTIME": "1"}).type("sy 11"))
    assert b"blessed" in program.output
    assert not any(
        name in program.output
        for name in (b"numpy", b"advisor", b"bitbully", b"sqlite3", b"charset_normalizer")
    )
