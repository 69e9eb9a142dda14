"""Helpers shared by the tests."""

import os
import re
import shutil
import subprocess
from dataclasses import fields
from pathlib import Path

import pytest

from tests.sticks.game import Sticks, SticksMatch
from thsdos.engine import save_format
from thsdos.engine.review import unwatched
from thsdos.games import catalogue
from thsdos.games.four.match import FourMatch
from thsdos.games.poker.match import PokerMatch
from thsdos.games.robin.match import RobinMatch
from thsdos.games.yes.match import YesMatch
from thsdos.pc.errands import never
from tools.driving import ROOT

DATA = Path(__file__).parent / "data"
GAMES = ("yes", "four", "mfour", "robin", "poker")
WITH_THE_EXAMPLE = (*GAMES, "sticks")  # for tests that play in this process
MATCHES = {kind.game: kind for kind in (YesMatch, FourMatch, RobinMatch, PokerMatch)}
F1, F2, F3, F4, ESC = "\x1bOP", "\x1bOQ", "\x1bOR", "\x1bOS", "\x1b"
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
# pip needs the machine's own settings to find packages.
PIP_SETTINGS = {
    name: value
    for name, value in os.environ.items()
    if name.startswith(("PIP_", "SSL_", "REQUESTS_")) or name.upper().endswith("_PROXY")
}

FIRST_WORDS = {
    "yes": "TYPE the letter",
    "four": "RUN FOUR",
    "mfour": "RUN FOUR",
    "robin": "Type N for number",
    "poker": "Score: 0",
    "sticks": "7 sticks",
}
SOME_MOVES = {
    "yes": "sy11111ypy1ysy101",
    "four": "4\r11\r3",
    "mfour": "4\r11\r3",
    "robin": "nnn",
    "poker": " 33 d ",
    "sticks": "12",
}
QUIT = {"yes": "qy", "four": "q\r", "mfour": "q\r", "robin": "qy", "poker": "qy", "sticks": "qy"}
SPACES = [f"{row}{column}" for row in "12345" for column in "12345"]
WHOLE_DEAL = "".join(f" {space}" for space in SPACES)


def yes_turn(kind, game):
    return f"sy11111y{kind}y{game}y"


def yes_game(game):
    return "".join(2 * yes_turn(kind, game) for kind in "nwhuixrkfmlep")


def settled(program):
    """Wait until every key typed so far has been acted on: Ctrl-L queues up behind them."""
    start = len(program.output)
    program.type("\f")
    repaint = re.compile(rb"\x1b\[H\x1b\[2?J.*\x1b\[\?25[hl]\a*\Z", re.S)
    return program.until(lambda: repaint.search(program.output, start))


def screen_of(program):
    return [settled(program).vga_row(0), *map(program.vga_row, range(1, 24))]


def save_files(home, pattern="*.json"):
    return sorted((home / ".local/state/thsdos").glob(pattern))


def game_type(name):
    return Sticks if name == "sticks" else catalogue.game_type(name)


def game_of(name):
    return game_type(name)(*[None] * len(fields(game_type(name))))


def decoded(data, name):
    kind = SticksMatch if name == "sticks" else MATCHES[name]
    return save_format.decode(data, kind, game_of(name).migrate)


def saved_match(home):
    [path] = save_files(home, "*-????????????.json")
    return decoded(path.read_bytes(), path.name.split("-")[0])


def script(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{text}\n", "utf-8")
    path.chmod(0o755)
    return path


def require(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(program)


def slow_but(cases, *quick):
    """For `parametrize`: the quick tests take only those cases, and `--all` takes every one."""
    cases = list(cases)
    assert all(case in cases for case in quick)
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=[] if case in quick else pytest.mark.slow,
        )
        for case in cases
    ]


def require_module(name):
    return pytest.importorskip(name, reason=name)


def judge(match, progress=unwatched, stop=never):
    return game_of(match.game).reviewer()(match, progress, stop)


def call(*line, **settings):
    result = subprocess.run(
        line, capture_output=True, encoding="utf-8", errors="replace", **settings
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def copy_of_the_clone(folder):
    leave_out = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "*.egg-info")
    return shutil.copytree(ROOT, folder, ignore=leave_out)
