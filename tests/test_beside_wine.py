"""Linux and Windows side by side. These need `tools/wine` to have been run once."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from benchmarks.speed import TOURS
from tests.print_server import A4_LASER
from tests.support import (
    F3,
    LEFT,
    SOME_MOVES,
    call,
    copy_of_the_clone,
    require,
)
from tests.windows.tapped import Tap
from tools.driving import PATIENCE, ROOT, TAP, command, environment
from tools.pseudo_terminal import Program

pytestmark = pytest.mark.slow

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
WINE_FOLDER = Path(os.environ.get("THSDOS_WINE") or CACHE / "thsdos-wine")
WINE = ROOT / "tools/wine"


def on_z(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A folder with thsdos and its dependencies. Pip under Wine would take a minute."""
    if not (WINE_FOLDER / "ready").exists():
        pytest.skip("Wine")
    folder = tmp_path_factory.mktemp("windows")
    for_windows = ["--python-platform", "windows", "--python-version", "3.11"]
    clone = copy_of_the_clone(folder / "clone")
    call(sys.executable, "-m", "uv", "pip", "install", *for_windows, "--target", folder, clone)
    return folder


class OnWindows:
    """A player with a home and a disk of their own."""

    def __init__(self, installed, folder):
        self.home, self.disk = folder / "windows-home", folder / "windows-disk"
        self.home.mkdir()
        self.disk.mkdir()
        self.line = [WINE, "python", "-m", "thsdos"]
        self.env = environment(
            self.home,
            PYTHONPATH=on_z(installed),
            THSDOS_WINE=str(WINE_FOLDER),
            XDG_STATE_HOME=on_z(self.home / ".local/state"),
            XDG_DATA_HOME=on_z(self.home / ".local/share"),
        )

    def run(self, *words, typed="", env=None):
        line, env = [*self.line, *map(str, words)], self.env | (env or {})
        return call(*line, input=typed, env=env, cwd=self.disk)


class Tapped(Program):
    """Keys go through Wine's console, which makes records of them."""

    def __init__(self, player, words, size):
        self._tap = Tap(player.home / "tap")
        path = f"{player.env['PYTHONPATH']};{on_z(TAP)}"
        env = player.env | {"PYTHONPATH": path, "TAP_FILE": on_z(self._tap.path)}
        super().__init__([*player.line, *words], player.disk, env, size)

    def read_raw(self, seconds):
        while super().read_raw(0):  # Wine's own picture, with the escape sequences as text
            pass
        return self._tap.read(seconds)

    def hang_up(self):
        super().hang_up()
        self._tap.close()


@pytest.fixture
def windows(installed, tmp_path):
    return OnWindows(installed, tmp_path)


def frame(program):
    screen = program.screen
    cells = [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]
    # A blank's ink is whichever was last in use.
    cells = [[cell._replace(fg="") if cell.data == " " else cell for cell in row] for row in cells]
    cursor = None if screen.cursor.hidden else (screen.cursor.x, screen.cursor.y)
    return program.lines, cells, cursor, program.bells


def catch_up(program):
    """Ctrl-L queues up behind the keys. Its frame may be followed by those of a falling checker."""
    start = len(program.output)
    program.type("\f").until(lambda: b"\x1b[2J" in program.output[start:])


def assert_same_frame(here, there):
    deadline = time.monotonic() + PATIENCE
    while frame(there) != frame(here) and time.monotonic() < deadline:
        here.read(0.05)
        there.read(0.05)
    assert frame(there) == frame(here)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


FRAMES = 40  # compared in each game
AFTERWARDS = {"yes": ["vyZoë\rJosé\rtoday\ry"], "robin": ["cy7\r"], "four": [F3, LEFT, F3]}


@pytest.mark.parametrize("tour", TOURS)
def test_a_whole_game_has_the_same_frames_and_files(tour, windows, spawn, disk):
    words = [*tour.split(), "--seed", "7", "--sound", "bell", *["--mouse"] * (tour == "poker")]
    size, keys = (120, 40) if "modern" in tour else (80, 25), TOURS[tour].keys
    length = -(-len(keys) // FRAMES)
    steps = [keys[at : at + length] for at in range(0, len(keys), length)]
    here = spawn(command("thsdos", *words), size=size)
    with Tapped(windows, words, size) as there:
        for program in (here, there):
            program.until(lambda p=program: TOURS[tour].words in p.output)
        for step in ["", *steps, *AFTERWARDS.get(tour, [])]:
            for program in (here, there):
                program.type(step)
                if step.startswith("cy"):
                    program.expect("Card 7 printed")
                catch_up(program)
            assert_same_frame(here, there)
        assert there.type("\x03").exit_status() == here.type("\x03").exit_status() == 130
    assert files_in(windows.disk) == files_in(disk)


@pytest.mark.parametrize("game", ["yes", "four", "robin", "poker"])
def test_a_save_goes_to_windows_and_back(game, windows, simulate, lines, home):
    simulate(game, "--printer", "cards.txt").type(SOME_MOVES[game]).kill()
    board = lines(game, "--resume", typed=["board"])
    shutil.move(home / ".local", windows.home)
    assert windows.run(game, "--resume", "--view", "lines", typed="board\n").splitlines() == board
    shutil.move(windows.home / ".local", home)
    assert lines(game, "--resume", typed=["board"]) == board and "Resumed" in board[1]


def test_a_printer_on_windows_is_forgotten_on_linux(windows, lines, home, disk):
    windows.run("robin", "--view", "lines", "--printer", "cards.txt", typed="call\n")
    shutil.move(windows.home / ".local", home)
    lines("robin", "--resume", typed=["print 1"])
    assert os.listdir(disk) == ["PRINTOUT.TXT"]


def test_a_backup_opens_on_the_other_system(windows, run, home, disk):
    win = "\n".join("1212121")
    windows.run("four", "--view", "lines", "--names", "Zoë,李", typed=win)
    windows.run("diskcopy", "a:", on_z(home / ".local/share/thsdos"))
    run("four", "--view", "lines", "--names", "Łucja,Bob", typed=win)
    run("thsdos", "diskcopy", "a:", windows.home / ".local/share/thsdos", typed="y\n")
    games = json.loads(windows.run("history", "--json"))
    assert games == json.loads(run("thsdos", "history", "--json").stdout)
    assert sorted(game["players"] for game in games) == [["Zoë", "李"], ["Łucja", "Bob"]]


def test_cards_reach_a_queue_through_wines_spooler(windows, cups):
    require("gs")
    cups.add_queue(
        "laser",
        A4_LASER.replace("cups-pdf application/pdf", "cups-postscript application/postscript"),
    )
    said = windows.run("robin", "--print", "1-3", "--printer", "Laser", env=cups.env)
    assert said == "3 cards sent to printer laser.\n"
    job = cups.output("laser")
    pages = [
        subprocess.check_output(
            ["gs", "-q", "-sDEVICE=txtwrite", f"-sPageList={n}", "-o", "-", job]
        )
        for n in (1, 2)
    ]
    assert [(page.count(b"#"), page.count(b"|_______" * 5)) for page in pages] == [(2, 10), (1, 5)]
