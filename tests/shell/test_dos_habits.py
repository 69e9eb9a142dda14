"""A> as DOS users type it."""

import re
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support import DATA
from thsdos.games import catalogue
from thsdos.pc.folders import MASTER_DISK
from thsdos.shell.command_table import COMMANDS
from thsdos.shell.help import GAME_NOTES, help_lines
from thsdos.shell.welcome import welcome
from tools.driving import ROOT, command

EVERYTHING = "DISK STAT POKER.SCO PRINTOUT.TXT"


@pytest.fixture(autouse=True)
def _files(disk):
    (disk / "STAT").write_bytes((DATA / "STAT").read_bytes())
    (disk / "poker.sco").write_text("top ten")
    (disk / "PRINTOUT.TXT").write_text("pages")


LISTINGS = {
    EVERYTHING: [
        "dir /p",
        "DIR/P",
        "dir a:",
        "dir a:\\",
        "a:dir .",
        "a:\\dir *.*",
        "dir *",
        "dir.",
    ],
    "STAT": [
        "dir stat.*",
        "dir stat.",
        "dir a:\\stat",
        "dir stat????.???",
        "dir .\\s*",
        "dir stat/p",
    ],
    "PRINTOUT.TXT": ["dir .txt", "dir.txt", "dir printout", "dir a:*.t?t"],
    "POKER.SCO": ["dir poker", "dir poker.*", "dir poker | more"],
    "DISK STAT": ["dir *.", "dir ????"],
    "DISK": ["dir d*"],
    "POKER.DOC THS.DOC": ["dir disk\\", "dir\\disk", "dir /disk", "dir disk\\*.*", "dir .doc"],
    "POKER.DOC": ["dir disk\\poker", "dir disk/p*"],
}


@pytest.mark.parametrize(
    ("line", "names"), [(line, names) for names, lines in LISTINGS.items() for line in lines]
)
def test_dir_matches_as_dos_does(line, names, typing):
    assert [row.split()[0] for row in typing(line).out.splitlines()[3:-1]] == names.split()


@pytest.mark.parametrize("line", ["dir /w", "dir/w", "DIR /W/P", "dir/p /w a:", "dir *.*/w"])
def test_dir_wide(line, typing):
    assert [row.split() for row in typing(line).out.splitlines()[3:-1]] == [EVERYTHING.split()]


@pytest.mark.parametrize(
    "line", ["type stat | more", "type stat.|MORE", "type a:\\stat /p", "type stat > con"]
)
def test_ways_to_type_a_file(line, typing):
    assert typing(line) == typing("type stat") and "José" in typing(line).out


@pytest.mark.parametrize("ending", [" > prn", ">PRN:", " >> lpt1"])
@pytest.mark.parametrize("line", ["stats", "dir/w", "help yes", "poker /?"])
def test_an_answer_goes_to_the_printer(line, ending, typing, disk):
    answer = typing(line + ending)
    assert answer.status == 0 and answer.out.count("\n") == 1 and "printed" in answer.out
    assert (disk.parent / "paper").read_text("utf-8") == typing(line).out


def test_printing_a_long_answer_does_not_pause(spawn, disk):
    program = spawn(command("thsdos", "--printer", "out")).expect("A>")
    program.type("type ths.doc > prn\r").expect("TYPE printed")
    assert (disk / "out").read_text("utf-8") == (MASTER_DISK / "THS.DOC").read_text("utf-8")
    program.type("type ths.doc | more\r").expect("-- More --")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("dir > list.txt", "Invalid redirection"),
        ("dir >", "Invalid redirection"),
        ("dir | sort", "Invalid redirection"),
        ("more < stat", "Invalid redirection"),
        ("del stat > nul", "Invalid redirection"),
        ("yes > prn", "cannot be sent"),
        ("cls > prn", "nothing to show"),
        ("dir /x", "Invalid switch /x"),
        ("c:", "Invalid drive"),
        ("diskcopy a: " + "a/" * 200, "more than 100 folders"),
        pytest.param("diskcopy a: c:", "Invalid drive", marks=pytest.mark.posix("no drive C:")),
        ("dir poker.", "File not found"),
        ("del poker", "File not found"),
        ("del a:", "File not found"),
        ('type "a > b"', "File not found"),
        ("help me", "no game or command called me"),
    ],
)
def test_what_is_refused(line, why, typing, disk):
    answer = typing(line)
    assert (answer.status, answer.out) == (1, "") and why in answer.err
    assert len(list(disk.iterdir())) == 3


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_help_gives_a_games_chapter_and_the_switch_its_flags(game, typing):
    kind = catalogue.game_type(game)
    heading, _, text = typing(f"help {game.upper()}").out.split("\n", 2)
    manual = (MASTER_DISK / kind.manual).read_text("utf-8")
    assert heading.strip() == kind.title and game in GAME_NOTES
    assert re.search(rf"{heading}\n *=+\n+{re.escape(text[:500])}", manual)
    assert set(text.splitlines()) <= set(manual.splitlines()) and "WAYS TO START" in text
    assert len(text) > 500 and "THE A> PROMPT\n" not in text
    for line in (f"{game} /?", f"a:\\{game}.exe/?"):
        answer = typing(line)
        assert answer.status == 0 and "--seed" in answer.out


def test_flags_are_shown_from_the_systems_command_line_too(run):
    assert "--seed" in run("thsdos", "poker", "/?").stdout
    assert "--forget" in run("thsdos", "history/?").stdout


def test_a_newcomer_sees_five_games_and_three_commands():
    named = re.findall(r"\b[A-Z]{3,}\b", " ".join(welcome({})))
    assert named == [*map(str.upper, catalogue.GAMES), "TODAY", "HELP", "EXIT"]


def test_help_fits_one_screen():
    assert len(help_lines()) < 24 and max(map(len, help_lines())) < 80


def test_the_prompt_starts_without_the_heavy_modules():
    code = "import sys, thsdos.shell.prompt; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"sqlite3", "blessed", "numpy", "thsdos.engine.match"} & set(loaded)


# DISKCOPY and the device flags are left out: they are meant to write where they are told.
NAMES = [name for name in [*COMMANDS, *catalogue.GAMES] if name != "diskcopy"]
PIECES = [*NAMES, *' \t\0"<>|/\\.*?[]-~$;=', "a:", "/w", "/?", "prn", "more", "stat", "disk"]
PIECES += [" ", " ", " ", " --json ", " --year ", " --forget ", " --player ", "1"]
_pieces = st.sampled_from(PIECES) | st.text(st.characters(exclude_characters="\n"), max_size=3)
_ends = st.lists(_pieces, max_size=6).map("".join)


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(start=st.sampled_from(["", *(f"{name} " for name in NAMES)]), end=_ends)
def test_any_line_gives_an_answer_or_a_refusal(start, end, typing, disk, monkeypatch):
    monkeypatch.setattr(catalogue, "play", lambda *_: 0)
    before = {path: path.read_bytes() for path in disk.iterdir()}
    answer = typing(start + end)
    assert answer.status in (0, 1, 2) and (answer.status == 0 or answer.err)
    assert "\x1b" not in answer.out + answer.err
    assert {path: path.read_bytes() for path in disk.iterdir()} == before
    assert {path.name for path in disk.parent.iterdir()} <= {"disk", "home", "paper"}


@pytest.mark.parametrize(
    "line, answer",
    [
        ("echo --hello there", "--hello there"),
        ("echo", "ECHO is on"),
        ("@echo off", ""),
        ("echo.", ""),
        ("rem it's \"5 > 4", ""),
        ("cd \\", ""),
        ("cd\\", ""),
        ("cd", "A:\\"),
        ("dir /b", "DISK\nSTAT\nPOKER.SCO\nPRINTOUT.TXT"),
    ],
)
def test_what_a_dos_user_types_without_thinking(line, answer, typing):
    said = typing(line)
    assert (said.out.replace("A>", "").strip(), said.err.replace("A>", "").strip()) == (answer, "")


def test_copying_command_com_gets_a_true_answer(typing):
    assert "need none" in typing("copy command.com B:").err
