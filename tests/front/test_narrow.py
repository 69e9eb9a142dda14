"""The modern views of YES and RUN FOUR in a window of 40 columns."""

import re

import pytest

from tests.support import ESC, F1, F3, F4, game_of
from thsdos.front.screen import manual
from thsdos.front.screen.drawing.bars import Button, paint_commands
from thsdos.games.yes.rules import Type
from thsdos.pc.keys import TAB
from thsdos.pc.screen import Screen

SIZES = [(40, 24), (40, 40), (79, 30)]
NAMES = ["--view", "modern", "--names", "Ann,Bob", "--seed", 1]
PAGE_DOWN = "\x1b[6~"


def words_of(program):
    return " ".join(program.text.replace("║", " ").split())


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("flags", [[], ["--ascii"], ["--palette", "mono"]])
def test_run_four_is_played_by_clicks_and_reviewed(size, flags, simulate):
    program = simulate("four", *NAMES, *flags, size=size).type("4")
    [heads] = [y for y, line in enumerate(program.lines) if re.search(r"1 +2 +3 ", line)]
    for column in "161573":
        program.click(program.lines[heads].index(column), heads + 9)
    won = "*XX*" if flags else "*██*"
    assert program.expect(won).text.count(won) == 4 and "Ann wins!" in program.text
    assert "There is no luck here." in words_of(program.type(F4).expect("Step through"))
    assert "Column 3, 5 or 7 held out." in words_of(program.click_on("move 4").type("s"))
    assert program.text.count("best") == 3


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players, games", [(1, 6), (2, 1), (2, 3), (2, 6), (4, 1), (4, 6)])
def test_every_free_space_of_yes_is_shown_and_can_be_clicked(size, players, games, simulate):
    flags = ["--view", "modern", "--players", players, "--games", games]
    program = simulate("yes", *flags, size=size).type(" ")
    offers = [
        (found.start(), y)
        for y, line in enumerate(program.lines)
        for found in re.finditer(r"\+\d+", line)
    ]
    assert len(offers) == len(Type) * games
    program.type("n").click(*offers[-1]).click(*offers[-1])
    assert program.match.log == ["shake", f"score free space {games}"]


def test_a_name_or_page_down_shows_that_players_games(simulate):
    program = simulate("yes", *NAMES, size=(40, 24)).type(" p\r").expect("Bob's")
    points = program.match.position.totals[0][0]
    assert re.search(rf"Free space +{points} ", program.click_on("Ann: ").text)
    assert "Bob's" in program.type(PAGE_DOWN).text and len(program.match.log) == 2


@pytest.mark.parametrize("game", ["yes", "four"])
def test_help_keeps_every_word(game, simulate):
    program, shown = simulate(game, *NAMES, size=(40, 24)).type(F1), []
    while "Esc Play" in program.text:
        shown += " ".join(program.lines[1:23]).split()
        program.type(" ")
    pages = manual.pages(game_of(game).manual, program.loop.play.view.chapters)
    assert shown == " ".join(line for page in pages for line in page).split()


def test_the_set_up_and_a_question_fit(simulate):
    program = simulate("yes", "--view", "modern", size=(40, 24)).type("\x1b[A\x1b[C\x1b[C")
    assert all(words in program.text for words in ("Player 4", "Head start", "Enter Start"))
    program.type(ESC).expect_gone("Head start").type(" q")
    assert all(words in program.text for words in ("Quit? The sheet is kept", "--resume", "N No"))


def test_the_screen_of_1988_offers_the_view_that_fits(simulate):
    program = simulate("four", "--names", "Ann,Bob", size=(40, 24)).type("4\r")
    assert "press F3 or # for the modern view" in words_of(program) and not program.match.log
    assert program.type(F3 + "4").match.log == ["4"]
    assert "F3" not in simulate("robin", size=(40, 24)).text


@pytest.mark.parametrize(
    "columns, bar",
    [(40, "Tab Hint  N New  Q Quit"), (20, "Tab Hint  New  Quit"), (16, "Tab Hint  Quit")],
)
def test_commands_are_spelt_as_fully_as_fits(columns, bar):
    screen = Screen(size=(columns, 2))
    paint_commands(screen, [Button(TAB, "Hint"), Button("N", "New"), Button("Q", "Quit")])
    assert "".join(char for char, _ in screen.rows[0]).strip() == bar
