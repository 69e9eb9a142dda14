"""`launch.py [--set-up] COMMAND ...` runs a command from this clone. Any Python 3 can read it."""

import os
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
NEWER_PYTHONS = [f"python3.{minor}" for minor in range(19, 9, -1)]


def _switch_to_a_newer_python() -> None:
    import subprocess
    from shutil import which

    is_too_old = "import sys; sys.exit(sys.version_info < (3, 10))"
    for python in filter(None, map(which, NEWER_PYTHONS)):
        if subprocess.call([python, "-c", is_too_old], stderr=subprocess.DEVNULL) == 0:
            os.execv(python, [python, *sys.argv])


def _set_up_and_run(command: str, arguments: "list[str]") -> None:
    from thsdos import commands

    if sys.version_info < commands.OLDEST_PYTHON:
        _switch_to_a_newer_python()
    commands.require_python()
    from tools.environment import PYTHON, set_up

    set_up(for_tests=command == "tests")
    if command != "tests":
        os.execv(PYTHON, [str(PYTHON), __file__, command, *arguments])


if __name__ == "__main__":
    sys.path[0] = ROOT
    if sys.argv[1] == "--set-up":
        _set_up_and_run(sys.argv[2], sys.argv[3:])
    else:
        from thsdos import commands

        getattr(commands, sys.argv.pop(1))()
