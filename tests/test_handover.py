"""`yes` is also a Unix command."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import script
from thsdos.pc.handover import is_for_the_system
from tools.driving import ROOT, command, environment

pytestmark = pytest.mark.posix("the launchers for sh")


def pipeline(line, home, path):
    env = environment(home, PATH=os.pathsep.join(map(str, path)))
    return subprocess.run(["sh", "-c", line], env=env, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    ("line", "output"),
    [("yes", "y"), ("yes n", "n"), ("yes two words", "two words"), ("yes -- -n", "-n")],
)
def test_a_pipe_gets_the_system_yes_and_ends_quietly(line, output, home):
    result = pipeline(f"{line} | head -2", home, [ROOT / "bin", "/usr/bin", "/bin"])
    assert (result.stdout, result.stderr) == (f"{output}\n" * 2, "")


def test_a_fresh_clone_hands_over_without_setting_up(tmp_path, home):
    clone = tmp_path / "clone"
    for folder in ("bin", "thsdos", "tools"):
        shutil.copytree(ROOT / folder, clone / folder)
    path = [clone / "bin", os.path.dirname(sys.executable), "/usr/bin", "/bin"]
    result = pipeline("yes | head -1", home, path)
    assert (result.stdout, result.stderr) == ("y\n", "")
    assert not (clone / ".venv").exists()


def test_a_wrapper_that_leads_back_to_us_does_not_loop(tmp_path, home):
    shim = script(tmp_path / "shims/yes", f'PATH=$FULL exec "{ROOT}/bin/yes" "$@"')
    result = pipeline("FULL=$PATH yes | head -1", home, [shim.parent, "/usr/bin", "/bin"])
    assert result.stdout == "y\n"


def test_a_word_is_repeated_on_a_terminal_too(spawn):
    assert spawn(command("yes", "maybe")).expect("maybe").lines[0].strip() == "maybe"


@pytest.mark.parametrize("trouble", ["PATH=$ONLY_OURS", "PYTHONHOME=/nowhere"])
def test_the_system_yes_is_reached_whatever_the_state_of_python(trouble, tmp_path, home):
    (tmp_path / "yes").symlink_to(ROOT / "bin/yes")
    line = f'ONLY_OURS="{tmp_path}"; {trouble} "{tmp_path}/yes" | head -1'
    result = pipeline(line, home, [ROOT / "bin", "/usr/bin", "/bin"])
    assert (result.stdout, result.stderr) == ("y\n", "")


# Arguments, and whose they are on a terminal and in a pipe.
MEANINGS = [
    ("", "game", "system"),
    ("-", "system", "system"),
    ("hello -x", "system", "system"),
    ("hello -- --view", "system", "system"),
    ("-- --autoplay 1", "system", "system"),
    ("-nosound", "game", "system"),
    ("--seed 5", "game", "system"),
    ("n --seed 5", "game", "system"),
    ("--viewer", "game", "system"),
    ("--view lines", "game", "game"),
    ("--seed 5 --VIEW=lines", "game", "game"),
    ("--autoplay 1", "game", "game"),
]


@pytest.mark.parametrize(("arguments", "on_terminal", "in_pipe"), MEANINGS)
def test_the_launcher_and_the_installed_command_agree(
    arguments, on_terminal, in_pipe, tmp_path, spawn, monkeypatch
):
    (tmp_path / "bin").mkdir()
    launcher = shutil.copy(ROOT / "bin/yes", tmp_path / "bin")
    script(tmp_path / "tools/launch.sh", "echo game")
    system = script(tmp_path / "system/yes", 'echo system "$@"')
    env = {"PATH": f"{tmp_path}/bin:{system.parent}", "THSDOS_VIEW": "lines"}
    line = [launcher, *arguments.split()]
    said = {"game": "game", "system": f"system {arguments}".strip()}
    program = spawn(line, env)
    assert program.exit_status() == 0 and program.text.strip() == said[on_terminal]
    assert subprocess.check_output(line, env=env, text=True).strip() == said[in_pipe]
    monkeypatch.setenv("THSDOS_VIEW", "lines")
    for is_terminal, whose in ((True, on_terminal), (False, in_pipe)):
        monkeypatch.setattr(os, "isatty", lambda _, answer=is_terminal: answer)
        assert is_for_the_system(arguments.split()) == (whose == "system")


@pytest.mark.parametrize("flags", ["--sede 5", "-n", "-x", "--seed 5 n", "n --seed 5"])
def test_a_mistyped_flag_on_a_terminal_is_our_error(flags, spawn):
    program = spawn(command("yes", *flags.split()))
    assert program.exit_status() == 2
    assert program.output.startswith(b"yes: ") and program.output.count(b"\n") == 1


def test_the_long_forms_always_mean_the_game(run_process, spawn):
    result = run_process("thsdos", "yes")
    assert (result.returncode, result.stdout) == (2, "")
    program = spawn([sys.executable, "-m", "thsdos", "yes"], env={"PYTHONPATH": str(ROOT)})
    assert program.expect("TYPE the letter").type("qy").exit_status() == 0


def test_handing_over_imports_nothing_heavy(run_process):
    imports = run_process("yes", "--version", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "thsdos.pc.handover" in imports
    assert not {"blessed", "argparse", "re", "thsdos.shell.start"} & set(imports.split())
