from itertools import product

import pytest

from tests.support import DATA, screen_of, settled, yes_game, yes_turn
from thsdos.games.yes.rules import Position
from thsdos.games.yes.wording import results


def finished(*pairs):
    sheets = tuple(tuple((*[0] * 12, pair[player]) for pair in pairs) for player in (0, 1))
    return Position(1, sheets, player=int(any(None in pair for pair in pairs)))


@pytest.mark.parametrize(
    ("pairs", "line"),
    [
        ([(5, 9), (7, None)], "Player 2 wins game 1."),
        ([(7, None)], ""),
        ([(9, 9)], "Tied game 1. Set: tied, 9-9."),
        (
            [(6, 5), (6, 5), (5, 30), (8, 8)],
            "Player 1 wins games 1,2; Player 2 wins 3; tied 4. Set: Player 2, 48-25.",
        ),
    ],
)
def test_results(pairs, line):
    assert results(finished(*pairs)) == line


def test_every_result_fits_the_status_line():
    outcomes = product([(300, 200), (200, 300), (250, 250)], repeat=6)
    assert max(len(results(finished(*pairs))) for pairs in outcomes) <= 80


def test_t_names_the_winner_of_a_finished_game(simulate):
    program = settled(simulate("yes", "--seed", 1, size=(80, 24)).type(yes_game(3) + "ty"))
    first, second = map(int, program.lines[20].split("|")[5:7])
    assert program.lines[23].strip() == f"Player {1 + (second > first)} wins game 3."


def test_a_short_sheet_fills_up_and_s_says_so(simulate, disk):
    program = simulate("yes", "--games", 1).type("sy11111ypy2").expect("There is no game 2")
    program.type("1y" + yes_game(1).replace(yes_turn("p", 1), "", 1) + "ty").expect("Set: ")
    assert "sheet is full" in settled(program.type("s")).lines[24]
    assert "S = Shake Dice" in program.text and "G2" not in program.text
    program.type("vy\r\r\ry").expect("saved")
    assert (disk / "STAT").read_text("utf-8").count("=    0;") == 10


def test_v_totals_first_and_adds_to_an_old_stat(simulate, disk):
    (disk / "stat").write_bytes(old := (DATA / "STAT").read_bytes())
    program = (
        simulate("yes", "--seed", 1988)
        .type(yes_turn("p", 2) + "vyJosé\r李雷\r1/1\ry")
        .expect("saved")
    )
    assert program.lines[20].startswith(" GT  |  0 |  0 | 23 |")
    zeros = "Game 4 =    0;  Game 5 =    0;  Game 6 =    0;  \r\n\r\n"
    assert (disk / "stat").read_bytes() == old + (
        f"José  -  1/1:   \r\nGame 1 =    0;  Game 2 =   23;  Game 3 =    0;  \r\n{zeros}"
        f"李雷  -  1/1:  \r\nGame 1 =    0;  Game 2 =    0;  Game 3 =    0;  \r\n{zeros}"
    ).encode()


def test_backspace_corrects_a_keep_mark_and_enter_is_ignored(simulate):
    corrected, plain = (
        simulate("yes", "--seed", 1).type(keys) for keys in ("sy\b1\r0\x7f1 001", "sy11001")
    )
    assert screen_of(corrected) == screen_of(plain)
    assert "1   1   0   0   1  ?" in plain.text


def test_a_refusal_by_enter_says_how_to_accept(simulate):
    assert "Only Y or + accepts" in settled(simulate("yes", size=(80, 24)).type("s\r")).text


def test_pasted_escape_sequences_reach_neither_screen_nor_file(simulate, disk):
    program = (
        simulate("yes")
        .type("vy\x1b[200~A\x1b]0;owned\x07n\x1b[31m\x01n\x1b[201~\r\r\ry")
        .expect("saved")
    )
    assert b"owned" not in program.output
    assert (disk / "STAT").read_bytes().startswith(b"Ann  -  :")


def test_a_name_stops_at_its_limit_and_wide_characters_stay_in_the_panel(simulate):
    program = settled(simulate("yes").type("vy" + "李" * 14))
    assert program.text.count("李") == 13 and "limit here is 26" in program.text
    assert program.vga_row(0)[2][-3:] == "110"
