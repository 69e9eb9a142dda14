import pytest
from pypdf import PdfReader

from tests.support import DATA, UP, yes_turn
from thsdos import __version__
from tools.driving import command


@pytest.fixture
def prompt(spawn):
    return lambda *flags, env=None: spawn(command("thsdos", *flags), env).expect("A>")


def at_prompt(program):
    return program.until(lambda: program.lines[program.screen.cursor.y].strip() == "A>")


@pytest.mark.posix("CUPS")
def test_from_the_prompt_through_a_yes_save_to_paper(prompt, cups, disk):
    (disk / "STAT").write_bytes((DATA / "STAT").read_bytes())
    program = prompt(env=cups.env).type("YES --seed 1988 -NOSOUND\r").expect("TYPE the letter")
    program.type(yes_turn("p", 1) + "vyZoë\rBob\rtoday\ry").expect("saved")
    program.type("qycopy stat prn\r").expect("STAT sent to printer paper")
    [page] = cups.pages()
    assert "José - Jan 1, 1989:" in page and "Zoë - today: Game 1 = 23;" in page
    assert program.type("exit\r").exit_status() == 0


def test_the_note_editing_and_history(prompt):
    program = prompt()
    assert "HELP" in program.text and "POKER" in program.text
    at_prompt(program.type("cls\r").expect_gone("POKER"))
    at_prompt(program.type("vxr\x1b[D\x7fe\r").expect(__version__))
    program.type(UP + "\r").until(lambda: program.text.count(__version__) == 2)
    assert at_prompt(program).type("\x04").exit_status() == 0


def test_mistakes_and_ctrl_c_return_to_the_prompt(prompt):
    program = prompt().type("format c:\r").expect("Bad command or file name")
    at_prompt(program.type("four --bad\r").expect("unrecognized"))
    at_prompt(program.type('type "stat\r').expect("Syntax error")).type("dir").expect("A>dir")
    at_prompt(program.idle(0.1).type("\x03").expect("^C")).type("robin -nosound\r").expect("Type N")
    program.type("\x03").expect("A>").type("ver\r").expect(f"thsdos {__version__}")
    assert program.type("exit\r").exit_status() == 0 and program.modes == program.first_modes


@pytest.mark.posix("signals")
def test_a_signal_that_ends_a_game_ends_the_prompt(prompt):
    program = prompt().type("four\r").expect("RUN FOUR")
    program.process.terminate()
    assert program.exit_status() == 143


def test_type_is_paged_on_a_terminal(prompt):
    program = prompt().type("type disk\\ths.doc\r").expect("-- More --")
    assert "PLAYER'S MANUAL" in program.text
    program.type(" ").expect("THE MENU").expect("-- More --").type("q")
    assert "RUN FOUR" not in at_prompt(program).text


def test_games_inherit_the_disk_and_printer_and_one_run_makes_one_pdf(prompt, home):
    program = prompt("--disk", home, "--printer", home / "all.pdf")
    program.type("yes -nosound\r").expect("TYPE the").type("vyAnn\r\r\ryqyprint stat\r").expect(
        "STAT printed"
    )
    program.type("robin --print 1\r").expect("Card 1 printed")
    first, second = (page.extract_text() for page in PdfReader(home / "all.pdf").pages)
    assert "Ann" in first and "Card #1" in second


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("VER", 0, __version__),
        ("Help", 0, "DISKCOPY"),
        ("cls", 0, ""),
        ("exit", 0, ""),
        ("frobnicate", 1, "Bad command or file name"),
        ("type stat", 1, "File not found"),
        ("stats", 1, "HISTORY lists every finished game"),
        ("type", 2, "Invalid number of parameters"),
        ("copy ths.doc elsewhere", 1, "Invalid parameter"),
    ],
)
def test_one_command_and_its_status(line, status, words, run):
    result = run("thsdos", *line.split())
    assert result.returncode == status
    assert words in (result.stderr if status else result.stdout)


def test_nothing_typed_goes_to_a_system_shell(run, disk):
    result = run(
        "thsdos", typed="touch a\nver; touch b\ntype $(touch c)\ndir > d\ntype `touch e`\n"
    )
    assert result.returncode != 0 and list(disk.iterdir()) == []
