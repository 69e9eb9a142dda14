import io
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import DATA
from thsdos.games.yes.stat_file import record_text
from thsdos.games.yes.stat_reader import Problems, read_stat
from thsdos.pc.dos_files import read_lines

OLD = (DATA / "STAT").read_bytes()
ANN, BOB = [144, 163, 171, 141, 156, 209], [176, 181, 157, 197, 251, 180]


def read(data):
    problems = Problems()
    records = read_stat(read_lines(io.BytesIO(data)), problems)
    found = [(record.names, record.date, record.scores) for record in records]
    return found, [line for line, _ in problems.first()]


def trimmed(data):
    return re.sub(rb" +\r", b"\r", data)


@pytest.mark.parametrize(
    "data",
    [
        OLD,
        OLD.replace(b"\r\n", b"\n"),
        OLD.replace(b"\r\n", b"\r"),
        OLD.replace(b"\r\n", b"\r\n\r\n"),
        OLD.replace(b"\r\n\r\n", b"\r\n"),
        OLD.replace(b"\x82", "é".encode()),
        OLD.replace(b"  ", b" "),
        b"\xef\xbb\xbf" + OLD,
        OLD + b"\x1a\x1a\x00",
        OLD.rstrip(),
        trimmed(OLD),
        *(trimmed(OLD).replace(b"\r", b" " * added + b"\r") for added in (2, 3)),
        OLD.replace(b"\r", b" \r"),
        OLD.decode("cp437").encode("utf-16"),
        OLD.replace(b"\x82", b"\xe9"),
        OLD.replace(b"Game", b"GAME"),
        OLD.replace(b"\n", b"\n  "),
        OLD.replace(b"\r\n", b" " * 40_000 + b"\r\n"),
        OLD + bytes(40_000),
    ],
    ids=range(20),
)
def test_files_as_people_have_them_read_the_same(data):
    assert read(data) == (
        [
            (("Ann Lee", "Bob"), "12/25/88", (ANN, BOB)),
            (("José", "Bob"), "Jan 1, 1989", (ANN, BOB)),
        ],
        [],
    )


@pytest.mark.parametrize("name", ["", "A  -  B", "Game 1 = 3;", "/* me */", "a:", "-", "Mary - Jo"])
@pytest.mark.parametrize("date", ["", "1 - 2", "x  -  y", "10:30:"])
def test_whatever_was_typed_reads_back(name, date):
    data = record_text([name, "Bob"], date, [ANN, BOB]).encode()
    assert read(data) == read(trimmed(data)) == ([((name, "Bob"), date, (ANN, BOB))], [])


@pytest.mark.parametrize("trim", [bytes, trimmed])
@pytest.mark.parametrize("replacement", [[], [b"coffee stain\r\n"]])
@pytest.mark.parametrize("line", [0, 1, 2, 4, 5, 6])
def test_one_bad_line_costs_only_its_own_record(line, replacement, trim):
    first = record_text(["Ann", "Bob"], "today", [ANN, BOB]).encode().splitlines(True)
    first[line : line + 1] = replacement
    second = record_text(["Cy", "Dee"], "today", [ANN, BOB]).encode()
    records, problems = read(trim(b"".join(first) + second))
    assert records == [(("Cy", "Dee"), "today", (ANN, BOB))]
    assert problems == [number for number, text in enumerate(first, 1) if text.strip()]


@pytest.mark.parametrize("kept", [slice(4), slice(4, 8)])
def test_a_player_alone_is_not_paired_with_the_next_record(kept):
    record = record_text(["Ann", "Bob"], "today", [ANN, BOB]).encode()
    alone = b"".join(record.splitlines(True)[kept])
    assert read(alone + record) == ([(("Ann", "Bob"), "today", (ANN, BOB))], [1, 2, 3])


def test_no_line_is_dropped_silently():
    chance, lines = random.Random(4), OLD.splitlines(True)[3:]
    for _ in range(300):
        chosen = [line for line in lines if chance.random() < 0.9]
        records, problems = read(b"".join(chosen))
        assert 6 * len(records) + len(problems) == sum(bool(line.strip()) for line in chosen)


def evening(dates):
    """A file with different players and scores in each record, and how it should read."""
    records = [
        ((f"A{n}", f"B{n}"), date, ([100 + n] * 6, [200 + n] * 6)) for n, date in enumerate(dates)
    ]
    return "".join(record_text(*record) for record in records).encode(), records


def test_a_retyped_date_pairs_no_strangers():
    records, problems = read((DATA / "STAT.edited").read_bytes())
    assert [names for names, _, _ in records] == [("Cy", "Di"), ("Ed", "Flo")]
    assert problems == [1, 2, 3, 5, 6, 7]


@pytest.mark.parametrize("trim", [bytes, trimmed])
@pytest.mark.parametrize("dates", ["xxxx", "wxyz", "xxyy"])
@pytest.mark.parametrize("player", range(8))
def test_a_deleted_player_pairs_no_strangers(player, dates, trim):
    data, whole = evening(dates)
    lines = data.splitlines(True)
    del lines[4 * player : 4 * player + 4]
    records, problems = read(trim(b"".join(lines)))
    assert all(record in whole for record in records)
    assert 6 * len(records) + len(problems) == 21
    # Only on the day of the gap, and with the trailing spaces gone, are others in doubt.
    in_doubt = dates.count(dates[player // 2]) if trim is trimmed else 1
    assert len(records) >= 4 - in_doubt


@pytest.mark.parametrize("left", [[], [b"stain\n"] * 3, [b"A  -  x:\n"]], ids=range(3))
def test_two_lost_players_pair_no_strangers(left):
    data, whole = evening("xxxx")
    lines = data.splitlines(True)
    lines[16:20] = lines[4:8] = left
    data = b"".join(lines)
    assert all(record in whole for record in read(trimmed(data) if left else data)[0])


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf", b"\x1a", OLD[: OLD.index(b"\x1a") + 1]])
@pytest.mark.parametrize("end", [b"", b"  ", b"  \x1a"])
def test_files_joined_without_a_newline(end, start):
    data, whole = evening("xx")
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    assert read(first.rstrip() + end + start + second) == (whole, [])


def test_a_banner_joined_to_the_first_name():
    data, whole = evening("x")
    assert read(OLD[: OLD.index(b"\x1a")].rstrip() + data) == (whole, [])


def test_a_record_cut_short_anywhere_gives_no_false_score():
    data, whole = evening("xx")
    for end in range(len(data) // 2, len(data)):
        assert read(data[:end])[0] in (whole[:1], whole)


STAT_LINES = st.sampled_from(evening("xy")[0].splitlines())
ANY_LINE = (
    STAT_LINES
    | st.binary(max_size=20)
    | st.builds(
        lambda line, start, length, text: line[:start] + text + line[start + length :],
        STAT_LINES,
        st.integers(0, 50),
        st.integers(0, 5),
        st.text(" :-;=1xy", max_size=3).map(str.encode),
    )
)


@given(st.binary() | st.lists(ANY_LINE).map(b"\n".join))
def test_any_bytes_give_records_and_line_numbers(data):
    records, problems = read(data)
    assert all(len(scores) == 6 for _, _, pair in records for scores in pair)
    assert all(1 <= line <= len(data.splitlines()) for line in problems)


def costs_only_its_own_record(dates, trim, place, removed, added):
    data, whole = evening(dates)
    lines = trim(data).splitlines()
    lines[place : place + removed] = added
    records, _ = read(b"\r\n".join(lines))
    own = whole[place // 8]
    others = [record for record in whole if record != own]
    rest = [record for record in records if record not in others]
    assert [record for record in records if record in others] == others
    # Whatever the edit has made of its own record, the player that it did not touch is still there.
    untouched = 1 - place % 8 // 4
    assert [(names[untouched], scores[untouched]) for names, _, scores in rest] in (
        [],
        [(own[0][untouched], own[2][untouched])],
    )


@settings(max_examples=500)
@given(
    st.text("xy", min_size=4, max_size=4),
    st.sampled_from([bytes, trimmed]),
    st.integers(0, 31),
    st.integers(0, 1),
    st.lists(ANY_LINE.map(lambda line: b"".join(line.splitlines())), max_size=1),
)
def test_any_one_line_edit_costs_only_its_own_record(dates, trim, place, removed, added):
    costs_only_its_own_record(dates, trim, place, removed, added)


@pytest.mark.slow
@pytest.mark.parametrize("trim", [bytes, trimmed])
@pytest.mark.parametrize("dates", ["xxx", "xyx", "xxy", "xyy"])
def test_every_misplaced_line_costs_only_its_own_record(dates, trim):
    lines = [f"Z  -  {date}:{' ' * n}".encode() for date in "xyz" for n in (0, 2, 3)]
    for line in [*lines, *evening("x")[0].splitlines()[1:4], b"stain"]:
        for place in range(24):
            for removed in (0, 1):
                costs_only_its_own_record(dates, trim, place, removed, [line])
