import json
from dataclasses import replace

import pytest

from tests.review.games import THROWN_AWAY, finished, four_game, sheet
from tests.support import SPACES, save_files, saved_match, yes_game
from thsdos.engine.seats import Seat
from thsdos.engine.table import Table
from thsdos.games.poker.hands import Scoring
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.rules import Settings, Variation
from thsdos.games.yes.computer.review import review
from tools.pseudo_terminal import command


def filed(match):
    table = Table(match.branch(0), print)
    table.match = match
    table.record()
    table.close()
    return match


def test_the_latest_game_by_default_and_any_by_its_id_or_name(typing):
    filed(finished(sheet(1)))
    filed(four_game(THROWN_AWAY, first=1))
    for words, game in (("", "four"), ("1", "yes"), ("YES", "yes"), ("mfour", "four")):
        assert json.loads(typing(f"review {words} --json").out)["game"] == game
    said = typing("review").out
    assert "Bob: 1 mistake" in said and "Move 8, Ann: column 1. Keeps the win." in said


def test_json_for_yes_adds_up_and_agrees_with_the_game_as_played(typing):
    match = filed(finished(sheet(2, players=3), "easy"))
    found = json.loads(typing("review --json").out)
    assert [player["score"] for player in found["players"]] == match.result.scores
    for number, player in enumerate(found["players"], 1):
        total = player["expected"] + player["luck"] - player["loss"]
        assert total == pytest.approx(player["score"], abs=1e-9)
        losses = [move["loss"] for move in found["moves"] if move["player"] == number]
        assert sum(losses) == pytest.approx(player["loss"], abs=0.01)
    assert [(move["played"], move["best"]) for move in found["moves"]] == [
        (move.played, move.best) for move in review(match).moves
    ]
    table = typing("history").out.partition("LOSS A GAME")[2]
    assert all(f"{player['loss']:.1f}" in table for player in found["players"])


@pytest.mark.slow
@pytest.mark.parametrize("variation", Variation)
def test_json_for_poker_in_each_variation(variation, typing):
    match = PokerMatch(Settings.usual(Scoring.AMERICAN, variation), [Seat()], 3)
    if not match.settings.swapping:
        match.replay(move for space in SPACES for move in ("turn", space))
    filed(match.replay(["done"]))
    found = json.loads(typing("review --json").out)
    [player] = found["players"]
    assert (found["game"], player["score"]) == ("poker", match.position.score)
    assert player["expected"] + player["luck"] - player["loss"] == pytest.approx(player["score"])
    assert player["loss"] > 20 and {"player", "played", "best", "loss"} <= found["moves"][0].keys()


def test_json_for_a_game_played_elsewhere(typing):
    moves = json.loads(typing("review four 3 4,4 --json").out)["moves"]
    wanted = {"player": 1, "played": 3, "best": [4], "before": "win", "after": "draw"}
    assert len(moves) == 3 and wanted.items() <= moves[0].items()


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("", "no game of YES, FOUR or POKER has been finished"),
        ("poker", "no game of POKER"),
        ("7", "no game 7"),
        ("robin", "nothing to review"),
        ("chess", "Cannot review 'chess'"),
        ("yes 4453", "Cannot review"),
        ("9" * 30, "Cannot review"),
        ("four 448", "Move 3, '8', cannot be played"),
        ("four 4444444", "Column 4 is full"),
        ("four ,", "no move to review"),
    ],
)
def test_refusals(words, why, typing):
    answer = typing(f"review {words}")
    assert (answer.status, answer.out) == (1, "") and why in answer.err


@pytest.mark.parametrize(
    "damage", [{"moves": []}, {"moves": ["9"]}, {"settings": {"x": 1}}, {"scores": [1, 0]}]
)
def test_a_damaged_entry_is_refused(damage, typing, history):
    filed(four_game(THROWN_AWAY))
    history.post(replace(history.entry(1), **damage))
    assert "Game 1 cannot be reviewed" in typing("review 1").err


@pytest.mark.slow
def test_on_a_terminal_it_opens_the_screen_and_touches_no_save(simulate, spawn, home):
    simulate("yes", "--seed", 1).type(yes_game(1) + "sy").kill()
    before = [path.read_bytes() for path in save_files(home)]
    program = spawn(command("thsdos", "review")).expect("Every figure is exact")
    assert program.type("q").exit_status() == 0
    assert before and [path.read_bytes() for path in save_files(home)] == before


def test_playing_on_from_the_command(spawn, home):
    program = spawn(command("thsdos", "review", "four", THROWN_AWAY)).expect("settled at move 7")
    program.type("ap").expect("Playing on").type("2qy")
    assert program.exit_status() == 0
    assert saved_match(home).log == [*THROWN_AWAY[:6], "2"] and saved_match(home).practice
