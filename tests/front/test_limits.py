"""Lines and arguments of any length."""

import shlex
import subprocess
import sys

import pytest

from tests.support import game_of, slow_but
from thsdos.front.startup.program import parser_for
from thsdos.games import catalogue
from thsdos.pc.terminal.console_input import LONGEST_LINE
from thsdos.shell.command_table import COMMANDS
from thsdos.shell.start import start
from tools.driving import command, environment

TOO_LONG = "That line is too long: the limit is 10,000 characters."
FILLINGS = ("9", "x", "9 ", "x,", "é/")
READERS = {
    "prompt": (["thsdos"], "ver", "thsdos "),
    "lines": (["four", "--view", "lines"], "4", "plays column 4"),
}


def in_little_memory(source, words, home, disk):
    line = f"ulimit -v 400000; {source} | {shlex.join(command(*words))}"
    return subprocess.run(
        ["sh", "-c", line],
        env=environment(home),
        cwd=disk,
        capture_output=True,
        text=True,
        timeout=60,
    )


@pytest.mark.posix("ulimit")
@pytest.mark.parametrize("reader", READERS)
def test_a_long_line_is_refused_and_the_next_obeyed(reader, home, disk):
    words, line, answer = READERS[reader]
    (disk / "in").write_text(f"{line}{' ' * 20_000_000}{line}\n{line}\n", "utf-8")
    result = in_little_memory("cat in", words, home, disk)
    assert (result.stdout + result.stderr).count(TOO_LONG) == result.stdout.count(answer) == 1


@pytest.mark.posix("ulimit")
@pytest.mark.parametrize(
    "words", [["thsdos"], ["thsdos", "diskcopy", "a:", "b:"], READERS["lines"][0]]
)
def test_an_endless_line_ends_the_input(words, home, disk):
    (disk / "STAT").write_text("gold")
    result = in_little_memory("cat /dev/zero", words, home, disk)
    assert (result.stdout + result.stderr).count(TOO_LONG) == 1


@pytest.mark.parametrize("end", ["", "\r"])
def test_the_limit_is_exact(end, lines):
    said = lines("four", typed=["1".ljust(LONGEST_LINE) + end, "2".ljust(LONGEST_LINE + 1), "3"])
    assert [line for line in said if "column" in line or line == TOO_LONG] == [
        "Player 1 plays column 1, row 1.",
        TOO_LONG,
        "Player 2 plays column 3, row 1.",
    ]


@pytest.mark.parametrize(
    ("game", "flags", "before"),
    [
        ("yes", [], ["shake"]),
        ("four", ["--moves", "41414171"], ["review"]),
        ("robin", [], ["call"]),
        ("robin", ["--cage"], []),
        ("poker", [], ["turn"]),
    ],
)
@pytest.mark.parametrize("filling", slow_but(FILLINGS, "9"))
def test_no_command_in_lines_repeats_a_long_line(filling, game, flags, before, lines):
    verbs = {"", *(action.name for action in game_of(game).actions())}
    typed = [
        f"{verb} {filling * LONGEST_LINE}"[:LONGEST_LINE]
        for verb in sorted(verbs - {"quit", "new", "save", "undo", "hint", "help"})
    ]
    assert max(map(len, lines(game, *flags, typed=before + typed))) < 400


LONGEST_ARGUMENT = 32_000 if sys.platform == "win32" else 120_000  # that a command can be given


def every_place_for_an_argument():
    yield from ([], ["review", "four"], ["copy", "stat"], ["diskcopy", "a:"])
    yield from ([name] for name in (*COMMANDS, *catalogue.GAMES) if name != "exit")
    yield from (["history", flag] for flag in ("--player", "--year", "--forget", "--disk"))
    yield ["robin", "--print", "1", "--printer"]
    for game in ("yes", "four", "robin", "poker"):
        for action in parser_for(catalogue.game_type(game))._actions:
            if action.nargs != 0:
                yield [game, action.option_strings[0]]


@pytest.mark.parametrize("words", list(every_place_for_an_argument()), ids=" ".join)
@pytest.mark.parametrize("filling", slow_but(FILLINGS, "9"))
def test_no_error_repeats_a_long_argument(filling, words, as_user, monkeypatch, capsys):
    monkeypatch.setattr("thsdos.pc.terminal.console.prepare", lambda: None)
    monkeypatch.setattr("os.isatty", lambda _: False)
    try:
        start([*words, (filling * LONGEST_ARGUMENT)[:LONGEST_ARGUMENT]])
    except SystemExit as stop:
        assert stop.code == 2
    said = "".join(capsys.readouterr())
    assert len(said) <= 501 or words[-1] == "echo"
    assert "internal error" not in said and "(output)" not in said
