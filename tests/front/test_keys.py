"""Pastes, other alphabets, Alt and held keys, in every game."""

import threading

import pytest

from tests.support import GAMES, SOME_MOVES, WHOLE_DEAL, screen_of, slow_but, yes_turn


@pytest.mark.parametrize("question", ["", "q"])
@pytest.mark.parametrize("game", GAMES)
def test_a_paste_is_never_a_command_or_an_answer(game, question, simulate):
    program = simulate(game).type(SOME_MOVES[game].removesuffix("sy101") + question)
    before, match = screen_of(program), program.match
    for text in ("the lazy dog", "too busy", "y", "4444\n", "ny"):
        assert "Pasted text was ignored" in program.paste(text).text
    assert screen_of(program) == before and program.match is match


def test_a_paste_on_a_real_terminal_leaves_the_sheet_alone(play):
    program = play("yes").type(yes_turn("p", 1)).expect("PLAYER 2")
    before = screen_of(program)
    assert screen_of(program.paste("the lazy dog").expect("was ignored")) == before


@pytest.mark.parametrize(
    ("game", "keys", "pasted", "shown"),
    [
        ("yes", "vy", "Ann\nLee?\n", "PLAYER1,name =  Ann Lee? "),
        ("robin", "v", "１2\ny", "> 12 y"),
        ("poker", WHOLE_DEAL + " ", "Zoë\n", "Your name: Zoë"),
    ],
)
def test_a_paste_is_text_in_a_field_and_does_not_end_it(game, keys, pasted, shown, simulate):
    program = simulate(game).type(keys).paste(pasted)
    assert shown in program.text and "PLAYER2" not in program.text


@pytest.mark.parametrize(("game", "keys"), [("yes", yes_turn("p", 1) + "z"), ("robin", "nns")])
def test_the_question_of_a_restart_is_not_resumed(game, keys, simulate):
    first = simulate(game).type(keys).expect("You want to start")
    first.kill()
    program = simulate(game).type("yy")
    assert program.match.log == first.match.log != []


def test_marks_outside_ascii_are_refused_with_the_cause(simulate):
    program = simulate("yes").type("syààààà")
    assert "'à' is not 0-9 or A-Z. Hold Shift" in program.text
    assert (program.match.step, program.match.state.marks) == ("keep", "")


@pytest.mark.parametrize("game", GAMES)
def test_a_letter_of_another_alphabet_is_named_and_answers_nothing(game, simulate):
    program = simulate(game).type(SOME_MOVES[game].removesuffix("sy101") + "q")
    before = screen_of(program)
    assert "'н' is not 0-9 or A-Z" in program.type("н").text and screen_of(program) == before


@pytest.mark.parametrize("four", ["４", "٤", "\x1bOt"])
@pytest.mark.parametrize(
    ("game", "keys"),
    [("yes", "sy4004 4ypy4"), ("four", "4\r"), ("robin", "v4\r"), ("poker", " 44")],
)
def test_digits_of_any_script_and_the_keypad_count(game, keys, four, simulate):
    plain, other = (simulate(game, "--seed", 1).type(keys.replace("4", key)) for key in ("4", four))
    assert screen_of(other) == screen_of(plain) and other.bells == 0


@pytest.mark.parametrize("game", GAMES)
def test_alt_with_a_key_does_nothing(game, simulate):
    program = simulate(game).type(SOME_MOVES[game])
    before = screen_of(program)
    assert screen_of(program.type("\x1bb\x1bn\x1bq\x1b1")) == before and program.bells == 0


def test_a_held_space_does_not_fill_a_name(simulate):
    program = simulate("poker").type(WHOLE_DEAL + " " * 60 + "Ann" + " " * 60 + "Lee")
    assert program.match.state.name == "Ann Lee" and program.bells == 0


@pytest.mark.parametrize(
    ("game", "keys"), slow_but([("yes", "sy"), ("four", ""), ("poker", " \ty")], ("four", ""))
)
def test_2000_tabs_start_one_thread(game, keys, simulate):
    program, threads = simulate(game).type(keys), threading.active_count()
    for _ in range(20):
        program.type("\t" * 100)
        assert threading.active_count() <= threads + 1
    program.expect("Hint: ")


@pytest.mark.parametrize("game", ["yes", "four", "robin"])
def test_an_ordinary_key_changes_the_view(game, simulate):
    program = simulate(game, "--seed", 1)
    assert "# or F3 " in program.text
    assert program.type("#").match.state.modern
    if game != "robin":
        program.expect("Enter Start").type("\x1b").expect_gone("Enter Start")
    assert not program.type("#").match.state.modern


def test_an_ordinary_key_opens_and_closes_the_review(simulate):
    program = simulate("four", "--view", "modern", "--moves", "41414171").expect("$ or F4 Review")
    assert "REVIEW" not in program.type("$").expect("settled at move 7").type("$").text


def test_in_a_name_those_keys_are_text(simulate):
    assert simulate("four", "--view", "modern").type("#1 $am\r").match.names[0] == "#1 $am"
