import pytest

from tests.support import DOWN, ESC, F3, LEFT, RIGHT, screen_of

MODERN = ("four", "--view", "modern")
TWO_PEOPLE = (*MODERN, "--names", "Ann,Bob")


def landed(program):
    return program.until(lambda: not program.loop.session.alarm.is_set)


def board(program):
    """From the top, the shape in each space, with any mark."""
    rows = program.lines[4:21:3]
    return [[line[x : x + 6].strip(" ·│") for x in range(3, 59, 8)] for line in rows]


def test_a_whole_match_by_keyboard(simulate):
    program = simulate(*MODERN, size=(80, 24)).expect("Enter Start")
    program.type("Ann" + DOWN + "Bob" + DOWN + "3\r" + "1122334").expect("Ann wins!")
    program.type("n").expect("Bob to move").expect("Game 2 of 3")
    program.type("7" + RIGHT + "\r7" + LEFT * 5 + "\r6354").expect("Ann takes the match, 2 to 0.")
    program.type("n").expect("Game 1 of 3").expect("Ann to move")


def test_a_whole_game_by_mouse_against_the_computer(simulate):
    program = simulate("mfour", "--view", "modern", "--seed", 1, size=(80, 24)).expect("Player 2")
    y = next(y for y, line in enumerate(program.lines) if "Player 2" in line and "◄" in line)
    program.click(program.lines[y].index("◄"), y).expect("On another device")
    program.click(program.lines[y].index("◄"), y).expect("Computer: perfect")
    program.click_on("Enter Start")
    for x in (5, 53, 5, 53, 5, 53, 13, 45, 13, 45, 13, 45):
        program.until(lambda: "Player 1 to move" in program.text or "wins!" in program.text)
        if "wins!" in program.text:
            break
        program.click(x, 10).expect("is thinking")
    assert program.expect("Computer wins!").click_on("Q Quit").exit_status() == 0


def test_4444_is_four_moves_and_the_last_is_marked(simulate):
    program = landed(simulate(*TWO_PEOPLE).type("4444"))
    assert [line[3] for line in board(program)] == ["", "", "»◄►«", "██", "◄►", "██"]
    assert "Column 4 is full" in program.type("444").text and program.bells == 1


def test_a_checker_falls_but_the_move_is_made_at_once(simulate):
    program = simulate(*TWO_PEOPLE).type("2")
    assert program.match.log == ["2"] and board(program)[0][1] == "██"
    assert board(landed(program))[5][1] == "»██«" and program.loop.seconds_to_wait is None


def test_the_winning_four_is_marked(simulate):
    program = landed(simulate(*TWO_PEOPLE).type("1122334"))
    assert board(program)[5] == ["**██**"] * 4 + [""] * 3 and "*" not in program.lines[16]
    assert "game is over" in program.type("5").text


def test_the_match_score_outlasts_a_kill_between_games(simulate):
    simulate(*TWO_PEOPLE, "--games", 3).type("1122334n").kill()
    program = simulate("four").expect("A match at 1 to 0").type("y")
    assert program.match.series.wins == (1, 0) and program.match.position.player == 1
    program.type("1122334n").kill()
    assert "2." not in simulate("four", "--resume").expect("1. A match at 1 to 1").text


def test_a_match_goes_on_while_it_can_still_be_tied(lines):
    wins_for_the_starter, a_loss = [*"1122334", "new"], [*"71122334", "new"]
    said = lines(
        "four", "--games", 4, typed=wins_for_the_starter + a_loss + a_loss + wins_for_the_starter
    )
    standings = [line for line in said if line.startswith("Games") or "match" in line]
    assert standings == [
        "Games: 1 to 0.",
        "Games: 2 to 0.",
        "Games: 2 to 1.",
        "The match is tied, 2 to 2.",
    ]


@pytest.mark.parametrize(
    ("flags", "keys", "log"), [(MODERN, "", []), (TWO_PEOPLE, "44o", ["4", "4"])]
)
def test_esc_on_the_set_up_screen_goes_back_to_the_game(flags, keys, log, simulate):
    program = simulate(*flags).type(keys).expect("Enter Start").type("Zed" + ESC)
    program.until(lambda: "Enter Start" not in program.text).type("3")
    assert program.match.log == [*log, "3"] and "Zed" not in program.match.names


def test_f3_shows_the_same_game_with_its_own_first_player(simulate):
    program = simulate(*TWO_PEOPLE, "--games", 3).type("1122334n4" + F3)
    assert "PLAYER 1" in program.text and program.vga_row(21)[2][36] == "2"
    assert board(landed(program.type("11\r" + F3)))[4][3] == "»██«"


@pytest.mark.parametrize("view", ["classic", "modern"])
def test_moves_start_the_game_from_those_columns(view, simulate):
    simulate("four").type("1\r").kill()
    given = simulate("four", "--view", view, "--moves", "4453", "--seed", 1)
    typed = simulate("four", "--view", "classic", "--seed", 1).type("4\r11\r5\r3\r")
    assert screen_of(given.type("x\b"))[1:] == screen_of(typed.type(F3 * (view == "modern")))[1:]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("4483", "Move 3, '8', cannot be played. The columns are 1 to 7."),
        ("44444441", "Move 7, '4', cannot be played. Column 4 is full."),
        ("11223345", "Move 8, '5', cannot be played. The game is over."),
    ],
)
def test_the_first_bad_move_is_named(moves, cause, run):
    result = run("four", "--view", "lines", "--moves", moves)
    assert (result.returncode, result.stderr) == (2, f"four: {cause}\n")


def test_w_shows_the_true_outcome_over_every_column(simulate):
    program = simulate(*TWO_PEOPLE).type("w").expect("draw")
    # The known values of the first move.
    assert program.lines[1].split() == ["loss", "loss", "draw", "win", "draw", "loss", "loss"]
    program.type("4").until(lambda: program.lines[1].split() == ["loss"] * 7)
    assert program.type("w").lines[1].strip() == ""


def test_a_double_click_drops_one_checker(simulate, monkeypatch):
    program = simulate("four", "--view", "modern", "--names", "Ann,Bob")
    monkeypatch.setattr("thsdos.front.screen.loop.DOUBLE_CLICK", 3600)
    assert program.click(5, 9).click(5, 9).match.log == ["1"]
    assert program.click(14, 9).type("7").click(14, 9).match.log == ["1", "2", "7", "2"]


@pytest.mark.parametrize("line", [["mfour"], ["four", "--ascii"]])
def test_with_no_colour_or_no_blocks_the_checkers_have_letters(line, simulate):
    program = landed(simulate(*line, "--view", "modern", "--names", "Ann,Bob").type("45"))
    assert "XX" in board(program)[5][3] and "[OO]" in board(program)[5][4]
