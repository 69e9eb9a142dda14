import pytest

from tests.support import DATA
from thsdos.games.yes.stat_file import append_record, is_foreign, record_text
from thsdos.pc import files
from thsdos.pc.disk import Disk

OLD = (DATA / "STAT").read_bytes()
GAME = ["Ann", "Bob"], "today", [[200], [100]]
RECORD = record_text(*GAME).encode()
SCRIPT = b'#!/bin/sh\necho "Game 1 = 5"\nexec /usr/bin/stat "$@"\n'


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xef\xbb\xbf\r\n\x1a",
        OLD,
        OLD[: OLD.index(b"\x1a") + 1],
        OLD.lower(),
        b"Our scores\n" + RECORD + b"eggs\n",
        (b"notes\n" * 50_000 + RECORD).decode().encode("utf-16"),
        SCRIPT + RECORD,
    ],
    ids=range(8),
)
def test_a_score_file_is_not_foreign(data, disk):
    (disk / "stat").write_bytes(data)
    assert not is_foreign(Disk(disk))


@pytest.mark.parametrize(
    "data", [SCRIPT, b"\x7fELF" + bytes(range(256)) * 999, b"eggs\n"], ids=range(3)
)
def test_any_other_file_is(data, disk):
    assert not is_foreign(Disk(disk))
    (disk / "stat").write_bytes(data)
    assert is_foreign(Disk(disk))


def test_a_record_never_takes_the_file_past_what_can_be_read(disk):
    with (disk / "STAT").open("wb") as file:
        file.seek(files.SIZE_LIMIT - len(RECORD) - 1)
        file.write(b"\n")
    assert append_record(Disk(disk), *GAME).stat().st_size == files.SIZE_LIMIT
    with pytest.raises(OSError, match="limit is 64 MB"):
        append_record(Disk(disk), *GAME)
    assert Disk(disk).read("STAT").endswith(b"\0\n" + RECORD)
