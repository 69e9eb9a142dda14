"""A head start in YES and warnings in RUN FOUR, for one seat."""

import json
import random
import re

import pytest

from tests.four.solving import open_spaces
from tests.history_support import filed
from tests.support import DOWN, F3, RIGHT, slow_but
from thsdos.engine.match import played_out
from thsdos.engine.seats import Level, Seat
from thsdos.games.four import match as four
from thsdos.games.four.rules import column_of, winning_spaces
from thsdos.games.four.wording import warning
from thsdos.games.yes import match as yes
from thsdos.games.yes.computer.advisor import turn_in
from thsdos.games.yes.rules import game_total

ONE_GAME = [line for kind in "nwhuixrkfmlep" for line in 2 * ["shake", f"score {kind}"]]


def test_a_head_start_counts_in_the_history_but_not_in_stat(lines, run):
    lines("yes", "--seed", 1, typed=["players Ann, Bob, 1 game", *ONE_GAME])
    lines(
        "yes",
        "--new",
        "--seed",
        1,
        typed=["players Ann, Bob plus 50, 1 game", *ONE_GAME, "save", "", "", "", "y"],
    )
    plain, helped = filed()
    assert (helped.scores, helped.rules) == ([plain.scores[0], plain.scores[1] + 50], "head start")
    [record] = json.loads(run("thsdos", "stats", "--json").stdout)
    assert [player["games"][0] for player in record["players"]] == plain.scores
    assert "(head start)" in run("thsdos", "history").stdout


def test_the_set_up_screen_gives_one_and_the_1988_screen_will_not_hide_it(simulate):
    program = (
        simulate("yes").type(F3 + "Ann" + DOWN * 3 + RIGHT * 2).expect("Ann: 50 points a game")
    )
    assert program.type("\r").match.settings.head_starts == (50, 0)
    assert "300" in program.text and program.type(F3).match.state.modern


def test_help_goes_when_its_seat_becomes_the_computers(simulate):
    program = simulate("four").type(F3 + DOWN * 3 + RIGHT).expect("Player 1: warnings")
    assert program.type(DOWN + RIGHT + "\r").match.settings.warned is None


@pytest.mark.parametrize("starts", [(75, 0), (0, 25)])
def test_the_computer_plays_its_last_turn_against_the_true_lead(starts):
    seats = [Seat(level=Level.EASY)] * 2
    match = played_out(yes.YesMatch(yes.Settings(2, head_starts=starts), seats, 1))
    position = match.branch(len(match.moves) - 1).position
    turn = turn_in(position)
    lead = sum(map(game_total, turn.rivals[0])) - sum(map(game_total, turn.sheet))
    assert lead == sum(position.totals[0]) - sum(position.totals[1])


def test_warnings_are_for_one_seat_and_the_history_says_so(lines):
    said = lines("four", typed=["players Ann with warnings, Bob", *"14152623"])
    assert [line for line in said if line.startswith("Watch out")] == [
        "Watch out: Bob can set a trap in column 3 or 6.",
        "Watch out: Bob can make four in column 3 or 7.",
    ]
    assert filed()[0].rules == "warnings"


@pytest.mark.parametrize("view", ["modern", "classic"])
def test_a_warning_is_on_either_screen(view, simulate):
    program = simulate("four").type(F3 + DOWN * 3 + RIGHT + "\r14247")
    program.type("4" if view == "modern" else F3 + "18\r")
    program.expect("Watch out: Player 2 can make four in column 4.")


@pytest.mark.parametrize("games", slow_but([18, 60], 18))
def test_every_four_on_offer_is_warned_of_by_its_column(games):
    chance, warned = random.Random(1), 0
    for _ in range(games):
        match = four.FourMatch(four.Settings(warned=0), [Seat()] * 2, 0)
        while not (board := match.position).over:
            spaces, words = list(board.spaces), warning(match)
            fours = [one for one in open_spaces(spaces) if winning_spaces([*spaces, 99, one])]
            if board.player:
                assert not words
            else:
                named = re.findall(r"\d", words.partition("can make four in")[2])
                assert named == [str(column_of(one) + 1) for one in fours]
                warned += bool(fours)
            match.play(column_of(chance.choice(open_spaces(spaces))) + 1)
    assert warned > games * 5 / 6


def test_a_warning_names_both_traps(lines):
    said = lines("four", typed=["players Ann, Bob with warnings", *"443"])
    assert "Watch out: Ann can set a trap in column 2 or 5." in said


@pytest.mark.parametrize("size", [(80, 24), (40, 24), (160, 48)])
def test_a_head_start_has_a_row_on_the_sheet(size, simulate):
    program = simulate("yes", "--view", "modern", size=size).type(
        "Ann" + "\x1b[B" * 3 + "\x1b[C\r 2"
    )
    [row] = [line for line in program.lines if "Head start" in line]
    assert row.count(f"+{program.match.settings.head_starts[0]}") == 6
    assert all(words in program.text for words in ("2 HELD", "Total", "Ones", "Space"))
