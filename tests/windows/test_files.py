"""Folders, paths and open files."""

import json
import os
import random
import stat
import subprocess
import threading
import time
from pathlib import Path

import pytest

from tests.history_support import filed
from tests.support import DATA, save_files, yes_turn
from thsdos.pc import files, folders
from thsdos.pc.disk import Disk
from tools.driving import command, environment

pytestmark = pytest.mark.windows

SAVE = yes_turn("p", 1) + "vyAnn\rBob\rtoday\ry"


def test_saves_and_the_history_are_in_local_application_data(monkeypatch):
    monkeypatch.delenv("XDG_STATE_HOME")
    monkeypatch.delenv("XDG_DATA_HOME")
    ours = Path(os.environ["LOCALAPPDATA"], "thsdos")
    assert folders.state_folder() == folders.data_folder() == ours


@pytest.mark.parametrize("change", ["replace", "rename", "delete"])
def test_a_file_that_is_open_for_a_moment_is_waited_for(change, disk):
    (path := disk / "file").write_bytes(b"old")
    threading.Timer(0.2, path.open("rb").close).start()
    getattr(files, change)(path, *{"replace": [b"new"], "rename": [disk / "new"]}.get(change, []))
    left = {"replace": {"file": b"new"}, "rename": {"new": b"old"}, "delete": {}}[change]
    assert {file.name: file.read_bytes() for file in disk.iterdir()} == left


def test_a_pdf_that_stays_open_is_left_as_it_is_and_the_cause_is_given(run, disk):
    (disk / "cards.pdf").write_bytes(b"old")
    with (disk / "cards.pdf").open("rb"):
        result = run("robin", "--print", 1, "--printer", "cards.pdf", typed="y\n")
    assert result.returncode == 1 and "another program has it open" in result.stderr
    assert [file.read_bytes() for file in disk.iterdir()] == [b"old"]


def test_stat_is_added_to_while_someone_reads_it(disk):
    (disk / "STAT").write_bytes(b"a\r\n")
    with (disk / "STAT").open("rb"):
        Disk(disk).append("STAT", "é\r\n")
    assert (disk / "STAT").read_bytes() == "a\r\né\r\n".encode()


def test_only_a_file_is_write_protected_by_its_attribute(simulate, disk):
    (disk / "STAT").touch()
    for path in (disk, disk / "STAT"):
        path.chmod(stat.S_IREAD)
    program = simulate("yes").type(SAVE).expect("write protected")
    (disk / "STAT").chmod(stat.S_IWRITE)
    program.type("r").expect("Totals saved")
    assert (disk / "STAT").read_bytes().startswith(b"Ann  -  today")


@pytest.mark.parametrize("written", ['"{}"', '"{}\\"', '"%USERPROFILE%\\Zoë\'s copy"', 'b:\n"{}"'])
def test_diskcopy_takes_a_windows_path(written, run, disk, home):
    (disk / "STAT").write_bytes(old := (DATA / "STAT").read_bytes())
    copy = home / "Zoë's copy"
    result = run("thsdos", typed=f"diskcopy a: {written.format(copy)}\n")
    assert "files copied" in result.stdout and (copy / "STAT").read_bytes() == old


def test_flags_at_the_prompt_take_windows_paths(run, disk, home):
    (home / "STAT").write_bytes(b"gold\r\n")
    typed = f'type stat --disk "{home}"\nrobin --print 1 --printer "{home}\\cards.txt"\n'
    assert (
        "gold" in run("thsdos", typed=typed).stdout and b"#1" in (home / "cards.txt").read_bytes()
    )


def test_a_name_that_windows_forbids_is_called_so(run):
    result = run("robin", "--print", 1, "--printer", "what?.txt")
    assert result.returncode == 1 and "not a name that Windows allows" in result.stderr


def test_a_second_copy_leaves_the_first_ones_game_until_it_is_killed(play, run, home):
    first = play("four").type("4\r").until(lambda: save_files(home))
    resuming = ("four", "--resume", "--view", "lines")
    assert "Resumed" not in run(*resuming).stdout
    first.kill()
    assert "Resumed" in run(*resuming).stdout


@pytest.mark.slow
def test_two_games_at_once_and_kills_lose_nothing(as_user, home, disk):
    """Every win that was announced is in the history, and every save can be read."""
    chance, announced = random.Random(1), 0
    line = command("four", "--view", "lines")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    for _ in range(10):
        games = [subprocess.Popen(line, env=environment(home), **pipes) for _ in range(2)]
        for game in games:
            game.stdout.readline()
        for game in games:
            game.stdin.write(b"1\n2\n1\n2\n1\n2\n1\nnew\n" * 100)
            game.stdin.flush()
        time.sleep(chance.uniform(0.3, 1))
        for game in games:
            game.kill()
            said, complaints = game.communicate()
            assert not complaints and b"Cannot" not in said
            announced += said.count(b" wins")
    tokens = [entry.token for entry in filed()]
    assert len(set(tokens)) == len(tokens) >= announced > 20
    assert all(json.loads(path.read_bytes())["version"] for path in save_files(home))


def test_the_stores_python_keeps_the_history_where_it_outlasts_that_python(tmp_path):
    from thsdos.pc.system.windows.files import lasting_folder

    usual, outside = tmp_path / "AppData", tmp_path / ".thsdos"
    usual.mkdir()
    (usual / "history.sqlite3").write_bytes(b"games")
    assert lasting_folder(usual, outside, r"C:\Python311") == usual
    store = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.11_x64"
    assert (lasting_folder(usual, outside, store) / "history.sqlite3").read_bytes() == b"games"
    assert lasting_folder(usual, outside, r"C:\Python311") == outside
