import io
from typing import NamedTuple

import pytest

from tests.history_support import history, warnings  # noqa: F401
from thsdos.shell.prompt import run_shell


class Answer(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def typing(history, disk, monkeypatch, capsys):  # noqa: F811
    """Type lines at A>, in this process. The printer is the file `paper`, beside the disk."""
    monkeypatch.chdir(disk)
    monkeypatch.setattr("os.isatty", lambda _: False)

    def type_lines(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
        status = run_shell(["--disk", str(disk), "--printer", str(disk.parent / "paper")])
        return Answer(status, *capsys.readouterr())

    return type_lines
