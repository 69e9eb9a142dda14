"""From a mistake in a review, a player may look for the better move. Nothing is saved."""

import pytest

from tests.review.games import finished, sheet
from tests.review.test_screen import SUMMARY, escape
from tests.support import F4, RIGHT, SPACES, WHOLE_DEAL, judge, save_files
from thsdos.games.yes.rules import Score
from tools.driving import command


@pytest.mark.parametrize("view", ["classic", "modern"])
def test_on_the_screen_until_it_is_found(view, simulate, home):
    program = simulate("four", "--view", view, "--moves", "4141474").type(F4).expect(SUMMARY)
    program.type("t").expect("find a better move than column 7")
    assert "Hint" not in program.text and "played" not in program.text
    program.type("7").expect("is what was played").type("2").expect("column 2 is a slip too")
    program.type("n\tuo")
    assert not save_files(home) and len(program.loop.session.match.log) == 5
    program.type("4").expect("You found it: column 4").expect("Move 6 of 7")
    escape(program.type("t").expect("Back to the review")).expect("Move 6 of 7")
    program.type(RIGHT + "t").expect("There was no better move here")
    assert "".join(program.match.log) == "4141474" and not program.loop.session.trial


def test_from_the_command_line(spawn):
    program = spawn(command("thsdos", "review", "four", "4161573")).expect(SUMMARY)
    program.type("t").expect("Try again: find").type("5").expect("You found it").type("q")
    assert program.exit_status() == 0


def test_the_computers_move_can_be_tried_and_it_does_not_answer(simulate):
    program = simulate("four", "--computer", 2, "--moves", "4141474").type(F4).expect(SUMMARY)
    assert not program.type("t").loop.session.trial
    program.type("at").expect("Try again: find").idle(0.8)
    program.type("4").expect("You found it")


def test_yes_in_lines(lines):
    match = finished(sheet(5), "easy")
    found = judge(match)
    step, worst = max(enumerate(found.moves), key=lambda pair: pair[1].loss)
    typed = ["review", f"review {step + 1}", "try again", worst.played, "offers", worst.best]
    more = [f"review turn {worst.turn}", "try", "next", "mistake", "try", "give up", "totals"]
    said = lines("yes", "--games", 1, "--seed", 5, typed=[*match.log, *typed, *more])
    wanted = iter(said)
    for start in (
        f"Turn {worst.turn}, ",
        "Try again",
        "Not yet",
        "You found it",
        "Turn",
        "Back in",
    ):
        assert any(line.startswith(start) for line in wanted), start
    assert said[-1] == f"Player 2: {match.position.totals[1][0]}."


def test_a_review_says_when_the_bonus_decided():
    match = finished(sheet(5), "normal")
    noted = [move for move in judge(match).moves if "bonus decides" in move.note]
    scored = [match.branch(move.index).read_move(move.best) for move in noted]
    assert noted and all(move.costly for move in noted)
    assert any(isinstance(move, Score) and move.kind < 6 for move in scored)


def test_poker_on_the_screen(simulate):
    program = simulate("poker", "--seed", 1, "--auto-turn").type("".join(SPACES) + " ")
    worst = judge(program.match).costliest(0)[0]
    program.type(F4).expect(SUMMARY).type("t").expect("Try again: find").type(worst.played)
    program.expect("Not yet").type("d" if worst.best == "discard" else worst.best)
    program.expect("You found it").expect(f"Card {worst.index // 2 + 1} of 25")
    assert len(program.match.log) == len(WHOLE_DEAL) // 3 * 2 + 1


def test_swaps_go_on_until_done(lines):
    typed = ["done", "review", "try", "11 12", "done"]
    said = lines("poker", "--seed", 1, "-var2", typed=typed)
    assert said[-1].startswith("Not yet: done at") and said.count("The computer's grid:") == 1
