"""A clone's launchers, and installing. The slow tests download the dependencies."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import FIRST_WORDS, GAMES, PIP_SETTINGS, call, copy_of_the_clone
from tools.driving import environment

pytestmark = pytest.mark.windows

PYTHON_FOLDER = os.path.dirname(sys._base_executable)
# As for any user but an administrator. Wine says that it has made a link, and makes none.
PIPX_WITHOUT_LINKS = """import os, sys, pipx.main
def refuse(*_, **__): raise OSError("privilege not held")
os.symlink = refuse
sys.exit(pipx.main.cli())"""
BINARY = (".npz", ".dat", ".png")


@pytest.fixture
def clone(tmp_path):
    return copy_of_the_clone(tmp_path / "Zoë's clone (2)")


def with_line_ends(clone, end):
    """As Git might leave a clone if it took no notice of .gitattributes."""
    for folder in ("bin", "tools", "data", "DISK"):
        for path in (clone / folder).iterdir():
            if path.is_file() and path.suffix not in BINARY:
                path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", end))


def in_cmd(line, clone, env):
    return subprocess.run(line, shell=True, cwd=clone, env=env, input=b"", capture_output=True)


def test_with_no_python_there_is_a_clear_line(clone, home):
    result = in_cmd(r"bin\four", clone, environment(home, PATH=str(home)))
    assert result.returncode == 1 and b"no py or python on PATH" in result.stderr


def test_yes_feeds_a_pipe_before_the_clone_is_set_up(clone, home):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = environment(home, PATH=PYTHON_FOLDER)
    with subprocess.Popen(r"bin\yes n", shell=True, cwd=clone, env=env, **pipes) as process:
        assert process.stdout.readline() == b"n\n"
        process.stdout.close()
        assert process.stderr.read() == b""
    assert not (clone / ".venv").exists()


def check_commands(folder, ending, spawn, env):
    for game in GAMES:
        program = spawn([folder / f"{game}{ending}", "-nosound", "--seed", 1], env)
        program.expect(FIRST_WORDS[game]).type("n?" if game == "poker" else "?").expect("THE GAME")
        assert program.type("\x03").exit_status() == 130 and program.modes == program.first_modes
    prompt = spawn([folder / f"thsdos{ending}"], env).expect("A>")
    prompt.type("robin --print 33 --printer card.txt\r").expect("printed to card.txt")
    assert prompt.type("exit\r").exit_status() == 0


@pytest.mark.slow
def test_a_clone_sets_itself_up_and_plays_with_either_line_end(clone, home, disk, spawn):
    changes = PIP_SETTINGS | {"PATH": PYTHON_FOLDER}
    env = environment(home, **changes)
    assert b"setting up" in in_cmd(r"bin\thsdos ver", clone, env).stderr
    cards = []
    for end in (b"\n", b"\r\n"):
        with_line_ends(clone, end)
        check_commands(clone / "bin", ".cmd", spawn, changes)
        cards.append((disk / "card.txt").read_bytes())
        (disk / "card.txt").unlink()
        result = in_cmd(r'bin\four --view lines --new --names "A & B,Zoë"', clone, env)
        assert (result.returncode, result.stderr) == (0, b"") and b"A & B" in result.stdout
        assert in_cmd(r"bin\four --nonsense", clone, env).returncode == 2
    assert cards[0] == cards[1]

    settings = clone / ".venv/pyvenv.cfg"
    settings.write_text(settings.read_text("utf-8").replace("home = ", "home = gone"), "utf-8")
    again = in_cmd(r"bin\thsdos ver", clone, env)
    assert b"its Python has gone" in again.stderr and again.stdout.startswith(b"thsdos ")


@pytest.mark.slow
@pytest.mark.parametrize("installer", ["pip", "pipx"])
def test_all_six_commands_are_installed(installer, clone, tmp_path, spawn):
    call(sys.executable, "-m", "venv", tmp_path / "venv")
    folder = tmp_path / "venv/Scripts"
    pip = [folder / "python.exe", "-m", "pip", "install"]
    if installer == "pip":
        call(*pip, f"{clone}[sound]")
    else:
        call(*pip, "pipx")
        places = {"PIPX_HOME": str(tmp_path / "pipx"), "PIPX_BIN_DIR": str(tmp_path / "bin")}
        call(
            folder / "python.exe",
            "-c",
            PIPX_WITHOUT_LINKS,
            "install",
            clone,
            env=os.environ | places,
        )
        folder = tmp_path / "bin"
    shutil.rmtree(clone)
    check_commands(folder, ".exe", spawn, {})
