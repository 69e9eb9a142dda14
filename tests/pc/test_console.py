import json
import shlex
import subprocess

import pytest

from tests.support import DATA, LEFT, RIGHT, UP
from tools.driving import command, environment


@pytest.fixture
def files(disk):
    (disk / "PRINTOUT.TXT").write_text("".join(f"line {n}.\n" for n in range(200)), "utf-8")
    (disk / "STAT").write_text("gold")
    return disk


@pytest.fixture
def prompt(spawn, files):
    return spawn(command("thsdos")).expect("A>")


def last_line(program):
    return program.text.rstrip().splitlines()[-1].rstrip()


def after_ctrl_z_and_fg(shell, words):
    shell.type("\x1a").until(lambda: last_line(shell).endswith("ready>"))
    assert not shell.brackets_pastes and shell.modes == shell.first_modes
    shell.type("fg\n").until(lambda: last_line(shell) == words)
    assert shell.brackets_pastes
    return shell


@pytest.mark.posix("sh")
def test_keys_work_after_ctrl_z_at_the_prompt_and_in_the_pager(spawn, files):
    shell = spawn(["sh", "-i"], {"PS1": "ready> "}).expect("ready>")
    shell.type(shlex.join(command("thsdos")) + "\n").expect("A>")
    shell.type("type STAT\r").expect("gold").type("di").expect("A>di")
    after_ctrl_z_and_fg(shell, "A>di").type(UP)
    shell.until(lambda: last_line(shell) == "A>type STAT")
    shell.type("\x15type PRINTOUT.TXT\r").expect("-- More --")
    after_ctrl_z_and_fg(shell, "-- More --  (Q stops)").type(UP).expect("line 40.")
    assert b"^[" not in shell.output


def test_a_paste_at_the_prompt_runs_nothing(prompt, files):
    prompt.paste("del STAT\ny\n").type("\x15type STAT\r").expect("gold")
    assert b"Are you sure" not in prompt.output


def test_a_paste_neither_turns_the_page_nor_reaches_the_prompt(prompt):
    prompt.type("type PRINTOUT.TXT\r").expect("-- More --").paste(" q\x04del STAT\ny\n")
    prompt.type("qtype STAT\r").expect("gold")
    assert b"line 30." not in prompt.output and b"Are you sure" not in prompt.output


@pytest.mark.parametrize(("typed", "kept"), [("\r", True), ("y\x04", True), ("n\x7fy\r", False)])
def test_only_typing_answers_a_question(typed, kept, spawn, files):
    program = spawn(command("thsdos", "del", "STAT")).expect("(Y/N)?")
    program.paste("y\n").expect("A paste is not an answer").type(typed).exit_status()
    assert (files / "STAT").exists() == kept
    assert program.modes == program.first_modes and not program.brackets_pastes


@pytest.mark.posix("locales")
@pytest.mark.parametrize("variable", ["LANG", "LC_CTYPE", "LC_ALL"])
def test_the_console_speaks_the_locales_encoding(variable, spawn, files):
    (files / "STAT").write_text("König Łucja 李 ─\n", "utf-8")
    program = spawn(command("thsdos"), {variable: "de_DE.ISO-8859-1"}).expect("A>")
    program.type("type stat\r").until(lambda: b"K\xf6nig Lucja ?? -" in program.output)
    program.type(b"ver --k\xf6\xf6\x7fnig\r")
    program.until(lambda: program.output.count(b"--k\xf6nig") and b"ver:" in program.output)


def test_a_pipe_gets_utf_8_in_any_locale(run_process, files):
    (files / "STAT").write_text("König 李\n", "utf-8")
    assert (
        run_process("thsdos", "type", "STAT", env={"LC_ALL": "de_DE@euro"}).stdout == "König 李\n"
    )


def closed(streams, words, home, disk):
    line = f"{shlex.join(command('thsdos', *words))} {streams}"
    return subprocess.run(["sh", "-c", line], env=environment(home), cwd=disk, capture_output=True)


@pytest.mark.posix("sh")
@pytest.mark.parametrize(
    ("streams", "words", "status"),
    [
        ("<&-", [], 0),
        ("<&-", ["del", "STAT"], 1),
        (">&-", ["dir"], 0),
        ("<&- >&- 2>&-", ["dir"], 0),
    ],
)
def test_a_closed_stream_is_no_error(streams, words, status, home, files):
    result = closed(streams, words, home, files)
    assert result.returncode == status and b"error" not in result.stderr
    assert (files / "STAT").exists()


@pytest.mark.posix("sh")
def test_a_warning_never_enters_json(home, disk):
    (disk / "STAT").write_bytes((DATA / "STAT").read_bytes() + b"not a record\r\n")
    heard, unheard = (closed(how, ["stats", "--json"], home, disk) for how in ("", "2>&-"))
    assert heard.stderr and json.loads(unheard.stdout) == json.loads(heard.stdout)


def test_a_line_is_edited_in_place(prompt):
    prompt.type(f"yp 李SAT{LEFT * 2}T{LEFT * 2}\x7f\x01t{RIGHT * 2}e\x05 xy\x17")
    prompt.until(lambda: (last_line(prompt), prompt.screen.cursor.x) == ("A>type STAT", 12))
    prompt.type("\r").until(lambda: last_line(prompt) == "A>")
    assert "gold" in prompt.text
    prompt.type(f"ver{LEFT}\x04").until(lambda: last_line(prompt) == "A>ve")
    assert prompt.type("\x15\x04").exit_status() == 0 and prompt.modes == prompt.first_modes


def test_a_long_line_scrolls_and_is_shown_whole_once_entered(prompt):
    prompt.paste("type" + " " * 200 + "STAT\n").until(lambda: last_line(prompt).endswith(" STAT"))
    assert last_line(prompt).startswith("A><")
    prompt.type("\x01").until(lambda: last_line(prompt).split() == ["A>type", ">"])
    prompt.type("\r").until(lambda: prompt.text.split()[-4:] == ["A>type", "STAT", "gold", "A>"])
