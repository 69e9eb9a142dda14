"""`yes` is also a Unix command."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import script
from tools.pseudo_terminal import ROOT, command, environment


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


@pytest.mark.parametrize("flags", ["--sede 5", "-n", "-x", "--seed 5 n", "n --seed 5", "-"])
def test_a_mistyped_flag_on_a_terminal_is_our_error(flags, spawn):
    program = spawn(command("yes", *flags.split()))
    assert program.exit_status() == 2
    assert program.output.startswith(b"yes: ") and program.output.count(b"\n") == 1


def test_the_long_forms_always_mean_the_game(run, spawn):
    result = run("thsdos", "yes")
    assert (result.returncode, result.stdout) == (2, "")
    program = spawn([sys.executable, "-m", "thsdos", "yes"], env={"PYTHONPATH": str(ROOT)})
    assert program.expect("TYPE the letter").type("qy").exit_status() == 0


def test_handing_over_imports_nothing_heavy(run):
    imports = run("yes", "--version", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "thsdos.pc.handover" in imports
    assert not {"blessed", "argparse", "re", "thsdos.shell.start"} & set(imports.split())
