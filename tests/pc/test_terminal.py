import shlex
import signal
import subprocess
import sys

import pytest

from tests.support import (
    F1,
    FIRST_WORDS,
    GAMES,
    SOME_MOVES,
    UP,
    require,
    screen_of,
    settled,
    slow_but,
)
from tools.driving import ROOT, command, environment


def assert_restored(program):
    assert program.modes == program.first_modes
    last = program.output.rindex
    assert last(b"\x1b[?1049l") > last(b"\x1b[?1049h")
    assert last(b"\x1b[?1000l") > last(b"\x1b[?1000h")
    assert not program.screen.cursor.hidden and not program.brackets_pastes
    assert (program.screen.cursor.attrs.fg, program.screen.cursor.attrs.bg) == ("default",) * 2


@pytest.mark.parametrize(
    ("keys", "status"),
    [("q", 0), ("\x03", 130), pytest.param("\x1c", 131, marks=pytest.mark.posix("SIGQUIT"))],
)
def test_restored_after_a_key_that_leaves(keys, status, play):
    program = play("poker", "--mouse")
    assert program.modes != program.first_modes
    assert program.type(keys).exit_status() == status
    assert_restored(program)


@pytest.mark.posix("signals")
def test_restored_after_sigterm(play):
    program = play("poker", "--mouse")
    program.process.terminate()
    assert program.exit_status() == 143
    assert_restored(program)


def test_restored_after_an_internal_error_and_the_game_is_kept(spawn, play, home):
    broken = (
        "import thsdos.games.poker.match as match, thsdos.commands as commands;"
        "match.PokerMatch.undo = lambda self: 1 / 0; commands.poker()"
    )
    program = spawn(
        [sys.executable, "-c", broken, "--mouse", "-nosound"], {"PYTHONPATH": str(ROOT)}
    )
    assert program.expect("Score").type(" 11u").exit_status() == 1
    assert_restored(program)
    assert b"internal error" in program.output and b"Traceback" not in program.output
    assert "ZeroDivisionError" in (home / ".local/state/thsdos/error.log").read_text("utf-8")
    assert "1 card placed" in play("poker").text


@pytest.mark.posix("signals")
def test_ctrl_z_restores_and_fg_repaints(spawn):
    shell = spawn(["sh", "-i"], {"PS1": "ready> "}).expect("ready>")
    shell.type(shlex.join(command("poker", "--mouse", "-nosound")) + "\n").expect("Score")
    before = screen_of(shell.type(" 33 "))
    shell.type("\x1a").expect("ready>")
    assert_restored(shell)
    shell.screen.reset()
    shell.type("bg\n").idle(0.3)
    assert_restored(shell)
    assert screen_of(shell.type("fg\n").expect("Score")) == before
    assert shell.output.rindex(b"\x1b[?1000h") > shell.output.rindex(b"\x1b[?1000l")
    assert shell.brackets_pastes


@pytest.mark.posix("signals")
@pytest.mark.parametrize("ignores_signal", [False, True])
def test_a_hang_up_ends_the_program(ignores_signal, spawn):
    # With no controlling terminal there is no SIGHUP, only the end of input.
    line = ["setsid", "--wait"] * ignores_signal + command("robin", "-nosound")
    program = spawn(["sh", "-c", f"trap '' HUP; {shlex.join(line)}"]).expect("ROBIN")
    program.hang_up()
    assert program.process.wait(30) == 128 + signal.SIGHUP


def test_ctrl_l_repaints(simulate):
    program = simulate("robin")
    before = screen_of(program.type("nn"))
    program.screen.reset()
    assert screen_of(program) == before


def test_keys_typed_before_the_start_count(spawn):
    program = spawn(command("robin", "--seed", 1988)).type("n" * 40).expect("UNDER")
    assert settled(program).text.count("UNDER") == 40


def test_the_cursor_stands_where_the_player_types(simulate):
    cursor = settled(simulate("four").type("12")).screen.cursor
    assert (cursor.x, cursor.y, cursor.hidden) == (66, 3, False)


def test_a_long_window_centres_the_screen_and_clicks_still_land(play):
    program = play("poker", "--mouse")
    title = program.lines[0]
    program.resize(120, 25)
    program.until(lambda: program.lines[0][20:100] == title)
    program.click_on("turns up").expect("Place it").click_on("4 2").expect_gone("4 2")
    assert "4 1" in program.text and "Pack: 51" in program.text


@pytest.mark.parametrize("size", slow_but([[79, 24], [80, 23], [20, 5]], [79, 24]))
def test_a_small_window_says_what_is_needed_and_carries_on(size, play):
    program = play("robin")
    before = screen_of(program.type("nn"))
    program.resize(*size)
    program.expect("80x24").type("n").idle(1).resize(80, 25)
    assert screen_of(program.expect("UNDER")) == before


TERMINALS = ["xterm-256color", "tmux", "screen", "linux", "vt100"]


def played_on(term, game, start):
    env = {"TERM": term, "COLORTERM": None, "LANG": "C"}
    program = start(game, env=env, size=(80, 24)).expect(FIRST_WORDS[game])
    program.type(SOME_MOVES[game] + ("\x1b[[A" if term == "linux" else F1)).expect("THE GAME")
    return program.type("x")


@pytest.mark.posix("TERM and locales")
@pytest.mark.parametrize("term", TERMINALS)
@pytest.mark.parametrize("game", GAMES)
def test_every_game_plays_on_every_terminal(game, term, simulate):
    output = played_on(term, game, simulate).output
    assert output.isascii() and b"$<" not in output


@pytest.mark.posix("TERM and locales")
@pytest.mark.parametrize("term, game", [*zip(TERMINALS, GAMES, strict=True)])
def test_every_terminal_is_left_as_it_was(term, game, play):
    program = played_on(term, game, play)
    assert program.type("\x03").exit_status() == 130
    assert program.output.isascii() and b"$<" not in program.output
    assert program.modes == program.first_modes


@pytest.mark.posix("TERM and locales")
def test_suits_have_stand_ins_in_the_c_locale(play):
    assert "2D" in settled(play("poker", "--seed", 5, env={"LC_ALL": "C"}).type(" d d ")).text


@pytest.mark.posix("TERM and locales")
@pytest.mark.parametrize("multiplexer", ["tmux", "screen"])
def test_inside_a_real_multiplexer(multiplexer, spawn, tmp_path):
    require(multiplexer)
    (tmp_path / "sockets").mkdir(0o700)
    game = command("robin", "--seed", 1988, "-nosound")
    line = ["tmux", "-S", "../s", "new", *game] if multiplexer == "tmux" else ["screen", *game]
    program = spawn(line, {"SCREENDIR": str(tmp_path / "sockets")}, size=(80, 26))
    program.expect("Type N").type(UP + "n").expect("UNDER THE O   28")
    assert program.type("qy").exit_status() == 0


@pytest.mark.posix("TERM and locales")
def test_a_silent_terminal_is_not_waited_for_and_its_late_answer_is_not_a_key(play):
    program = play("poker", answers=False).expect("Score: 0").type(" q").expect("Quit?")
    program.type("\x1b[?1006;").idle(0.2).type("2$y\x1b[1;1R")
    assert "Quit?" in settled(program).text


@pytest.mark.posix("TERM and locales")
@pytest.mark.parametrize("game", slow_but(GAMES, "yes"))
def test_a_dumb_terminal_or_none_gets_one_line(game, spawn, run_process):
    program = spawn(command(game), {"TERM": "dumb"})
    assert program.exit_status() == 2
    assert b"TERM" in program.output and program.output.count(b"\n") == 1
    result = run_process("thsdos", game)
    assert result.returncode == 2
    assert result.stderr.startswith(f"{game}: needs a terminal, but its input or output is a file")


@pytest.mark.posix("sh")
def test_a_closed_pipe_ends_a_command_quietly(home):
    line = shlex.join(command("yes", "--autoplay", 500)) + " | head -1"
    result = subprocess.run(["sh", "-c", line], env=environment(home), capture_output=True)
    assert (result.stdout.count(b"\n"), result.stderr) == (1, b"")
