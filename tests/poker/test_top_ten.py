import re
import zlib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import DATA
from thsdos.games.poker.top_ten import HighScore, TopTen, qualifies
from thsdos.pc.disk import Disk
from thsdos.pc.text import width

RELEASED = (DATA / "poker.sco").read_bytes()
ENTRIES = [
    HighScore("José", 72, "2026-12-25", 4294967295),
    HighScore("No 1  2026-01-01  7", 40, "2026-12-24", 0),
    HighScore("Bob", -4, "2026-12-23", 1988),
]


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def table(disk, warnings):
    return TopTen(Disk(disk), warnings.append)


def entry(name, score):
    return HighScore(name, score, "2026-12-25", seed=zlib.crc32(f"{name} {score}".encode()))


def test_the_file_is_made_at_the_start_and_written_as_released(table, disk):
    table.prepare()
    assert RELEASED.startswith((disk / "poker.sco").read_bytes())
    for one in reversed(ENTRIES):
        table.add(one)
    assert (disk / "poker.sco").read_bytes() == RELEASED


@pytest.mark.parametrize(
    "data",
    [
        RELEASED,
        RELEASED.replace(b"\r\n", b"\n"),
        RELEASED.replace(b"\r\n", b"  \r\n\r\n"),
        RELEASED.decode().encode("cp437") + b"\x1a",
        RELEASED.decode().encode("utf-16"),
        RELEASED.replace(b"Bob", b"B\x1b[2Job"),
        re.sub(rb"(?m)^ ", b"", RELEASED),
        b"\xef\xbb\xbf" + RELEASED.rstrip(),
        RELEASED.decode().encode("cp1252"),
        RELEASED.replace(b"POKER SOLITAIRE", b" Poker  solitaire").replace(b"NAME", b"name"),
        RELEASED.replace(b"\n", b"\n  "),
        RELEASED.replace(b"Bob ", b"Bob" + b" " * 400_000),
        RELEASED.replace(b"Bob  ", b"\tBob\t"),
        RELEASED.rstrip() + RELEASED,
    ],
    ids=range(14),
)
def test_files_as_people_have_them_read_the_same(data, table, disk, warnings):
    (disk / "POKER.SCO").write_bytes(data)
    table.prepare()
    assert (table.read(), warnings) == (ENTRIES, [])
    assert [path.read_bytes() for path in disk.iterdir()] == [data]


@pytest.mark.parametrize(
    "data",
    [
        bytes(range(256)),
        bytes(240),
        b"Ann 72\r\n",
        RELEASED + b"a note\r\n",
        RELEASED + b"\n" * 2**20,
    ],
    ids=["binary", "zeros", "text", "edited", "huge"],
)
def test_a_file_that_cannot_be_read_is_kept_under_another_name(data, table, disk, warnings):
    (disk / "poker.sco.1").write_text("an earlier one")
    (disk / "poker.sco").write_bytes(data)
    table.prepare()
    assert (disk / "poker.sco.2").read_bytes() == data and "kept as poker.sco.2" in warnings[0]
    assert (disk / "poker.sco.1").read_text("utf-8") == "an earlier one"
    assert table.add(entry("Ann", 5)) == [entry("Ann", 5)]


def test_the_warning_names_the_line(table, disk, warnings):
    (disk / "poker.sco").write_bytes(RELEASED.replace(b"2026-12-24", b"Christmas Eve"))
    table.prepare()
    assert "at line 4." in warnings[0]


def test_on_a_tie_the_older_entry_stays_ahead(table):
    for number in range(11):
        entries = table.add(entry(f"player {number}", 30))
    assert [one.name for one in entries] == [f"player {number}" for number in range(10)]
    assert not qualifies(entries, 30) and qualifies(entries, 31)


def test_a_deal_enters_only_once(table):
    first = HighScore("Ann", 30, "2026-12-25", 7)
    table.add(first)
    assert table.add(first) == table.add(HighScore("Bob", 70, "2026-12-26", 7)) == [first]


def test_wide_names_keep_the_columns_straight(table, disk):
    for name in ("李" * 10, "Zoë", "x" * 20):
        table.add(entry(name, 9))
    assert {width(line) for line in (disk / "poker.sco").read_text("utf-8").splitlines()[1:]} == {
        55
    }


def test_twenty_writers_leave_the_ten_best(disk):
    table = TopTen(Disk(disk), print)
    with ProcessPoolExecutor(20) as pool:
        list(pool.map(table.add, [entry("Ann", score) for score in range(20, 0, -1)]))
    assert [one.score for one in table.read()] == list(range(20, 10, -1))


def test_a_name_from_notepad_is_rewritten_as_it_was_meant(table, disk):
    (disk / "poker.sco").write_bytes(RELEASED.decode().encode("cp1252"))
    table.add(entry("Ann", -9))
    assert (disk / "poker.sco").read_bytes().startswith(RELEASED)


EDITED = st.builds(
    lambda start, length, new: RELEASED[:start] + new + RELEASED[start + length :],
    st.integers(0, len(RELEASED)),
    st.integers(0, 9),
    st.binary(max_size=3) | st.text(" 1-a\n", max_size=3).map(str.encode),
)


@given(st.binary() | EDITED)
def test_any_bytes_are_read_or_kept_aside_with_a_warning(data):
    with TemporaryDirectory() as name:
        folder, warnings = Path(name), []
        (folder / "poker.sco").write_bytes(data)
        table = TopTen(Disk(folder), warnings.append)
        before, new = table.read(), entry("Ann", 9999)
        assert table.add(new) == table.read() == [new, *before]
        if warnings:
            assert (folder / "poker.sco.1").read_bytes() == data and not before
