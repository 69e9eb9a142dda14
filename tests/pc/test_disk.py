import os
from concurrent.futures import ProcessPoolExecutor

import pytest

from thsdos.pc import files
from thsdos.pc.disk import Disk


@pytest.mark.posix("names that differ only in case")
def test_names_match_in_any_case_and_an_exact_match_wins(disk):
    (disk / "stat").write_text("lower")
    assert Disk(disk).read("STAT") == b"lower"
    (disk / "STAT").write_text("upper")
    assert Disk(disk).read("STAT") == b"upper"


@pytest.mark.parametrize(
    ("old", "joint"),
    [
        (b"", b""),
        (b"a\r\n", b""),
        (b"a\n", b""),
        (b"a\r\n\x1a", b""),
        (b"\xef\xbb\xbf", b""),
        (b"Jos\x82", b"\r\n"),
        (b"a\x1a", b"\r\n"),
    ],
)
def test_appending_keeps_every_old_byte_and_starts_a_new_line(old, joint, disk):
    (disk / "Stat").write_bytes(old)
    Disk(disk).append("STAT", "é\r\n")
    assert os.listdir(disk) == ["Stat"]
    assert (disk / "Stat").read_bytes() == old + joint + "é\r\n".encode()


def test_a_utf16_file_stays_utf16(disk):
    (disk / "STAT").write_text("a\n", "utf-16")
    assert Disk(disk).append("STAT", "b\n").read_text("utf-16") == "a\nb\n"


@pytest.mark.posix("symbolic links and modes")
def test_a_link_and_the_permissions_survive(disk, tmp_path):
    shared = tmp_path / "shared"
    shared.touch(0o640)
    (disk / "STAT").symlink_to(shared)
    Disk(disk).append("STAT", "a\n")
    assert (disk / "STAT").is_symlink()
    assert (shared.read_text("utf-8"), shared.stat().st_mode & 0o777) == ("a\n", 0o640)


@pytest.mark.posix("FIFOs")
def test_a_pipe_in_the_files_place_is_refused_not_waited_on(disk):
    os.mkfifo(disk / "STAT")
    with pytest.raises(OSError, match="not an ordinary file"):
        Disk(disk).append("STAT", "a\n")


def test_a_file_past_the_limit_is_refused(disk):
    with (disk / "STAT").open("wb") as file:
        file.truncate(files.SIZE_LIMIT + 1)
    with pytest.raises(OSError, match="limit is 64 MB"):
        Disk(disk).append("STAT", "a\n")


def test_twenty_writers_lose_nothing(disk):
    lines = [f"writer {number} {'x' * 200}\n" for number in range(100)]
    with ProcessPoolExecutor(20) as pool:
        list(pool.map(Disk(disk).append, ["STAT"] * len(lines), lines))
    assert sorted((disk / "STAT").read_text("utf-8").splitlines(True)) == sorted(lines)
    assert os.listdir(disk) == ["STAT"]
