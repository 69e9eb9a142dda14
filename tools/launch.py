"""`launch.py [--set-up] COMMAND ...` runs a command from this clone. Any Python 3 can read it."""

import os
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
NEWER_PYTHONS = [f"python3.{minor}" for minor in range(19, 9, -1)]


def _become(line: "list[str]") -> None:
    if sys.platform != "win32":
        os.execv(line[0], line)
    # Windows has no exec: its own returns to the prompt while the program still runs.
    import signal
    import subprocess

    for number in (signal.SIGINT, signal.SIGBREAK):
        signal.signal(number, lambda *_: None)
    sys.exit(subprocess.call(line))


def _switch_to_a_newer_python() -> None:
    import subprocess
    from shutil import which

    is_too_old = "import sys; sys.exit(sys.version_info < (3, 10))"
    for python in filter(None, map(which, NEWER_PYTHONS)):
        if subprocess.call([python, "-c", is_too_old], stderr=subprocess.DEVNULL) == 0:
            _become([python, *sys.argv])


def _pytest(arguments: "list[str]") -> "list[str]":
    everything = arguments[:1] == ["--all"]
    chosen = ["-m", "", *arguments[1:]] if everything else ["-m", "not slow", *arguments]
    workers = min(4, (os.cpu_count() or 1) + 1)  # one more, since many tests wait for a child
    return ["-m", "pytest", "-n", str(workers), "--dist", "worksteal", *chosen]


def _set_up_and_run(command: str, arguments: "list[str]") -> None:
    from thsdos import commands
    from thsdos.pc import handover

    if command == "yes" and handover.is_for_the_system(arguments):
        handover.hand_over(arguments)
    if sys.version_info < commands.OLDEST_PYTHON:
        _switch_to_a_newer_python()
    commands.require_python()
    from tools.environment import PYTHON, set_up

    set_up(for_tests=command in ("tests", "run-tests"))
    if command == "run-tests":
        os.chdir(ROOT)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every worker compiles every test
        _become([str(PYTHON), *_pytest(arguments)])
    elif command != "tests":
        _become([str(PYTHON), __file__, command, *arguments])


if __name__ == "__main__":
    sys.path[0] = ROOT
    if sys.argv[1] == "--set-up":
        _set_up_and_run(sys.argv[2], sys.argv[3:])
    else:
        from thsdos import commands

        getattr(commands, sys.argv.pop(1))()
