import pytest

from tests.support import screen_of, settled

P1_WINS = "1\r8\r2\r9\r3\r10\r4\r"
# Two by two across and turn about upwards, so that no four can form.
DRAW = [7 * row + column for row in range(6) for column in (1, 3, 2, 4, 5, 7, 6)]


def typed(spaces):
    return "".join(f"{space}\r" for space in spaces)


@pytest.mark.parametrize("game", ["four", "mfour"])
@pytest.mark.parametrize("rows", [24, 25])
def test_a_win_is_announced_and_marked_and_ends_the_game(game, rows, simulate):
    program = simulate(game, size=(80, rows)).type(P1_WINS).expect("PLAYER 1 WINS")
    starred = [["*" in cell for cell in line.split("|")[1:8]] for line in program.lines[5:23:3]]
    assert not any(map(any, starred[:-1]))
    assert ["*" in cell for cell in program.lines[22].split("|")[1:8]] == [True] * 4 + [False] * 3
    before = screen_of(program)
    assert screen_of(program.type("5\r")) == before and program.bells == 1
    assert screen_of(program.type("4444\r")) == screen_of(
        simulate(game, size=(80, rows)).type("x\b")
    )


def test_player_2_can_win(simulate):
    assert "PLAYER 2 WINS" in settled(simulate("four").type("7\r" + P1_WINS)).text


def test_a_draw_is_announced(simulate):
    program = settled(simulate("mfour").type(typed(DRAW)))
    assert "A DRAW" in program.text and program.bells == 0


def test_player_2_on_space_41_plays_like_any_other(simulate):
    program = settled(simulate("mfour").type(typed([6, 13, 20, 27, 34, 41, 7, 14, 21, 28, 35, 42])))
    assert program.lines[6].endswith("|YELLOW|YELLOW|".ljust(32)) and program.bells == 0
    assert "Space 41 is taken" in settled(program.type("41\r")).text


def test_u_takes_back_a_move_even_a_winning_one(simulate):
    program = simulate("four").type("u\r").expect("no move to take back")
    before = screen_of(program.type(P1_WINS[:-2]))
    assert screen_of(program.type("4\rU\r")) == before


def test_the_clear_palette_tells_the_checkers_apart_without_colour(simulate):
    program = settled(simulate("four", "--palette", "clear").type("1\r2\r"))
    assert "|  XX  |  OO  |" in program.lines[21]
