import json

import pytest

from tests.support import DATA
from thsdos.games.yes.stat_file import record_text
from thsdos.pc.text import width


def rows(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_a_1988_stat(run):
    result = run("thsdos", "stats", DATA / "STAT", env={"LC_ALL": "C", "PYTHONUTF8": "0"})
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
        + record_text(["bob", "李雷"], "", [[200], [50]])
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


@pytest.mark.slow
def test_100000_records(run, disk):
    (disk / "STAT").write_text(record_text(["Ann", "Bob"], "today", [[2] * 6, [1] * 6]) * 100_000)
    assert rows(run("thsdos", "stats"))[1] == "Ann 600000 600000 2 2.0"
