"""Set-up and packaging. The slow tests download the dependencies."""

import os
import shutil
import signal
import subprocess
import sys
import zipfile

import pytest

from tests.support import FIRST_WORDS, GAMES, PIP_SETTINGS, call, copy_of_the_clone, require, script
from tools.driving import ROOT, environment

pytestmark = pytest.mark.posix("the launchers for sh")

BASE_PYTHON = os.path.realpath(sys.executable)


@pytest.fixture
def clone(tmp_path):
    """What is in the work tree now, as a repository of its own, at a path with a space."""
    folder = copy_of_the_clone(tmp_path / "a clone")
    shutil.copy(ROOT / ".gitattributes", folder)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], ["commit", "-m", "test"]):
        call(*git, *words)
    return folder


@pytest.fixture
def with_python(tmp_path):
    """An environment whose `python3` first runs the given code."""

    def make(prelude=""):
        python = script(tmp_path / "path/python3", f'exec "{BASE_PYTHON}" "$@"')
        (python.parent / "sitecustomize.py").write_text(prelude, "utf-8")
        return {"PATH": f"{python.parent}:/usr/bin:/bin", "PYTHONPATH": str(python.parent)}

    return make


def test_an_old_python_gets_a_clear_line(clone, with_python, spawn):
    env = with_python("import sys; sys.version_info = (3, 9, 18)")
    env["PATH"] = env["PYTHONPATH"]
    program = spawn([clone / "bin/four"], env)
    assert program.exit_status() == 1
    assert program.output == b"thsdos needs Python 3.10 or later, but this is Python 3.9.\r\n"


def test_a_missing_venv_module_gets_a_clear_line(clone, with_python, spawn):
    program = spawn(
        [clone / "bin/four"], with_python("import sys; sys.modules['ensurepip'] = None")
    )
    assert program.exit_status() == 1
    assert b"python3-venv" in program.output and program.output.count(b"\n") == 1
    assert not (clone / ".venv").exists()


def test_a_colon_in_the_path_is_named(clone, with_python, spawn):
    program = spawn([clone.rename(clone.with_name("a:b")) / "bin/four"], with_python())
    assert program.exit_status() == 1
    assert b"':'" in program.output and program.output.count(b"\n") == 1


NO_LINKS = """
import os, pathlib
def refuse(*_, **__): raise PermissionError(1, "Operation not permitted")
os.symlink = pathlib.Path.symlink_to = refuse
"""
NO_ROOM = """
import os, sys
if "venv" in sys.orig_argv:
    os.write(2, b"Error: [Errno 28] No space left on device\\n")
    os._exit(1)
"""


@pytest.mark.parametrize(
    ("prelude", "cause"),
    [(NO_LINKS, b"no symbolic links"), (NO_ROOM, b"No space left")],
    ids=["links", "room"],
)
def test_a_failed_set_up_names_its_own_cause(prelude, cause, clone, with_python, spawn):
    program = spawn([clone / "bin/four"], with_python(prelude))
    assert program.exit_status() == 1
    assert cause in program.output and b"python3-venv" not in program.output


def test_after_a_pull_it_plays_offline_and_catches_up_later(clone, tmp_path, home):
    network, installed = tmp_path / "network", tmp_path / "installed"
    (clone / ".venv").mkdir()
    script(
        clone / ".venv/bin/python",
        f"""[ "$2" = pip ] || exec "{sys.executable}" "$@"
        [ -e "{network}" ] || {{ echo NewConnectionError; exit 1; }}
        echo "$@" >> "{installed}"
        """,
    )
    (clone / ".venv/ready").write_text("['blessed']")
    os.utime(clone / ".venv/ready", (0, 0))
    for moved in ("thsdos/commands", "thsdos/shell/prompt", "thsdos/gone"):
        (clone / moved / "__pycache__").mkdir(parents=True)

    def start():
        env = environment(home, PATH=str(tmp_path), PYTHONHOME="/nowhere")
        result = subprocess.run([clone / "bin/thsdos", "ver"], env=env, capture_output=True)
        assert result.returncode == 0 and result.stdout.startswith(b"thsdos ")
        return result.stderr

    assert b"the network cannot be reached" in start()
    network.touch()
    assert b"could not" not in start() and "numpy" in installed.read_text("utf-8")
    assert start() == b""


@pytest.mark.slow
def test_a_fresh_clone_recovers_and_plays_with_no_compiler(clone, with_python, spawn, tmp_path):
    env = with_python() | PIP_SETTINGS | {"CC": "false", "PIP_NO_CACHE_DIR": "1"}
    link = tmp_path / "dice"
    link.symlink_to(clone / "bin/yes")
    first = spawn([link], env).expect("setting up")
    first.until((clone / ".venv/pyvenv.cfg").exists)
    os.killpg(first.process.pid, signal.SIGINT)
    assert first.exit_status() == 1
    assert b"interrupted" in first.output and b"Traceback" not in first.output

    second = spawn([link], env).expect("TYPE the letter", 600)
    for words in (b"did not finish", b"'sound' did not install", b"export PATH="):
        assert words in second.output
    assert b"thsdos:" not in spawn([clone / "bin/poker"], env).expect("Score: 0").output


def built(clone, kind):
    call(sys.executable, "-m", "build", f"--{kind}", "--outdir", clone / "dist", clone)
    return next((clone / "dist").iterdir())


def check_commands(folder, spawn):
    for game in GAMES:
        spawn([folder / game, "-nosound"]).expect(FIRST_WORDS[game]).type("?").expect("THE GAME")
    assert "Eduardo Martins" in call(folder / "thsdos", "type", "disk/poker.doc")
    assert '"grid"' in call(folder / "poker", "--autoplay", "1")
    assert '"games"' in call(folder / "yes", "--autoplay", "1")
    assert "#33" in call(folder / "robin", "--print", "33", "--printer", "/dev/stdout")
    assert call("sh", "-c", "yes | head -1", env={"PATH": f"{folder}:/usr/bin:/bin"}) == "y\n"


def check_the_advice_on_extras(installer, folder, env):
    line = [folder / "robin", "--print", "1", "--printer", folder / "cards.pdf"]
    advice = subprocess.run(line, capture_output=True, text=True).stderr.partition("Run: ")[2]
    assert installer in advice.split()[:3]
    call("sh", "-c", advice, env=env)
    assert "printed to" in call(*line)


@pytest.mark.slow
def test_the_wheel_holds_every_module_and_data_file(clone):
    data = clone.glob("[dD][aI][tS][aK]/**/*")
    wanted = {f"thsdos/{path.relative_to(clone)}" for path in data if path.is_file()}
    wanted |= {str(path.relative_to(clone)) for path in clone.glob("thsdos/**/*.py")}
    names = zipfile.ZipFile(built(clone, "wheel")).namelist()
    assert {name for name in names if ".dist-info" not in name} == wanted


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_pip_installs_all_six_commands(source, clone, tmp_path, spawn):
    call(sys.executable, "-m", "venv", tmp_path / "venv")
    package = f"git+{clone.as_uri()}" if source == "git" else built(clone, source)
    call(tmp_path / "venv/bin/pip", "install", package)
    shutil.rmtree(clone)
    check_commands(tmp_path / "venv/bin", spawn)
    if source == "wheel":
        check_the_advice_on_extras("pip", tmp_path / "venv/bin", os.environ)


@pytest.mark.slow
def test_pipx_installs_all_six_commands(clone, tmp_path, spawn):
    require("pipx")
    env = os.environ | {"PIPX_HOME": str(tmp_path / "pipx"), "PIPX_BIN_DIR": str(tmp_path / "bin")}
    call("pipx", "install", built(clone, "wheel"), env=env)
    shutil.rmtree(clone)
    check_commands(tmp_path / "bin", spawn)
    check_the_advice_on_extras("pipx", tmp_path / "bin", env)


@pytest.mark.slow
def test_uv_installs_all_six_commands(clone, tmp_path, spawn):
    folders = {"UV_TOOL_DIR": str(tmp_path / "uv"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    env = os.environ | folders | {"PATH": f"{os.path.dirname(sys.executable)}:{os.environ['PATH']}"}
    call("uv", "tool", "install", "--python", BASE_PYTHON, built(clone, "wheel"), env=env)
    shutil.rmtree(clone)
    check_commands(tmp_path / "bin", spawn)
    check_the_advice_on_extras("uv", tmp_path / "bin", env)


def test_a_launcher_gives_python_a_plain_path(clone, home):
    (clone / ".venv").mkdir()
    script(clone / ".venv/bin/python", 'echo "$0"')
    (clone / ".venv/ready").touch()
    for folder, launcher in ((clone, "bin/four"), (clone / "bin", "./four")):
        started = call(launcher, cwd=folder, env=environment(home, CDPATH=str(clone)))
        assert started == f"{clone.resolve()}/.venv/bin/python\n"


def test_git_leaves_the_line_ends_that_each_launcher_needs(clone, tmp_path):
    call("git", "clone", "-c", "core.autocrlf=true", clone, copy := tmp_path / "copy")
    for path in [*copy.glob("bin/*"), *copy.glob("tools/launch.*"), *copy.glob("DISK/*")]:
        assert (b"\r\n" in path.read_bytes()) == (path.suffix == ".cmd")
