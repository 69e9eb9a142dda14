import sys

import pytest

from tests.support import DATA
from thsdos.pc.folders import MASTER_DISK

OLD = (DATA / "STAT").read_bytes()


@pytest.fixture(autouse=True)
def _files(disk):
    (disk / "stat").write_bytes(OLD)
    (disk / "diary.txt").write_text("secret")
    (disk / "DISK").mkdir()
    (disk / "DISK/mine.doc").write_text("secret")
    if sys.platform != "win32":  # where only an administrator may make one
        (disk / "PRINTOUT.TXT").symlink_to(disk / "diary.txt")


def test_dir_lists_only_the_games_files(run):
    names = [line.split()[0] for line in run("thsdos", "dir").stdout.splitlines()[3:-1]]
    assert names == ["DISK", "STAT"]
    listing = run("thsdos", "dir", "a:\\disk").stdout
    assert "THS.DOC" in listing and "POKER.DOC" in listing and "MINE" not in listing


@pytest.mark.parametrize("line", ["copy stat con", "COPY A:STAT CON:", "type st*"])
def test_a_1988_stat_shows_whole(line, run):
    shown = run("thsdos", *line.split()).stdout
    assert shown == OLD.decode("cp437").replace("\r", "").replace("\x1a", "")


def test_no_name_reaches_anything_else(run, disk):
    names = ["diary.txt", "*.txt", "../disk/diary.txt", f"{disk}/diary.txt", "disk/mine.doc"]
    names += ["disk/../diary.txt", "disk\\..\\..\\setup.cfg", "printout.txt", "~/x", "..", "a\0b"]
    lines = [
        f"{verb} {name}" for name in names for verb in ("type", "print", "del", "dir", "stats")
    ]
    result = run("thsdos", "--printer", "../printed", typed="\n".join(lines))
    assert (result.stdout, result.stderr) == ("", "File not found\n" * len(lines))
    assert (disk / "diary.txt").exists() and not (disk.parent / "printed").exists()


def test_escape_sequences_in_a_file_reach_neither_screen_nor_printer(run, disk):
    (disk / "stat").write_bytes(b"A\x1b[2Jn\x1b]0;x\x07n\x07\r\n")
    assert run("thsdos", "type", "stat").stdout == "Ann\n"
    assert run("thsdos", "print", "stat", "--printer", "out").returncode == 0
    assert (disk / "out").read_bytes() == b"Ann\r\n"


def test_del_asks_first_and_spares_the_manuals(run, disk):
    for answer in ("", "n\n"):
        assert run("thsdos", "del", "STAT", typed=answer).returncode == 1
        assert (disk / "stat").exists()
    assert run("thsdos", "del", "*.*", typed="y\n").returncode == 0
    assert not (disk / "stat").exists() and (disk / "diary.txt").exists()
    assert "Access denied" in run("thsdos", "del", "disk/ths.doc", typed="y\n").stderr


def test_diskcopy_asks_for_a_folder_and_before_replacing(run, disk, home):
    backup = home / "my backup"
    assert run("thsdos", "diskcopy", "a:", "b:", typed="~/my backup\n").returncode == 0
    copied = {path.relative_to(backup).as_posix() for path in backup.rglob("*") if path.is_file()}
    assert copied == {"stat", "DISK/THS.DOC", "DISK/POKER.DOC"}
    assert (backup / "DISK/THS.DOC").read_bytes() == (MASTER_DISK / "THS.DOC").read_bytes()
    (disk / "stat").write_text("newer")
    assert run("thsdos", "diskcopy", "A:", backup, typed="n\n").returncode == 1
    assert (backup / "stat").read_bytes() == OLD
    assert run("thsdos", "diskcopy", "A:", backup, typed="y\n").returncode == 0
    assert (backup / "stat").read_text("utf-8") == "newer"


@pytest.mark.parametrize(
    ("target", "why"), [(".", "itself"), ("diary.txt", "Cannot write"), ("B:", "No folder")]
)
def test_diskcopy_says_why_it_cannot(target, why, run):
    result = run("thsdos", "diskcopy", "A:", target)
    assert result.returncode == 1 and why in result.stderr


def test_a_utf16_file_prints_whole_across_its_page_breaks(run, disk):
    (disk / "stat").write_text("Čapek\n\fZoë\n", "utf-16")
    assert run("thsdos", "print", "stat", "--printer", "out").returncode == 0
    assert (disk / "out").read_bytes() == "Čapek\r\n\fZoë\r\n".encode()
