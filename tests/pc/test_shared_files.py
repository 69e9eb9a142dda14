"""Both score files stay the same file to everyone who shares them."""

import errno
import os
import signal
import struct
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from thsdos.games.poker.top_ten import HighScore, TopTen
from thsdos.games.yes.stat_file import append_record
from thsdos.pc import files, shared_files
from thsdos.pc.disk import Disk

ANN, BOB = 40001, 40002  # user ids
ACL = "system.posix_acl_access"
# Owner, Bob, group, mask and others, as Linux stores them.
BOB_MAY_WRITE = struct.pack(
    "<I" + "HHi" * 5, 2, 1, 6, -1, 2, 6, BOB, 4, 4, -1, 16, 6, -1, 32, 4, -1
)


def save(folder, name, number):
    if name == "STAT":
        append_record(Disk(folder), [f"P{number}.", "Bob"], "today", [[1], [2]])
    else:
        TopTen(Disk(folder), pytest.fail).add(
            HighScore(f"P{number}.", number, "2026-12-25", number)
        )


# The other thread is pytest-xdist's, and a child here only writes a file.
pytestmark = [
    pytest.mark.filterwarnings("ignore:This process .* is multi-threaded"),
    pytest.mark.posix("users, modes and fork"),
]


def in_a_child(work):
    """How `work` ended: 0, an error number, or minus a signal."""
    if not (child := os.fork()):
        status = 255
        try:
            work()
            status = 0
        except OSError as error:
            status = error.errno
        finally:
            os._exit(status)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def save_as(user, path, number):
    def work():
        if os.geteuid() == 0:
            os.setgroups([])
            os.setgid(user)
            os.setuid(user)
        save(path.parent, path.name, number)

    return in_a_child(work)


@pytest.fixture(params=["STAT", "poker.sco"])
def path(request):
    # Not under pytest's folder, which other users cannot enter.
    with TemporaryDirectory() as folder:
        os.chmod(folder, 0o1777)
        assert save_as(ANN, Path(folder, request.param), 1) == 0
        yield Path(folder, request.param)


@pytest.fixture(params=["alone", "linked"])
def either(request, path):
    """A file that is renamed into place, and one that is changed where it lies."""
    os.chown(path, os.geteuid(), os.getegid())
    if request.param == "linked":
        os.link(path, path.with_name("link"))
    return path


def test_a_hard_link_survives(path):
    os.link(path, link := path.with_name("link"))
    save(path.parent, path.name, 2)
    assert path.samefile(link) and "P2." in link.read_text("utf-8")


@pytest.mark.skipif(not hasattr(os, "setxattr"), reason="sets an ACL as Linux does")
def test_an_acl_survives(path):
    os.setxattr(path, ACL, BOB_MAY_WRITE)
    assert save_as(ANN, path, 2) == save_as(BOB, path, 3) == 0
    assert os.getxattr(path, ACL) == BOB_MAY_WRITE and "P3." in path.read_text("utf-8")


@pytest.mark.parametrize("mode", [0o1777, 0o777, 0o755])
def test_a_second_user_saves_and_the_owner_stays(mode, path):
    path.parent.chmod(mode)
    path.chmod(0o666)
    before = path.stat()
    assert save_as(BOB, path, 2) == 0
    assert (path.stat().st_uid, path.stat().st_gid) == (before.st_uid, before.st_gid)
    assert "P1." in path.read_text("utf-8") and "P2." in path.read_text("utf-8")


def test_missing_permission_is_not_write_protection(path):
    path.chmod(0o464)
    assert save_as(ANN, path, 2) == errno.EACCES
    path.chmod(0o444)
    assert save_as(ANN, path, 2) == errno.EROFS


def test_a_size_limit_changes_nothing(either):
    import resource

    old = either.read_bytes()

    def work():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(old) + 9,) * 2)
        save(either.parent, either.name, 2)

    assert (in_a_child(work), either.read_bytes()) == (errno.EFBIG, old)


def test_a_disk_that_fills_in_mid_write_changes_nothing(path, monkeypatch):
    os.link(path, path.with_name("link"))
    old, pwrite = path.read_bytes(), os.pwrite

    def nearly_full(handle, data, place):
        if (room := len(old) + 9 - place) <= 0:
            raise OSError(errno.ENOSPC, "")
        return pwrite(handle, data[:room], place)

    monkeypatch.setattr(os, "pwrite", nearly_full)
    with pytest.raises(OSError) as caught:
        save(path.parent, path.name, 2)
    assert (files.cause(caught.value), path.read_bytes()) == ("disk full", old)


@pytest.mark.parametrize("new", [b"old text, and more\r\n", b"other\r\n"])
@pytest.mark.parametrize("call", ["pwrite", "ftruncate", "fsync", "replace", "close"])
def test_a_kill_at_any_step_leaves_the_old_text_or_the_new(call, new, either):
    either.write_bytes(old := b"old text,")

    def work():
        setattr(os, call, lambda *_: os.kill(os.getpid(), signal.SIGKILL))
        shared_files.change(either, old, new)

    assert in_a_child(work) in (0, -signal.SIGKILL)
    assert either.read_bytes().rstrip(b" ") in (old, new)


def test_twenty_writers_through_links_in_other_folders_lose_nothing(path):
    folders = [path.with_name(str(number)) for number in range(20)]
    for folder in folders:
        folder.mkdir()
        os.link(path, folder / path.name)
    with ProcessPoolExecutor(20) as pool:
        list(pool.map(save, folders, [path.name] * 20, range(2, 22)))
    kept = range(1, 22) if path.name == "STAT" else range(12, 22)
    assert [number for number in range(22) if f"P{number}." in path.read_text("utf-8")] == list(
        kept
    )
