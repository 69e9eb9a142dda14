"""From a plain command to a game against the computer, by what the screen says."""

import re

import pytest

from tests.support import ESC, F2, F3, GAMES, SOME_MOVES
from tools.driving import command

SMALL = (80, 24)


def is_me_against_the_computer(match):
    games = match.settings.games if match.game == "yes" else match.series.games
    return [bool(seat.level) for seat in match.seats] == [False, True] and games == 1


@pytest.mark.parametrize("game", ["yes", "four", "mfour"])
@pytest.mark.parametrize("keys", [(F3, F2), "#@"])
def test_two_keys_lead_to_the_computer(game, keys, simulate):
    program = simulate(game, size=SMALL).expect("# or F3 play the computer").type(keys[0])
    program.expect("F2: me against the computer, one game").type(keys[1])
    assert is_me_against_the_computer(program.match) and not program.loop.session.windows
    program.kill()
    assert not simulate(game, "--new").match.state.modern


def test_mfour_has_its_own_choice_of_view(simulate):
    simulate("four").type(F3).kill()
    assert [simulate(game, "--new").match.state.modern for game in ("four", "mfour")] == [
        True,
        False,
    ]


@pytest.mark.parametrize("game", ["yes", "four"])
def test_once_play_has_begun_set_up_waits_for_its_own_key(game, simulate):
    program = simulate(game, size=SMALL).type(SOME_MOVES[game] + F3).expect("O Players")
    log = program.match.log
    windows = program.loop.session.windows
    assert not windows and program.type("o") and windows
    assert program.type(ESC).until(lambda: not windows).match.log == log


@pytest.mark.parametrize(("game", "sign"), [("YES", "Free space"), ("FOUR", "TO MOVE")])
def test_a_number_at_the_prompt_does_too(game, sign, spawn, home):
    program = spawn(command("thsdos"), size=SMALL).expect("A>")
    number = re.search(rf"(\d)  Play {game} against the computer", program.text)[1]
    program.type(f"{number}\r").expect("Your name").type("Ann\r").expect("level").type("e\r")
    program.expect(sign).type("o").expect("Computer: easy").expect("Ann")
    program.type("\r").until(lambda: "Enter Start" not in program.text).type("q")
    program.until(lambda: program.output.count(b"Today's puzzle") == 2).kill()
    program = spawn(command("thsdos"), size=SMALL).expect("A>").type(f"{number}\r")
    program.expect(sign).type("o").expect("Computer: easy").expect("Ann")
    assert not (home / f".local/state/thsdos/preferences/{game.lower()}-modern").exists()


def test_the_prompt_offers_todays_games_and_what_is_unfinished(lines, spawn):
    lines("four", "--names", "Ann,Bob", typed=["4"])
    lines(
        "yes",
        "--games",
        1,
        typed=[line for kind in "nwhuixrkfmlep" for line in 2 * ["shake", f"score {kind}"]],
    )
    program = spawn(command("thsdos"), size=SMALL).expect("A>")
    assert program.text.count("Today's") == 3 and "five games of 1988" in program.text
    assert re.findall(r"\d  Continue.*\S", program.text) == [
        "6  Continue FOUR: 1 checker, Bob to move"
    ]
    lines("four", "--names", "Cy,Di", typed=["1", "2"])
    assert "Y Yes" not in program.type("6\r").expect("Type the number").text
    program.type("#").expect("Bob to move")


def test_modern_yes_says_how_to_hold_dice(simulate):
    program = simulate("yes", "--view", "modern", "--players", 1, size=SMALL).type(" ")
    assert "2 to hold" in program.text and "2 HELD" in program.type("2").text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [SMALL, (80, 25)])
def test_the_first_screen_has_room_to_name_the_help_key(game, size, simulate):
    assert "F1 or ? help" in simulate(game, size=size).text
