"""A real console, given made-up records."""

import subprocess
import sys

import pytest

from tests.support import GAMES, SOME_MOVES, WHOLE_DEAL, save_files, saved_match, screen_of, settled
from tests.windows import made_up
from tools.driving import ROOT, command, environment

pytestmark = pytest.mark.windows

CTRL_C_EVENT, CTRL_BREAK_EVENT, CTRL_CLOSE_EVENT = 0, 1, 2
PROCESSED, CLICKS, SELECTING, EXTENDED, SEQUENCES = 0x1, 0x10, 0x40, 0x80, 0x200
USUAL_INPUT, VK_F3 = 0x1F7, 0x72


def altered(spawn, changes, game, *flags):
    code = f"import thsdos.commands, thsdos.pc.system.windows.console as console\n{changes}\n"
    line = [sys.executable, "-c", f"{code}thsdos.commands.{game}()", "--sound", "bell", *flags]
    return spawn(line, {"PYTHONPATH": str(ROOT)})


def test_keys_and_clicks_come_as_records(play, home):
    program = play("four", "--names", "Ann,Bob").expect("Type the number")
    settled(program.send(made_up.key(0, VK_F3)).expect("Ann to move"))
    y = next(y for y, line in enumerate(program.lines) if line.split()[:3] == ["1", "2", "3"])
    x = program.lines[y].index("6")
    program.send(made_up.mouse(x, y + 3, 1), made_up.mouse(x, y + 3, 0)).expect("Bob to move")
    assert saved_match(home).log == ["6"]


def test_the_mouse_selects_text_until_a_game_wants_it(play):
    program = settled(play("four", input_mode=USUAL_INPUT))
    watched = PROCESSED | CLICKS | SELECTING | EXTENDED | SEQUENCES
    assert program.modes[0] & watched == SELECTING | EXTENDED | SEQUENCES
    assert settled(program.type("#").expect("to move")).modes[0] & watched == watched - 0x41
    assert program.modes[1] & 0xD == 0xD
    assert program.type("\x03").exit_status() == 130 and program.modes == program.first_modes


def test_a_new_size_redraws_the_screen_without_a_key(play):
    program = play("robin", "--view", "modern").type(" ").expect("call 1")
    program.resize(160, 48)
    program.until(
        lambda: len(program.lines[0].rstrip()) > 150 and "Quit" in "".join(program.lines[44:])
    )


def test_a_control_event_leaves_the_console_as_it_was(play):
    program = play("poker", "--mouse").type(" 33").expect("Pack: 51")
    settled(program).ask("signal", CTRL_C_EVENT)
    assert program.exit_status() == 130 and program.modes == program.first_modes
    assert program.output.rindex(b"\x1b[?1049l") > program.output.rindex(b"\x1b[?1049h")
    assert "1 card placed" in play("poker").text


@pytest.mark.parametrize(
    ("game", "event", "status"),
    [*((game, CTRL_CLOSE_EVENT, 129) for game in GAMES), ("four", CTRL_BREAK_EVENT, 130)],
)
def test_closing_the_window_or_ctrl_break_loses_nothing(game, event, status, spawn, play, disk):
    # Wine can send neither, so the handler is called as Windows would call it.
    closing = f"""import os, threading, time
def close():
    while not os.path.exists("close"): time.sleep(0.05)
    console.the_input().note({event})
    if {event} == {CTRL_CLOSE_EVENT}: os._exit(99)
threading.Thread(target=close, daemon=True).start()"""
    program = altered(spawn, closing, game, *["--no-mouse"] * (game == "poker"))
    before = screen_of(program.until(lambda: program.text.strip()).type(SOME_MOVES[game]))
    (disk / "close").touch()
    assert program.exit_status() == status and program.modes == program.first_modes
    assert screen_of(play(game).answer("y")) == before


def test_a_legacy_console_is_told_what_to_do(spawn):
    old = """usual = console.set_mode
console.set_mode = lambda stream, mode: not (stream and mode & 8) and usual(stream, mode)"""
    program = altered(spawn, old, "four")
    assert program.exit_status() == 1 and "Use legacy console" in program.text
    assert b"\x1b" not in program.output and program.modes == program.first_modes


@pytest.mark.parametrize("window", ["ConsoleWindowClass", "PseudoConsoleWindow"])
def test_the_consoles_own_window_gets_only_shapes_that_consolas_has(window, spawn):
    named = f"""from types import SimpleNamespace as Fake
console.api.kernel.GetConsoleWindow = lambda: 1
def name_it(window, name, size): name.value = "{window}"
console.api.library = lambda _: Fake(GetClassNameW=name_it)"""
    program = altered(spawn, named, "poker", "--no-mouse", "--seed", "5").expect("Score")
    assert set("♣♦♥♠") & set(settled(program.type(" 11 ")).text)
    program = altered(spawn, named, "four", "--view", "modern", "--moves", "4").expect("to move")
    program.resize(160, 48)
    program.until(lambda: "Quit" in program.lines[46])
    assert bool(set("▖▗▘▙▚▛▜▝▞▟") & set(program.text)) == (window == "PseudoConsoleWindow")


def test_a_name_survives_the_screen_and_the_file(play, disk):
    program = play("poker", "--no-mouse").type(WHOLE_DEAL + " Łucja 李\r").expect("◄ new")
    assert "Łucja 李" in program.text and "Łucja 李".encode() in (disk / "poker.sco").read_bytes()


def test_a_name_survives_the_lines_view_at_the_console(spawn, home):
    program = spawn(command("poker", "--view", "lines", "--daily")).expect("empty line for none")
    program.type("Łucja é\r").expect("turns up a card").type("\r").until(lambda: save_files(home))
    assert saved_match(home).seats[0].name == "Łucja é"
    # Windows ends the read at Ctrl-C. Wine waits for Enter, which may overtake the signal.
    program.type("\x03").until(lambda: program.type("\r").idle(0.2).process.poll() is not None)
    assert program.exit_status() == 130 and b"Traceback" not in program.output


def test_a_name_survives_a_pipe_from_powershell(run):
    result = run("thsdos", typed="\ufefffour --view lines --names Zoë,李\n4\n")
    assert "Zoë" in result.stdout and "李" in result.stdout and not result.stderr


def test_nul_is_not_a_terminal(home):
    nul = subprocess.DEVNULL
    result = subprocess.run(
        command("four"), stdin=nul, stdout=nul, stderr=subprocess.PIPE, env=environment(home)
    )
    assert result.returncode == 2 and b"needs a terminal" in result.stderr


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ([], b"y\n"),
        (["n", "Zoë"], "n Zoë\n".encode()),
        (["--", "-n"], b"-n\n"),
        (["--autoplay", 500], b"{"),
    ],
)
def test_yes_repeats_its_word_into_a_pipe_and_ends_quietly(words, first, home):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command("yes", *words), env=environment(home), **pipes) as process:
        assert all(process.stdout.readline().startswith(first) for _ in range(3))
        process.stdout.close()
        assert process.stderr.read() == b""


def test_yes_gives_its_own_help_to_a_pipe(run):
    assert "--computer" in run("yes", "--help").stdout
