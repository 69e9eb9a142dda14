"""The big board: its looks at every size, and the host's keys."""

import random
import re
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pc.test_display import luminance
from tests.support import DOWN, F1, F3, LEFT, RIGHT, UP
from thsdos.front.screen.drawing.lettering import SHORT, glyph, paint_sign
from thsdos.games.robin.views.modern_screen import layout
from thsdos.games.robin.views.tiles import tile
from thsdos.pc.colours import Style
from thsdos.pc.screen import BLANK, Box, Screen

PAGE_DOWN = "\x1b[6~"
TOUR = ["", "n" * 26 + "f", "v3", "\r", "v57\r", "\rw", "wp", "k\rm", "h4", "2\rq"]


@pytest.fixture
def board(simulate):
    def start(*flags, size=(80, 24), **more):
        return simulate("robin", "--view", "modern", "--seed", 7, *flags, size=size, **more)

    return start


def called(program):
    return program.match.position.called


def inked(program, box):
    """The width and height of what is drawn in blocks there."""
    places = [
        (x, y)
        for y in range(box.y, box.y + box.height)
        for x in range(box.x, box.x + box.width)
        if "▀" <= program.screen.buffer[y][x].data <= "▟"
    ]
    return tuple(max(axis) - min(axis) + 1 for axis in zip(*places, strict=True))


def test_the_call_and_the_numbers_grow_with_the_window(board):
    program = board().type("n" * 75)
    for columns, lines in [(120, 40), (200, 55), (240, 67), (110, 32)]:
        program.resize(columns, lines)
        places = layout(columns, lines, True, 75)
        across, down = inked(program.type("r"), places.grid)
        assert across >= 0.8 * columns and down > 0.43 * lines
        assert inked(program, places.call)[1] > lines / 4 and "Q Quit" in program.lines[-1]


@pytest.mark.parametrize("balls", [75, 90])
@pytest.mark.parametrize("blocks", [True, False])
def test_the_parts_of_the_board_fit_any_window_and_do_not_overlap(blocks, balls):
    for columns in (80, 81, 99, 120, 200, 400):
        for lines in range(24, 130):
            call, side, prize, grid, notice, _ = layout(columns, lines, blocks, balls)
            assert call.height >= 7 and side.height >= 7 and grid.height >= 10
            assert call.y + call.height <= prize.y and prize.y + prize.height <= grid.y
            assert grid.y + grid.height - 1 <= notice.y


@given(st.text("18WIé£ßЖ ", max_size=6), st.integers(8, 60), st.integers(1, 16), st.booleans())
def test_any_sign_or_tile_keeps_to_its_box(text, width, height, blocks):
    screen, style = Screen(size=(64, 20), blocks=blocks), Style(1, 2)
    paint_sign(screen, Box(1, 1, width, height), text, style, sized_for="88")
    assert sum(cell != BLANK for row in screen.rows for cell in row) == width * height
    for picture in (tile(face, width, height, style, True, blocks) for face in ("75", text[:1])):
        assert list(map(len, picture.rows)) == [width] * height


def test_large_numbers_can_be_read_back():
    digits = {glyph(digit, SHORT): digit for digit in "0123456789"}
    for number in range(10, 76):
        rows = tile(str(number), 10, 8, Style(), False, False).rows
        dots = ["".join(".#"[style.standout] for _, style in row) for row in rows[1:6]]
        assert int("".join(digits[tuple(row[x : x + 3] for row in dots)] for x in (1, 5))) == number


@pytest.mark.parametrize(("size", "colorterm"), [((80, 24), None), ((120, 40), "truecolor")])
def test_contrast(size, colorterm, board):
    program, pairs = board("--cards", "1-60", size=size, env={"COLORTERM": colorterm}), set()
    for keys in TOUR:
        rows = program.type(keys).screen.buffer.values()
        pairs |= {(cell.fg, cell.bg) for row in rows for cell in row.values() if cell.data != " "}
    assert len(pairs) > 12
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


@pytest.mark.parametrize("flags", [["--palette", "mono"], ["--ascii"]])
def test_mono_and_ascii_lose_no_word_and_no_called_number(flags, board):
    usual = board("--cards", "1-60")
    other = board("--cards", "1-60", *flags)
    for keys in TOUR:
        words = [re.findall(r"[\w*\[\]]+", one.type(keys).text) for one in (usual, other)]
        assert words[0] == words[1]
    assert flags != ["--ascii"] or other.output.isascii()
    rows = other.type("n").screen.buffer
    cells = {n: rows[12 + 2 * ((n - 1) // 15)][7 + 5 * ((n - 1) % 15)] for n in range(1, 76)}
    lit = {n for n, cell in cells.items() if cell.reverse or cell.bg not in ("default", "000000")}
    assert lit == set(called(other))


def test_space_n_and_a_clicker_call_and_after_undo_the_same_ball_comes(board):
    program = board().type(" n" + PAGE_DOWN)
    three = called(program)
    assert len(three) == 3 and called(program.type("uu")) == three[:1]
    assert called(program.type("  ")) == three
    assert "No number has been called" in program.type("uuuu").text


@pytest.mark.parametrize("view", ["", "b"])
@pytest.mark.parametrize("claim", ["vb3 i30 n42", "b3 i30 n42", "n42 g51 o70", "2 25 sy qy a"])
@pytest.mark.parametrize("how", ["type", "paste"])
def test_no_part_of_a_claim_acts_as_a_command(view, claim, how, board):
    program = board().type(view + "n" * 22 + "v2 25 31 58 66\r")
    getattr(program, how)(claim)
    assert len(called(program)) == 22 and f"> {claim.removeprefix('v')}" in program.text


def test_nor_does_the_rest_of_a_claim_that_was_entered_too_soon(board):
    program = board().type("n" * 22 + "v2 25\r 31 58 66")
    assert len(called(program)) == 22 and "> 31 58 66" in program.text


@pytest.mark.parametrize("view", ["", "b"])
def test_v_pauses_automatic_calling_and_opens_the_check(view, board):
    program = board().type(view + "av12")
    assert "> 12" in program.text and program.loop.seconds_to_wait is None


def test_the_1988_screen_says_on_which_call_a_card_won_and_has_no_other_new_key(board):
    program = board().type("b" + "n" * 28 + "v57\r")
    assert "It was complete on call 26 (B 38), 2 calls ago." in program.text
    assert program.type("\r uwpgmrt+").bells == 9 and len(called(program)) == 28


def test_the_countdown_ticks_by_seconds_and_the_pace_changes_without_a_pause(board, monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr("thsdos.front.session.alarm.time", clock)
    program = board()
    assert program.loop.seconds_to_wait is None
    assert "next in 5" in program.type("a").text and 0.5 < program.loop.seconds_to_wait <= 1
    assert "next in 7" in program.type("--r").text
    assert "next in 3" in program.type("++++").text
    for shown in ("next in 2", "next in 1", "call 2 of 75"):
        clock.now += program.loop.seconds_to_wait
        assert shown in program.type("\f").text
    assert "Paused" in program.type(" ").text and len(called(program)) == 2
    assert program.loop.seconds_to_wait is None and "every 3 s" in program.text


def test_speech_has_the_letters_repeats_and_can_be_turned_off(board, lines, voice):
    program = board("--letters", "lucky")
    for keys in ("n", "lr", "ln"):
        program.type(keys).loop.session.speaker.finish()
    first = called(program)[0]
    lines("robin", "--seed", 7, "--letters", "LUCKY", "--speak", typed=["", "speech off", ""])
    assert voice == [f"Under the {'LUCKY'[(first - 1) // 15]}, {first}"] * 2


def test_a_cage_refuses_a_repeat_and_an_impossible_ball(board):
    program = board("--cage").type("42\r7\r")
    for keys, cause in [
        ("42\r", "42 has been called already: it was call 1"),
        ("76\r", "There is no number 76"),
        ("4q\r", "'4q' is not a ball"),
        (" ", "from a cage"),
        ("a", "from a cage"),
    ]:
        assert cause in program.type(keys).text
    assert called(program.click_on(" 63 ")) == (42, 7, 63)


def test_typed_balls_in_lines(lines):
    typed = ["42", "cage on", "42", "0", "call n42", "call g42", "undo", "called"]
    assert lines("robin", "--letters", "BINGO", typed=["cage off", *typed])[-6:] == [
        "There is no number 0: they run from 1 to 75.",
        "42 has been called already: it was call 1.",
        "42 is under the N, not the G.",
        "Taken back: N 42.",
        "Type each ball's number.",
        "None yet.",
    ]


def test_skipped_columns_are_offered_and_come_back_for_a_full_house(board):
    program = board().type("pff\r")
    assert "It needs no O, B or I. K leaves those out." in program.text
    program.type("k" + "n" * 31)
    assert sorted(called(program)) == [*range(1, 16), *range(61, 76)]
    assert "Every number that the pattern can use" in program.text
    assert program.type("g" + "n" * 45).match.position.over


def test_the_room_is_told_nothing_until_the_host_asks(board):
    knowing, unknowing = (board(*flags).type("n" * 30) for flags in (["--cards", "1-60"], []))
    assert knowing.lines[:21] == unknowing.lines[:21]
    assert "Call 26 (B 38): card 57." in unknowing.type("w1-60\r").text
    assert "Card 61 is not in play: the cards are 1-60" in knowing.type("v61\r").text


def test_a_long_list_of_winners_loses_none(board):
    program, seen = board("--cards", "1-999").type("n" * 75 + "w"), []
    while True:
        rows = re.findall("║(.*)║", program.text)
        seen += re.findall(r"\d+", re.sub(r"Call .*?\):", "", "\n".join(rows)))
        if "Down shows more" not in program.text:
            break
        program.type(DOWN)
    assert sorted(map(int, seen)) == list(range(1, 1000))


def test_a_game_by_mouse_alone(board):
    program = board().click_on("P Pattern").click_on("Kite").click_on("Enter Play")
    assert program.match.position.pattern.name == "Kite"
    program.click_on("P Pattern").click_on("Line").click_on("Line")
    for _ in range(26):
        program.click_on("Space Call")
    program.click_on("V Check")
    y = next(y for y, line in enumerate(program.lines) if "Space" in line)
    for digit in "57":
        program.click(program.lines[y].index(digit), y)
    assert program.click_on("Enter Check").match.position.stage_winners.first.card == 57
    program.click_on("Enter Back").click_on("S New game").click_on("Y Yes")
    assert program.match.position.number == 2


KEYS = [*"nnnn    \r\r\r\r\r\rvv1234567urlwpgyyifkhmsceb+-,\b\t", F1, F3, UP, DOWN, LEFT, RIGHT]
KEYS += [PAGE_DOWN, "\x1b[200~qy 12\r\x1b[201~", "é", "\x1b[<0;30;15M", "n" * 15, "v57\r", "gy"]
KEYS += ["\x1b\f"] * 9  # Esc, which Ctrl-L shows to stand alone


@pytest.mark.slow
@pytest.mark.parametrize("flags", [[], ["--programme", "evening"]])
def test_random_keys_sizes_and_kills_break_nothing_and_lose_nothing(flags, simulate, disk):
    (disk / "evening").write_text("Game\nkite: 李\nline\nGame\ncorners\n" * 9, "utf-8")
    chance, steps = random.Random(1), set()
    program = simulate("robin", "--seed", 7, "--view", "modern", "--printer", "out", *flags)
    for _ in range(40):
        program.resize(chance.randrange(80, 130), chance.randrange(24, 45))
        for _ in range(25):
            program.type("".join(chance.choices(KEYS, k=3)))
            steps.add(program.match.state.step)
        before = program.match
        assert all(win.call <= len(before.position.called) for win in before.position.wins)
        if before.worth_resuming:
            program.kill()
            question = "Go back to it?" if before.position.over else "Resume"
            program = simulate("robin", "--printer", "out").expect(question)
            assert (program.match.log, program.match.state) == (before.log, before.state)
            program.type("y")
    assert len(steps) >= 11
