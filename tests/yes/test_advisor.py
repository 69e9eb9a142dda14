import json
import random
from statistics import mean

import numpy as np
import pytest

from tests.support import F2, saved_state, screen_of, settled, yes_turn
from thsdos.games.yes.computer import one_game
from thsdos.games.yes.computer.advisor import LEVELS, Advisor, play_sheet
from thsdos.games.yes.computer.hints import hint
from thsdos.games.yes.computer.odds import ROLLS
from thsdos.games.yes.rules import Type, blank_sheet
from thsdos.games.yes.state import State, Step
from thsdos.pc.chance import Chance
from tools.solve_yes import checked_table


def test_the_table_holds_the_known_value():
    assert one_game.table()[-1, 0] == pytest.approx(245.9047, abs=0.003)


@pytest.mark.slow
def test_the_shipped_table_is_what_the_solver_builds():
    with np.load(one_game.TABLE) as shipped:
        assert np.abs(checked_table().astype(int) - shipped["values"]).max() <= 1


def test_it_keeps_what_any_player_would():
    advisor = Advisor(blank_sheet(1))
    assert advisor.marks([6, 6, 2, 6, 6], 2) == "11011"
    assert advisor.marks([5, 2, 3, 4, 1], 1) == "11111"
    assert advisor.space([3] * 5) == (0, Type.YES)


def test_among_games_that_stand_alike_it_takes_the_first():
    advisor = Advisor(blank_sheet(6))
    assert {advisor.space(list(roll))[0] for roll in ROLLS} == {0}


def test_each_level_beats_the_one_below():
    means = [
        mean(sum(play_sheet(seed, 6, level)) for seed in range(8)) for level in LEVELS.values()
    ]
    assert means[0] < means[1] < means[2] and means[2] > 6 * 265


def test_autoplay_needs_no_terminal_and_counts_seeds_up(run):
    lines = [
        json.loads(line) for line in run("yes", "--autoplay", 2, "--seed", 9).stdout.splitlines()
    ]
    assert lines == [{"seed": seed, "games": play_sheet(seed, 6, Advisor)} for seed in (9, 10)]
    short = json.loads(run("yes", "--autoplay=1", "--games", 2).stdout)["games"]
    assert len(short) == 6 and all(short[:2]) and short[2:] == [0] * 4


def test_hints_fit_a_line_on_any_sheet():
    chance = random.Random(5)
    for _ in range(150):
        used = chance.random()
        sheet = [
            [0 if chance.random() < used else None for _ in Type]
            for _ in range(chance.randint(1, 6))
        ]
        sheet[0][chance.choice(list(Type))] = None
        state = State(1, Chance(1), [sheet, sheet], shakes=chance.randint(1, 2))
        state.dice, state.kind = chance.choices(range(1, 7), k=5), chance.choice(list(Type))
        for state.step in (Step.KEEP, Step.TYPE, Step.GAME):
            line = hint(state)
            assert line.startswith("Hint: ") and len(line) <= 80 and "inf" not in line


def test_a_hint_changes_nothing_in_the_game(play):
    hinted, plain = (play("yes", "--seed", 1988).type("sy") for _ in range(2))
    hinted.type(F2).expect("Hint: keep the 4 4 4 (type 10011)").type("10011y10011y\t").expect(
        "in the long run"
    )
    assert screen_of(hinted) == screen_of(plain.type("10011y10011y"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_whole_game_against_the_computer(level, play, disk):
    program = play("yes", "--computer", 2, "--level", level, "--games", 1)
    program.type("".join(yes_turn(kind.key, 1) for kind in Type) + "ty").expect("Set: ")
    program.type("vyAnn\r\r\ry").expect("saved")
    assert "Computer  -" in (disk / "STAT").read_text()


def test_the_computer_shows_its_turn_and_survives_resume(play, home):
    unbroken = play(
        "yes", "--computer", 1, "--seed", 3, env={"XDG_STATE_HOME": str(home / "other")}
    )
    unbroken.type(" ").expect("The computer scores")
    program = play("yes", "--computer", 1, "--seed", 3).expect("Keep DICE")
    program.type("?").expect("THE GAME").kill()
    assert saved_state(home).turns_played == 0
    resumed = play("yes").expect("Resume").type("y ").expect("The computer scores")
    assert screen_of(resumed) == screen_of(unbroken)


@pytest.mark.parametrize("game", ["yes", "four", "poker"])
def test_nothing_heavy_loads_until_it_is_asked_for(game, play):
    program = settled(play(game, env={"PYTHONPROFILEIMPORTTIME": "1"}).type("sy 11"))
    assert b"blessed" in program.output
    assert not any(
        name in program.output for name in (b"numpy", b"advisor", b"bitbully", b"asyncio")
    )
