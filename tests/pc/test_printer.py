import os
import subprocess

import pytest

from tests.support import DATA, script
from thsdos.pc import system
from thsdos.pc.disk import Disk
from thsdos.pc.printing.printer import Printer
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal

PAGE = Printout("Page", "words\r\n")


def test_with_no_printer_pages_go_to_the_disk(simulate, disk):
    program = simulate("robin").type("cy1\r").expect("Card 1 printed to PRINTOUT.TXT")
    program.type("cy2\r").expect("Card 2 printed")
    assert [word for word in (disk / "PRINTOUT.TXT").read_text("utf-8").split() if "#" in word] == [
        "#1",
        "#2",
    ]


def test_a_file_is_appended_to(run, disk):
    (disk / "out").write_text("before\n")
    assert run("robin", "--print", 5, env={"THSDOS_PRINTER": "out"}).returncode == 0
    assert (disk / "out").read_text("utf-8").split()[:2] == ["before", "#5"]


@pytest.mark.parametrize(
    ("destination", "cause"),
    [
        ("no/such/file", "no such file"),
        (".", "a folder"),
        pytest.param("/dev/full", "disk full", marks=pytest.mark.posix("/dev/full")),
    ],
)
def test_the_status_line_says_why_a_page_did_not_print(destination, cause, simulate):
    assert (
        cause
        in simulate("robin", "--printer", destination).type("cy1\r").expect("Not printed").lines[24]
    )


@pytest.mark.posix("lpr and FIFOs")
@pytest.mark.parametrize("printer", ["lpr", "device"])
def test_a_printer_that_hangs_never_freezes_the_game(printer, play, disk, tmp_path):
    os.mkfifo(disk / "device")
    lpr = script(tmp_path / "bin/lpr", "exec sleep 15")
    program = play("robin", "--printer", printer, env={"PATH": str(lpr.parent)})
    program.type("cy1\r").expect("on its way").type("n").expect("UNDER THE", 5)
    program.type("cy2\rqy").until(lambda: b"Still printing: 2 to go" in program.output)
    program.type("\x03")
    assert program.exit_status() == 130
    assert b"Card 1 may not have been printed." in program.output
    assert b"Not printed: Card 2." in program.output


@pytest.mark.posix("lpr and FIFOs")
@pytest.mark.parametrize(("printer", "why"), [("lpr", "no answer"), ("device", "not ready")])
def test_a_printer_that_hangs_is_given_up(printer, why, disk, tmp_path, monkeypatch):
    os.mkfifo(disk / "device")
    monkeypatch.chdir(disk)
    monkeypatch.setenv("PATH", str(script(tmp_path / "bin/lpr", "exec sleep 15").parent))
    monkeypatch.setattr(system.printing.spooler, "PATIENCE", 0.2)
    with pytest.raises(Refusal, match=why):
        Printer(printer, Disk(disk)).print(PAGE)


@pytest.mark.posix("lpr and FIFOs")
@pytest.mark.parametrize("printer", ["lpr", "lpr:paper"])
def test_a_job_that_lpr_took_is_sent_whatever_lpstat_does(printer, disk, tmp_path, monkeypatch):
    script(tmp_path / "bin/lpstat", "exec sleep 15")
    monkeypatch.setenv("PATH", str(script(tmp_path / "bin/lpr", f"cat > {disk}/job").parent))
    monkeypatch.setattr(system.printing.spooler, "PATIENCE", 1)
    assert Printer(printer, Disk(disk)).print(PAGE).startswith("Page sent to")
    assert "words" in (disk / "job").read_text("utf-8")


@pytest.mark.posix("lpr and FIFOs")
@pytest.mark.parametrize("printer", ["lpr", "device"])
def test_a_page_that_may_have_gone_is_not_called_unprinted(printer, disk, tmp_path, monkeypatch):
    os.mkfifo(disk / "device")
    monkeypatch.chdir(disk)
    monkeypatch.setenv("PATH", str(script(tmp_path / "bin/lpr", "exec sleep 15").parent))
    monkeypatch.setattr(system.printing.spooler, "PATIENCE", 0.2)
    with open(disk / "device", "rb+", 0), pytest.raises(Refusal, match="may not have been printed"):
        Printer(printer, Disk(disk)).print(Printout("Page", "words\r\n" * 300_000))


@pytest.mark.parametrize("name", ["x.png", "X.JPG", "x.docx", "x.html", "x.ps"])
def test_text_is_not_written_under_the_name_of_a_picture_or_document(name, run, disk):
    by_flag = run("robin", "--print", 1, "--printer", name)
    by_variable = run("thsdos", "print", "disk/ths.doc", env={"THSDOS_PRINTER": name})
    for result in (by_flag, by_variable):
        assert result.returncode == 2 and "Name a .pdf or a .txt" in result.stderr
    assert not list(disk.iterdir())


@pytest.mark.posix("CUPS")
def test_cat_stat_piped_to_lpr_reaches_paper(cups, play, disk):
    (disk / "STAT").write_bytes((DATA / "STAT").read_bytes().replace(b"\x82", b"e"))
    play("yes").type("vyZoë\rBob\rtoday\ry").expect("saved")
    subprocess.run("cat STAT | lpr", shell=True, cwd=disk, env=os.environ | cups.env, check=True)
    [page] = cups.pages()
    assert "Ann Lee - 12/25/88: Game 1 = 144;" in page and "Zoë - today:" in page


@pytest.mark.posix("CUPS")
def test_robins_c_reaches_the_default_printer(cups, play):
    play("robin", env=cups.env).type("cy2\r").expect("Card 2 sent to printer paper")
    [page] = cups.pages()
    assert "#2" in page and "| 12 | 23 | 40 | 54 | 75 |" in page


@pytest.mark.posix("CUPS")
def test_no_card_is_split_across_pages(cups, run):
    assert run("robin", "--print", "1-5", "--printer", "lpr:paper", env=cups.env).returncode == 0
    pages = cups.pages()
    assert [page.count("#") for page in pages] == [2, 2, 1]
    assert [page.count("|_______" * 5) for page in pages] == [10, 10, 5]


@pytest.mark.posix("CUPS")
def test_a_missing_queue_is_named(cups, run):
    result = run("robin", "--print", 1, "--printer", "lpr:attic", env=cups.env)
    assert result.returncode == 1
    assert "attic" in result.stderr and "does not exist" in result.stderr


@pytest.mark.posix("CUPS")
def test_a_stopped_queue_is_reported_and_prints_later(cups, play):
    cups.call("cupsdisable", "paper")
    play("robin", env=cups.env).type("cy3\r").expect("printer paper is stopped")
    cups.call("cupsenable", "paper")
    assert "#3" in cups.pages()[0]
