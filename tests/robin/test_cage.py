"""Real balls as hosts type them, and the questions that a stray key must not answer."""

import pytest

from tests.robin.hall import ANCHOR, PROGRAMME
from tests.support import saved_match
from tools.driving import command

FILES = ("--programme", "evening.txt", "--patterns", "own.txt", "--seed", 7)
FORMS = ["{}{}", "{} {}", "{}-{}", "{} - {}"]
BALLS = [9, 19, 33, 49, 61]


@pytest.fixture(autouse=True)
def host_files(disk):
    (disk / "evening.txt").write_text(PROGRAMME, "utf-8")
    (disk / "own.txt").write_text(ANCHOR, "utf-8")


def where(program):
    match = program.match
    return match.position.number, match.position.pattern.name, match.state.cards, match.state.modern


@pytest.mark.parametrize("case", [str.lower, str.upper])
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("letters", ["BINGO", "ROBIN", "QUEST", "БИНГО"])
def test_a_ball_may_have_its_letter(letters, form, case, simulate, lines):
    typed = [case(form.format(*ball)) for ball in zip(letters, BALLS, strict=True)]
    flags = [*FILES, "--cage", "--letters", letters]
    program = simulate("robin", *flags)
    before = where(program)
    program.type("\r".join(typed) + "\r")
    assert (list(program.match.position.called), where(program)) == (BALLS, before)
    assert program.bells == 0
    listing = ", ".join(f"{letter} {ball}" for letter, ball in zip(letters, BALLS, strict=True))
    assert lines("robin", *flags, typed=[*typed, "called"])[-1] == f"{listing}."


@pytest.mark.parametrize("letter", "gbnoré")
def test_a_wrong_letter_is_refused(letter, simulate, lines):
    cause = f"49 is under the I, not the {letter.upper()}."
    program = simulate("robin", "--cage").type(f"{letter}49\r")
    assert cause in program.text and not program.match.moves
    assert lines("robin", "--cage", typed=[f"{letter}49"])[-1] == cause


def test_with_a_cage_a_letter_is_still_a_command_with_enter_m_or_a_click(simulate):
    for act in (
        lambda program: program.type("g").expect("Enter Go on").type("\r"),
        lambda program: program.type("mg"),
        lambda program: program.click_on("G Go on"),
    ):
        assert act(simulate("robin", "--cage", "--new")).match.position.pattern.name == "Full house"


@pytest.mark.parametrize("keys", ["g", "pf\r"])
def test_leaving_an_unwon_prize_asks_first(keys, simulate):
    program = simulate("robin", *FILES).type("nnn" + keys)
    assert program.answer("n").match.position.pattern.name == "Line"
    assert program.type(keys + "y").match.position.pattern.name == "Full house"


@pytest.mark.parametrize("stray", ["\r", " ", "4", "g"])
def test_a_stray_key_leaves_the_question_standing(stray, simulate):
    program = simulate("robin", *FILES).type("gyg" + stray)
    assert program.match.position.number == 1 and program.bells == 1
    assert program.answer("y").match.position.number == 2


@pytest.mark.parametrize("line", ["next", "pattern full house"])
@pytest.mark.parametrize(
    ("answer", "playing_for", "calls"),
    [("no", "Line", 0), ("yes", "Full house", 0), ("call", "Line", 0)],
)
def test_lines_ask_too_and_only_a_yes_leaves_the_prize(
    line, answer, playing_for, calls, lines, home
):
    said = lines("robin", *FILES, typed=[line, answer])
    [question] = [line for line in said if line.endswith("?")]
    now = saved_match(home).position
    assert "A jar of jam" in question and (now.stage.pattern, len(now.called)) == (
        playing_for,
        calls,
    )


def test_a_new_game_asks_about_a_prize_still_to_come(lines, home):
    said = lines("robin", *FILES, typed=[*[""] * 26, "check 57", "new", "no"])
    assert "£20" in said[-1] and saved_match(home).position.number == 1


def test_at_a_terminal_an_empty_line_is_no_answer(spawn):
    program = spawn(command("robin", "--view", "lines", *FILES)).expect("An empty line")
    program.type("next\r\ryes\r").expect("Playing for the whole card")
    assert program.text.count("No win has been") == 2
