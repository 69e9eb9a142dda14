import random
import re
import threading

import pytest

from tests.pc.test_display import luminance
from tests.review.games import THROWN_AWAY, finished
from tests.support import DOWN, F1, F3, F4, LEFT, RIGHT, UP, WHOLE_DEAL, yes_game
from thsdos.engine.history.search import Search
from thsdos.engine.history.store import History
from thsdos.games.yes.computer.review import review
from thsdos.pc.errands import Cancelled
from tools.driving import command

END = "\x1b[F"
SUMMARY = "Step through"
LONG_NAMES = ",".join(letter * 26 for letter in "WXYZ")


@pytest.fixture
def four(simulate):
    def played(*flags, **terminal):
        program = simulate("four", "--view", "modern", "--names", "Ann,Bob", *flags, **terminal)
        return program.type(THROWN_AWAY).expect("F4 Review")

    return played


@pytest.fixture
def yes(simulate):
    def played(*flags, **terminal):
        program = simulate("yes", "--view", "modern", "--games", 1, "--seed", 5, *flags, **terminal)
        finished(program.match, "easy")
        return program.type("\f")

    return played


def escape(program):
    program.loop.play.press("ESCAPE")
    return program.type("\f")


def test_stepping_through_run_four(four):
    program = four().type(F4).expect("A win for Bob, settled at move 7")
    assert "move 7    win to loss  column 7" in program.text and "better" not in program.text
    program.type(RIGHT).expect("Move 1 of 8: Ann (exact)").expect("Column 4. Keeps the win.")
    assert program.lines[1].split() == ["loss", "loss", "draw", "win", "draw", "loss", "loss"]
    program.type(DOWN).expect("Move 6 of 8").expect("Slip")
    program.type(DOWN).expect("Move 7 of 8").expect("Win to loss").expect("played")
    assert program.text.count("██") == program.text.count("◄►") == 3 + 1  # one at the side
    assert "better" not in program.text and program.lines[1].split() == ["loss"]
    assert program.type("s").text.count("better") == 2
    program.type(DOWN).expect("No later move").type(END).expect("The end").type("r")
    program.expect("The game is over here").type(LEFT).expect("Move 8").type(UP).expect("Move 7")
    escape(escape(program).expect(SUMMARY)).expect("Bob wins!")
    assert "".join(program.match.log) == THROWN_AWAY


def test_playing_on_is_unranked_and_leaves_the_series_alone(four):
    program = four("--games", 3).type(F4).expect(SUMMARY).type("ar").expect("Playing on from there")
    assert program.match.log == list(THROWN_AWAY[:6]) and program.match.practice
    program.type("4").expect("Ann wins!").type("n").expect("Game 2 of 3")
    assert list(program.match.series.wins) == [0, 1]
    program.kill()
    entries, _ = Search(History(print)).latest(5)
    assert sorted((entry.rules, entry.scores) for entry in entries) == [
        ("", [0, 1]),
        ("practice", [1, 0]),
    ]


def test_the_loss_goes_into_the_history(four):
    four().type(F4).expect(SUMMARY).kill()
    careers = Search(History(print)).records()["four", ""].careers.values()
    assert {career.player.name: career.losses for career in careers} == {"Ann": [1], "Bob": [0]}


def test_from_the_1988_screen_and_back(simulate):
    program = simulate("mfour", "--moves", THROWN_AWAY[:-1]).type("22\r").expect("F4 reviews")
    before = program.lines[:24]
    assert program.type(F4).expect(SUMMARY).type(F4).lines[:24] == before
    program.type(F4).expect(SUMMARY).type("ar").expect("Playing on")
    assert not program.match.state.modern


@pytest.mark.parametrize("game", ["yes", "four", "poker"])
def test_before_the_end_it_says_when(game, simulate):
    simulate(game).type(F4).expect("once it is finished")


def test_robin_has_nothing_to_review(simulate):
    program = simulate("robin").type("n" + F4).expect("nothing to review")
    assert len(program.match.log) == 1 and not program.bells


def test_progress_shows_and_cancelling_stops_the_work(four, monkeypatch):
    stopped = threading.Event()

    def endless(match, progress, stop):
        progress(1, 4)
        while not stop():
            stopped.wait(0.002)
        stopped.set()
        raise Cancelled

    monkeypatch.setattr("thsdos.games.four.computer.review.review", endless)
    four().type(F4).expect("25%").click_on("Esc Cancel").expect("Bob wins!")
    assert stopped.wait(10)


def test_by_mouse_alone(four):
    program = four().click_on("F4 Review").click_on("win to loss").expect("Move 7 of 8")
    program.click_on("Back").expect("Move 6").click_on("Summary").expect(SUMMARY)
    program.click(7, 5).expect("Move 1 of").click_on("F1").expect("Each move is judged")
    program.click_on("Esc Back").click_on("Next").click_on("Replay")
    assert program.match.log == ["4"]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_everything_fits_80_by_24_with_long_names(players, yes):
    names = ",".join(LONG_NAMES.split(",")[:players])
    program = yes("--players", players, "--names", names, size=(80, 24))
    found = review(program.match)
    program.type(F4).expect(SUMMARY)
    workings = " ".join(re.sub("[║╔╗═]", " ", program.type("w").text).split())
    program.type(" " + "".join(f"{letter}s" for letter in "abcdefghijkl"[: 3 * players]))
    escape(program)
    for seat, player in enumerate(found.players):
        assert f"{player.loss:.1f}" in workings and f"{player.score}." in workings
        for move in found.costliest(seat):
            assert (
                f"{move.loss:.1f} lost: {move.played_in_words}; better: {move.best_in_words}"
                in (program.text)
            )
    worst = found.costliest(players - 1)[0]
    program.type("adgj"[players - 1]).expect(f"Loses {worst.loss:.1f}").expect("► better")
    program.type("r")
    assert program.match.log == finished(program.match.branch(0), "easy").log[: worst.index]


def test_a_game_of_yes_is_offered_as_it_ends_on_the_1988_screen(simulate):
    program = simulate("yes", "--seed", 1).type(yes_game(2))
    assert "Game 2 is over" in program.lines[24] and "F4" in program.lines[24]
    program.type(F4).expect("Judged as if the sheet held only game 2.")
    program.type("ar").expect("The finished game is kept")


@pytest.mark.parametrize("variation", [0, pytest.param(2, marks=pytest.mark.slow)])
def test_poker_marks_the_better_place_and_plays_on(variation, simulate, lines):
    keys = "1155d" if variation else WHOLE_DEAL + " "
    flags = ["--seed", 5, "--variation", variation]
    program = simulate("poker", *flags, "--no-mouse").type(keys)
    log = list(program.match.log)
    assert "..." not in program.type(F4).expect(SUMMARY).text
    assert "..." not in program.type("as").expect("Loses").text
    assert not program.loop.play.wants_mouse
    advice = program.lines[1]
    if variation:  # at 80 columns the first swap is marked on the grid, and not spelled out
        advice = "\n".join(lines("poker", *flags, typed=["11 55", "done", "review", "better"]))
    row, column = re.search(r"better: .*?row (\d), column (\d)", advice).groups()
    assert "better" in program.lines[4 * int(row) - 1][9 * (int(column) - 1) : 9 * int(column)]
    program.type("r").expect("played for practice")
    assert program.match.log == log[: len(program.match.log)] != log


@pytest.mark.slow
@pytest.mark.parametrize("game", ["four", "yes"])
def test_random_keys_and_clicks_never_change_the_game_reviewed(game, request):
    program, chance = request.getfixturevalue(game)(size=(80, 24)), random.Random(game)
    match, log = program.match, list(program.match.log)
    keys = [*"abcdefz19 \r\b\t?é", UP, DOWN, LEFT, RIGHT, END, F1, F3, "\x1b[5~", "\x1b[6~"]
    program.type(F4).expect(SUMMARY)
    pages = set()
    for _ in range(600):
        if chance.random() < 0.2:
            program.click(chance.randrange(80), chance.randrange(23))
        pages.add(program.type(chance.choice(keys)).lines[0])
    assert program.match is match and match.log == log and len(pages) > 8


def tour(program):
    program.type(F4).expect(SUMMARY)
    for keys in ("", RIGHT, RIGHT, "a", "s", DOWN, END, F1):
        yield program.type(keys)


@pytest.mark.parametrize("colorterm", [None, pytest.param("truecolor", marks=pytest.mark.slow)])
def test_contrast(colorterm, four, yes):
    pairs = set()
    for start, flags in ((four, []), (yes, ["--players", 4])):
        for program in tour(start(*flags, env={"COLORTERM": colorterm})):
            cells = (cell for row in program.screen.buffer.values() for cell in row.values())
            pairs |= {(cell.fg, cell.bg) for cell in cells if cell.data != " "}
    assert len(pairs) > 12
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


@pytest.mark.parametrize("game", ["four", "yes"])
def test_mono_and_ascii_lose_no_mark(game, request):
    def marks(program):
        return {
            (y, x): char
            for y, line in enumerate(program.lines)
            for x, char in enumerate(line)
            if char not in " █◄►»«" and (char.isascii() or "Step" in program.text)
        }

    start = request.getfixturevalue(game)
    usual = [marks(program) for program in tour(start())]
    plain = tour(start("--new", "--ascii", "--palette", "mono"))
    for wanted, program in zip(usual, plain, strict=True):
        shown = marks(program)
        assert wanted.keys() <= shown.keys()
        assert all(shown[place] == char for place, char in wanted.items() if char.isascii())
    assert program.output.isascii()


@pytest.mark.posix("a terminal that shows what C writes")
@pytest.mark.slow
@pytest.mark.parametrize("game", ["yes", "four", "poker"])
def test_nothing_of_it_is_imported_for_the_first_screen(game, spawn):
    program = spawn(command(game, "-nosound"), env={"PYTHONPROFILEIMPORTTIME": "1"})
    program.until(lambda: b"F1" in program.output)
    imported = re.findall(rb"\| +(thsdos\S+)", program.output)
    assert b"thsdos.front.screen.controls" in imported
    assert [name for name in imported if b"review" in name or b"commentary" in name] == []
