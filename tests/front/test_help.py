import re

import pytest

from tests.support import F1, GAMES, SOME_MOVES, WITH_THE_EXAMPLE, game_of, screen_of, settled
from thsdos.front.screen import manual
from thsdos.front.screen.manual import PAGE_LINES
from thsdos.pc.folders import MASTER_DISK
from thsdos.shell.command_table import COMMANDS


def pages(game):
    return manual.pages(game_of(game).manual, game_of(game).view("classic").chapters)


@pytest.mark.parametrize("key", [F1, "?"])
@pytest.mark.parametrize("game", WITH_THE_EXAMPLE)
def test_help_gives_seed_and_credit_and_leaves_the_game_as_it_was(game, key, simulate):
    program = simulate(game, "--seed", 4321, size=(80, 24))
    assert "F1 or ? help" in program.text
    before = screen_of(program.type(SOME_MOVES[game]))
    author = "Eduardo Martins" if game == "poker" else "Tehillah Hills Software"
    assert author in program.type(key).expect("Seed: 4321").text
    for page in pages(game):
        assert [line.rstrip() for line in settled(program).lines[2 : 2 + len(page)]] == page
        program.type(" ")
    assert screen_of(program) == before


def test_a_question_mark_is_text_in_a_name(simulate):
    program = simulate("yes").type("vyWho?").expect("name =  Who?")
    assert "THE GAME" in settled(program.type(F1)).text


@pytest.mark.parametrize("game", GAMES)
def test_help_fits_and_names_every_flag(game, run):
    assert max(map(len, pages(game))) <= PAGE_LINES
    text = "\n".join(line for page in pages(game) for line in page)
    flags = set(re.findall(r"--[a-z-]+|-nosound", run("thsdos", game, "--help").stdout))
    assert flags - set(re.findall(r"-[a-z-]+", text)) == set()


def test_the_manuals_fit_80_columns_and_name_every_command():
    for path in MASTER_DISK.glob("*.DOC"):
        assert max(map(len, path.read_text("ascii").splitlines())) < 80
    listed = re.findall(r"^    ([A-Z]+) ", (MASTER_DISK / "THS.DOC").read_text("utf-8"), re.M)
    assert {name.upper() for name in COMMANDS} <= set(listed)


@pytest.mark.parametrize("rows", [24, 25])
@pytest.mark.parametrize("view", ["classic", "modern"])
@pytest.mark.parametrize("game", WITH_THE_EXAMPLE)
def test_the_welcome_leaves_room_to_tell_of_help(game, view, rows, simulate):
    players = ["--names", "Ann,Bob"] if game in ("yes", "four", "mfour") else []
    assert "F1 or ? help" in simulate(game, "--view", view, *players, size=(80, rows)).text
