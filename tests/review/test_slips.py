"""Slips in RUN FOUR, which count even in a game that is lost in theory."""

import json
import random

import pytest

from tests.review.games import four_game
from tests.support import F4, require_module
from thsdos.games.four.computer.review import review
from thsdos.games.four.computer.slips import slip
from thsdos.games.four.rules import Board


@pytest.mark.parametrize(
    ("game", "kind", "better", "marks"),
    [
        ("4161", "open-three", (3, 5, 7), {5: "trap", 3: "four", 7: "four"}),
        ("414147", "missed-block", (4,), {25: "four"}),
        ("4141417", "missed-win", (4,), {25: "four"}),
    ],
)
def test_a_slip_is_named_and_marked(game, kind, better, marks):
    last = review(four_game(game)).moves[-1]
    assert (last.slip, last.better, dict(last.marks)) == (kind, better, marks)


def random_boards(games):
    chance = random.Random(games)
    for _ in range(games):
        board = Board()
        while not board.over:
            yield board, (column := chance.choice(board.open_columns))
            board = board.after(column)


def test_every_kind_is_met_and_marks_spaces_that_make_four():
    kinds = set()
    for board, column in random_boards(40):
        if not (found := slip(board, column, "Bob")):
            continue
        kinds.add(found.kind)
        stood = board if found.kind == "missed-win" else board.after(column)
        player, marks = stood.player, {word: space for space, word in found.marks}
        if "trap" in marks:
            stood = stood.after((marks["trap"] - 1) % 7 + 1)
            assert stood.spaces[-1] == marks["trap"]
        fours = {space for space, word in found.marks if word == "four"}
        assert fours and fours <= set(stood.threats(player)) and column not in found.held_out
    assert kinds == {"missed-win", "missed-block", "under-win", "open-three", "double-threat"}


@pytest.mark.parametrize("games", [2, pytest.param(60, marks=pytest.mark.slow)])
def test_slips_are_those_that_another_solver_finds(games):
    require_module("bitbully")
    from thsdos.games.four.computer import perfect

    for board, played in random_boards(games):
        lasting = {}
        for column, score in perfect.true_scores(board.spaces).items():
            wins_now = board.after(column + 1).four
            # A score counts the winner's checkers that are left over, and one more.
            moves = 22 + score - (len(board.spaces) + 1) // 2 if score < 0 else 3
            lasting[column + 1] = 4 if wins_now else min(moves, 3)
        is_a_slip = lasting[played] < max(lasting.values())
        assert bool(slip(board, played, "")) == is_a_slip, (board, played)


def test_the_summary_and_json_name_the_slip_of_a_lost_game(run):
    said = run("thsdos", "review", "four", "4161573").stdout
    assert "Player 1: no mistakes" in said and "Player 2: 1 slip" in said
    moves = json.loads(run("thsdos", "review", "four", "4141474", "--json").stdout)["moves"]
    assert [move["slip"] for move in moves] == [*[None] * 5, "missed-block", None]
    assert moves[5]["loss"] == 0 and moves[5]["note"].endswith("Column 4 held out.")


def test_the_board_marks_it_and_the_whole_note_is_shown(simulate):
    program = simulate("four", "--moves", "4161573", size=(80, 24)).type(F4)
    program.expect("slip").type("as").expect("Move 4 of 7")
    counts = [program.text.count(mark) for mark in (" trap ", " four ", "better ")]
    side = " ".join(" ".join(line[60:] for line in program.lines[2:22]).split())
    assert counts[0] == 1 and counts[1] >= 2 and counts[2] == 3
    assert "An open three: Player 1 can play column 5," in side and "or 7 held out." in side
