import gc
import io
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest
from hypothesis import settings

from tests.print_server import cups  # noqa: F401
from tests.simulation import Simulation
from tests.support import game_type
from thsdos.front.startup.program import run_game
from thsdos.pc import system
from thsdos.pc.printing import printer
from thsdos.pc.speaker import Speaker
from thsdos.shell.start import start
from tools.driving import command, environment, user_folders

if sys.platform == "win32":
    from tests.windows.console import Program

    collect_ignore = ["test_beside_wine.py"]
else:
    from tools.pseudo_terminal import Program

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the commands do
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="a skipped test fails")


def pytest_collection_modifyitems(config, items):
    foreign = "posix" if sys.platform == "win32" else "windows"
    config.hook.pytest_deselected(
        items=[item for item in items if item.get_closest_marker(foreign)]
    )
    items[:] = [item for item in items if not item.get_closest_marker(foreign)]


def pytest_collection_finish():
    gc.freeze()  # or every full collection would go through all the tests
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr[2]}"
    return report


def pytest_terminal_summary(terminalreporter):
    skips = terminalreporter.stats.get("skipped", [])
    if missing := sorted({skip.longrepr[2].removeprefix("Skipped: ") for skip in skips}):
        terminalreporter.write_line(f"Skipped {len(skips)} tests that need {', '.join(missing)}.")


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Pytest's own reads the whole folder to number each, which takes seconds in all."""
    return Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _never_the_real_folders_or_printer(tmp_path, monkeypatch):
    for name, value in user_folders(tmp_path / "home").items():
        monkeypatch.setenv(name, value)
    if sys.platform == "win32":
        monkeypatch.setattr(system.printing, "default_queue", lambda: None)
    else:
        monkeypatch.delenv("XDG_STATE_HOME", raising=False)
        monkeypatch.delenv("XDG_DATA_HOME", raising=False)


@pytest.fixture(autouse=True)
def _no_address_but_loopback(monkeypatch):
    monkeypatch.setattr("thsdos.pc.web.address.own_hosts", lambda: ["127.0.0.1"])
    monkeypatch.setattr("thsdos.front.guests.party.USUAL_PORT", 0)


@pytest.fixture
def disk(tmp_path):
    (tmp_path / "disk").mkdir()
    return tmp_path / "disk"


@pytest.fixture
def spawn(home, disk):
    """Start any command line on a pseudo-terminal."""
    with ExitStack() as running:

        def start(line, env=None, **terminal):
            variables = environment(home, **env or {})
            return running.enter_context(Program(line, disk, variables, **terminal))

        yield start


@pytest.fixture
def play(spawn):
    """Start a game, with the bell for its speaker, and wait for its first screen."""

    def start(name, *flags, **terminal):
        program = spawn(command(name, "--sound", "bell", *flags), **terminal)
        return program.until(lambda: program.text.strip())

    return start


def _become_a_user(patch, home, env=None):
    variables = environment(home, **env or {})
    for name in (
        os.environ.keys() - variables.keys() - {"PYTEST_CURRENT_TEST", "OPENBLAS_NUM_THREADS"}
    ):
        patch.delenv(name)
    for name, value in variables.items():
        patch.setenv(name, value)


@pytest.fixture
def as_user(home, disk, monkeypatch):
    """Give this process a player's environment and folder, with any changes."""
    monkeypatch.chdir(disk)
    _become_a_user(monkeypatch, home)
    return partial(_become_a_user, monkeypatch, home)


@pytest.fixture
def simulate(as_user, monkeypatch):
    """Like `play`, but in this process, and no two clicks are a double click."""
    monkeypatch.setattr("thsdos.front.screen.loop.DOUBLE_CLICK", 0)
    with ExitStack() as running:

        def start(name, *flags, env=None, **terminal):
            as_user(env)
            return running.enter_context(Simulation(name, ["--sound", "bell", *flags], **terminal))

        yield start


@pytest.fixture
def lines(as_user, monkeypatch, capsys):
    """Play in the lines view, in this process, and give what was said."""

    def said(name, *flags, typed):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        monkeypatch.setattr("thsdos.pc.terminal.console.is_interactive", lambda: False)
        assert run_game(game_type(name), ["--view", "lines", *map(str, flags)]) == 0
        return capsys.readouterr().out.splitlines()

    return said


@pytest.fixture
def run(home, disk):
    """Run one of the commands with no terminal, in this process."""

    def finished(name, *arguments, typed="", env=None):
        words = [*([] if name == "thsdos" else [name]), *map(str, arguments)]
        streams = [io.BytesIO(typed.encode()), io.BytesIO(), io.BytesIO()]
        with pytest.MonkeyPatch.context() as patch:
            _become_a_user(patch, home, env)
            patch.chdir(disk)
            patch.setattr(printer, "_printed_to_pdf", {})
            patch.setattr(system.terminal, "is_terminal", lambda _: False)
            for stream, data in zip(("stdin", "stdout", "stderr"), streams, strict=True):
                patch.setattr(sys, stream, io.TextIOWrapper(data, write_through=True))
            try:
                status = start(words)
            except SystemExit as stop:
                status = stop.code
            out, err = (data.getvalue().decode().replace(os.linesep, "\n") for data in streams[1:])
        return subprocess.CompletedProcess(words, status, out, err)

    return finished


@pytest.fixture
def run_process(home, disk):
    """Like `run`, where the process is the subject: its imports, its locale or its locks."""

    def finished(name, *arguments, typed="", env=None):
        return subprocess.run(
            command(name, *arguments),
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=disk,
            env=environment(home, **env or {}),
            timeout=120,
        )

    return finished


@pytest.fixture
def voice(monkeypatch):
    """All that a game in this process gives to the voice, with "slowly: " before it if it is so."""
    said = []

    def run(_, command, seconds):
        said.append(command)

    monkeypatch.setattr(system.sound, "find_voice", lambda: "a voice")
    monkeypatch.setattr(
        system.sound, "speaking", lambda _, words, slowly: "slowly: " * slowly + words
    )
    monkeypatch.setattr(Speaker, "_run", run)
    return said
