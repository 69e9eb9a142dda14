"""Abort, Retry?"""

import shlex

import pytest

from tests.support import DATA, WHOLE_DEAL, settled, yes_turn
from tools.driving import command

SAVE = yes_turn("p", 1) + "vyAnn\rBob\rtoday\ry"


@pytest.fixture
def read_only(disk):
    disk.chmod(0o555)
    yield
    disk.chmod(0o755)


@pytest.mark.posix("read-only folders")
def test_retry_after_the_protection_is_taken_off(simulate, disk, read_only):
    program = simulate("yes").type(SAVE).expect("Abort, Retry?")
    assert "write protected" in settled(program.type("xyr")).text
    disk.chmod(0o755)
    program.type("r").expect("Totals saved")
    assert (disk / "STAT").read_text("utf-8").count("Ann") == 1


def test_another_folder(simulate, disk, home):
    (disk / "stat").mkdir()
    program = simulate("yes").type(SAVE).expect("a folder is in the file's place")
    program.type("fnowhere?\r").expect("'nowhere?' is not a folder").type("\b" * 8 + "~\r").expect(
        "Totals saved"
    )
    assert (home / "STAT").read_text("utf-8").startswith("Ann  -  today")


@pytest.mark.posix("ulimit")
def test_a_full_disk_changes_nothing_and_abort_keeps_the_scores(spawn, disk):
    (disk / "STAT").write_bytes(old := (DATA / "STAT").read_bytes().ljust(8100) + b"\r\n")
    line = "ulimit -f 16; PYTHONDONTWRITEBYTECODE=1 exec " + shlex.join(
        command("yes", "--seed", 1988, "-nosound")
    )
    program = spawn(["sh", "-c", line]).type(SAVE).expect("disk full").type("a").expect("Not saved")
    assert program.lines[19].startswith(" FREE| 23 |")
    assert [path.read_bytes() for path in disk.iterdir()] == [old]


@pytest.mark.posix("read-only folders")
def test_poker_says_write_protected_and_the_score_can_still_be_kept(simulate, home, read_only):
    program = simulate("poker", size=(80, 24)).expect("write protected")
    program.type(WHOLE_DEAL + " Ann\r").expect("Abort, Retry?").type("a").expect("Your name: Ann")
    program.type("\rf~\r").expect("◄ new")
    assert "Ann" in (home / "poker.sco").read_text("utf-8")
