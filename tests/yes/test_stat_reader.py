import random
import re

import pytest

from tests.support import DATA
from thsdos.games.yes.stat_file import record_text
from thsdos.games.yes.stat_reader import read_stat
from thsdos.pc.text import decode_lines

OLD = (DATA / "STAT").read_bytes()
ANN, BOB = [144, 163, 171, 141, 156, 209], [176, 181, 157, 197, 251, 180]


def read(data):
    reading = read_stat(decode_lines(data))
    records = [(record.names, record.date, record.scores) for record in reading.records]
    return records, [line for line, _ in reading.problems]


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
    ],
    ids=range(15),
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
