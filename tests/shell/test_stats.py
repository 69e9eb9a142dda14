import json
import os
import re
import subprocess
import sys

import pytest

from tests.support import DATA
from thsdos.engine.history.store import History
from thsdos.games.yes.stat_file import record_text
from thsdos.pc.files import MEGABYTE, SIZE_LIMIT
from thsdos.pc.text import width
from tools.driving import command, environment

# A child's peak starts at its parent's size, so a small parent does the measuring.
PEAK_MEMORY = """import resource, subprocess, sys
subprocess.run(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def rows(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_a_1988_stat(run_process):
    result = run_process("thsdos", "stats", DATA / "STAT", env={"LC_ALL": "C", "PYTHONUTF8": "0"})
    assert (result.returncode, result.stderr) == (0, "")
    assert rows(result) == [
        "PLAYER GAMES WINS BEST AVERAGE",
        "Bob 12 8 251 190.3",
        "Ann Lee 6 2 209 164.0",
        "José 6 2 209 164.0",
        "",
        "HEAD TO HEAD AGAINST WON LOST TIED",
        "Ann Lee Bob 2 4 0",
        "Bob José 4 2 0",
    ]


def test_json_gives_the_records(run):
    records = json.loads(run("thsdos", "stats", "--json", DATA / "STAT").stdout)
    assert len(records) == 2
    assert records[1] == {
        "line": 12,
        "date": "Jan 1, 1989",
        "players": [
            {"name": "José", "games": [144, 163, 171, 141, 156, 209]},
            {"name": "Bob", "games": [176, 181, 157, 197, 251, 180]},
        ],
    }


def test_unplayed_games_ties_seats_and_wide_names(run, disk):
    (disk / "stat").write_text(
        record_text(["李雷", "Bob"], "", [[100, 0, 90], [100, 0, 0]])
        + record_text(["bob", "李雷"], "", [[200], [50]]),
        "utf-8",
    )
    result = run("thsdos", "stats")
    assert rows(result)[1:3] == ["Bob 3 1 200 100.0", "李雷 3 1 100 80.0"]
    assert rows(result)[-1] == "Bob 李雷 1 1 1"
    assert len({width(line) for line in result.stdout.splitlines()[:3]}) == 1


def test_lines_that_cannot_be_read_are_reported_by_number(run, disk):
    (disk / "STAT").write_bytes((DATA / "STAT").read_bytes() + b"shopping: eggs\r\n")
    result = run("thsdos", "stats")
    assert result.returncode == 0 and "Bob 12 8 251 190.3" in rows(result)
    assert result.stderr == "STAT, line 20: neither a name and date nor a line of scores\n"


def test_a_file_with_no_records_is_a_failure_unless_it_is_empty(run, disk):
    (disk / "STAT").write_text("")
    assert json.loads(run("thsdos", "stats", "--json").stdout) == []
    (disk / "STAT").write_bytes(bytes(range(256)))
    assert run("thsdos", "stats").returncode == 1


def test_a_game_saved_twice_counts_once(run, disk):
    (disk / "STAT").write_text(
        record_text(["Ann", "Bob"], "today", [[200], [100]])
        + record_text(["ann", "Bob"], "today", [[200, 200], [100, 100]])
        + record_text(["Ann", "Bob"], "today", [[200], [300]])  # another sheet
        + record_text(["Ann", "Bob"], "next day", [[200], [100]]),
        "utf-8",
    )
    assert rows(run("thsdos", "stats"))[1:] == [
        "Ann 4 3 200 200.0",
        "Bob 4 1 300 150.0",
        "",
        "HEAD TO HEAD AGAINST WON LOST TIED",
        "Ann Bob 3 1 0",
    ]
    assert len(json.loads(run("thsdos", "stats", "--json").stdout)) == 4


def test_with_no_stat_it_says_where_it_looked_and_how_to_make_one(run, disk):
    result = run("thsdos", "stats")
    assert result.returncode == 1
    assert f"no STAT in {disk.resolve()}" in result.stderr and "V in YES" in result.stderr


def test_a_flood_of_bad_lines_is_counted(run, disk):
    (disk / "STAT").write_text("x\n" * 12_000, "utf-8")
    lines = run("thsdos", "stats").stderr.splitlines()
    assert lines[999].startswith("STAT, line 1000:")
    assert lines[1000] == "STAT: 11000 more lines could not be read"


def test_unfinished_games_are_left_out_and_counted(run, disk, home, monkeypatch):
    (disk / "STAT").write_text(
        record_text(["", "Bob"], "today", [[200, 13], [100, 12]]) * 2, "utf-8"
    )
    assert rows(run("thsdos", "stats"))[1] == "(Player 1) 2 2 200 106.5"
    assert not list(home.iterdir())

    monkeypatch.setattr(os, "environ", environment(home))
    history = History(pytest.fail)
    history.post_stat("one", ["", "Bob"], "today", [(200, 100, True), (13, 12, False)])
    history.post_stat("two", ["Cy", "Di"], "elsewhere", [(5, 6, False)])
    book = rows(run("thsdos", "stats"))
    assert (book[1], book[-1]) == ("(Player 1) 1 1 200 200.0", "Left out: 1 unfinished game.")
    assert json.loads(run("thsdos", "stats", "--json").stdout)[0]["players"][0]["games"][1] == 13

    history.path.write_bytes(b"coffee" * 999)
    result = run("thsdos", "stats")
    assert (result.returncode, rows(result)[1]) == (0, "(Player 1) 2 2 200 106.5")
    assert "history: it is damaged" in result.stderr


@pytest.mark.slow
def test_100000_records(run, disk):
    records = (record_text(["Ann", "Bob"], str(day), [[2] * 6, [1] * 6]) for day in range(100_000))
    (disk / "STAT").write_text("".join(records), "utf-8")
    assert rows(run("thsdos", "stats"))[1] == "Ann 600000 600000 2 2.0"


@pytest.mark.posix("getrusage")
@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "text"),
    [
        ([], record_text(["A@", "B@"], "@", [[2] * 6, [1] * 6])),
        (["--json"], record_text(["A@", "B@"], "@", [[2] * 6, [1] * 6])),
        ([], "not a score, " * 3 + "@\n"),
        ([], "\t" * 999 + "@"),
    ],
    ids=["strangers", "json", "bad lines", "one line"],
)
def test_the_largest_file_is_read_in_150_mb(flags, text, disk, home):
    with (disk / "STAT").open("w", newline="") as file:
        for number in range(SIZE_LIMIT // len(text.replace("@", "1234567"))):
            file.write(text.replace("@", f"{number:07}"))
    with (home / "output").open("w") as output:
        line = [sys.executable, "-c", PEAK_MEMORY, *command("thsdos", "stats", *flags)]
        subprocess.run(line, cwd=disk, env=environment(home), stdout=output, stderr=output)
    *_, last, peak = (home / "output").read_text("utf-8").splitlines()
    assert re.fullmatch(r"A\d+ +B\d+ +6 +0 +0|\]|STAT holds no record.*", last)
    assert int(peak) * (1 if sys.platform == "darwin" else 1024) < 150 * MEGABYTE


def test_a_game_that_is_scored_again_and_saved_again_counts_once(lines, run, disk, tmp_path):
    turns = [f"score {kind} 1" for kind in "nwhuixrkfmlep" for _ in range(2)]
    moves = [line for turn in turns for line in ("shake", turn)]
    save = ["save", "Ann", "Bob", "today"]
    lines("yes", "--games", 2, "--seed", 1, typed=[*moves, *save, "undo"])
    first = (disk / "STAT").read_bytes()
    lines("yes", "--resume", typed=["shake", "score p 1", *save])
    assert (disk / "STAT").read_bytes().startswith(first)
    old, new = (
        one["players"][1]["games"][0] for one in json.loads(run("thsdos", "stats", "--json").stdout)
    )

    def bobs_record(*name):
        table = run("thsdos", "stats", *name).stdout.splitlines()
        _, played, _, best, _ = next(line for line in table if line.startswith("Bob")).split()
        return int(played), int(best)

    (copy := tmp_path / "STAT").write_bytes(first)
    assert old != new and bobs_record() == (1, new) and bobs_record(str(copy)) == (1, old)
