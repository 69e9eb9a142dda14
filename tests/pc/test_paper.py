"""What reaches the paper: through CUPS, a device or a PDF."""

import errno
import os
import re
import select

import pytest
from pypdf import PdfReader

from tests.print_server import A4_LASER
from tests.support import script
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.yes.stat_file import record_text
from thsdos.pc import system
from thsdos.pc.disk import Disk
from thsdos.pc.printing import pdf
from thsdos.pc.printing.printer import Printer
from thsdos.pc.printing.printout import PAGE_LINES, Printout, pages
from thsdos.pc.refusal import Refusal

TEXT = "words\r\n" * 5000


def printed(disk, name, text):
    return Printer(str(disk / name), Disk(disk)).print(Printout("Page", text))


def pdf_pages(path):
    return [page.extract_text() for page in PdfReader(path).pages]


class SlowDevice:
    """Takes a block at a time. As Linux's usblp does, it drops one that is unsent at the close."""

    def __init__(self, monkeypatch, busy):
        self.paper, self.unsent, self.busy = b"", b"", busy
        monkeypatch.setattr(os, "write", self.write)
        monkeypatch.setattr(select, "select", self.select)

    def write(self, _, data):
        if self.busy:
            self.busy -= 1
            raise BlockingIOError(errno.EAGAIN, "Resource temporarily unavailable")
        self.unsent = bytes(data[:8192])
        return len(self.unsent)

    def select(self, _, writers, *__):
        self.paper, self.unsent = self.paper + self.unsent, b""
        return [], writers, []


@pytest.mark.posix("a device file")
@pytest.mark.parametrize("busy", [0, 3])
def test_a_device_gets_every_block_even_if_it_is_busy(busy, disk, monkeypatch):
    with monkeypatch.context() as patch:
        device = SlowDevice(patch, busy)
        printed(disk, "lp0", TEXT)
    assert device.paper == TEXT.encode()


@pytest.mark.posix("a device file")
def test_a_device_that_stays_busy_is_not_ready(disk, monkeypatch):
    monkeypatch.setattr(system.printing.spooler, "PATIENCE", 0.1)
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="not ready"):
        SlowDevice(patch, busy=10**6)
        printed(disk, "lp0", TEXT)


@pytest.mark.posix("a device file")
def test_a_device_of_another_user_is_not_called_write_protected(disk, monkeypatch):
    def denied(*_):
        raise OSError(errno.EACCES, "")

    (disk / "lp0").touch(0o660)
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="access denied"):
        patch.setattr(os, "access", lambda *_: False)
        patch.setattr(os, "open", denied)
        printed(disk, "lp0", TEXT)


def test_a_pdf_page_ends_at_a_form_feed(disk):
    printed(disk, "out.pdf", "one\r\n\ftwo\r\n\f")
    assert [page.split() for page in pdf_pages(disk / "out.pdf")] == [["one"], ["two"]]


def test_cards_with_no_form_feeds_are_not_split(disk):
    printed(disk, "out.pdf", "".join(map(KINDS[75].card_text, range(1, 8))))
    found = [(page.count("#"), page.count("|_______" * 5)) for page in pdf_pages(disk / "out.pdf")]
    assert found == [(2, 10), (2, 10), (2, 10), (1, 5)]


def test_pages_lose_no_text():
    text = "".join(f"{'x' * (number % 170)} {number}\r\n" for number in range(300))
    rows = [row for page in pages(text) for row in page]
    assert "".join(rows) == text.replace("\r\n", "")
    assert (max(map(len, rows)), max(map(len, pages(text)))) == (80, PAGE_LINES)


def test_a_pdf_borrows_a_font_for_letters_that_courier_lacks(disk, monkeypatch):
    monkeypatch.setattr(pdf, "_SYSTEM_FONTS", ["missing.ttf", "Vera.ttf"])  # ReportLab brings Vera.
    assert printed(disk, "out.pdf", "Łucja\r\n").endswith("out.pdf.")
    assert pdf_pages(disk / "out.pdf")[0].split() == ["Łucja"]


def test_letters_that_no_font_has_are_named(disk, monkeypatch):
    monkeypatch.setattr(pdf, "_SYSTEM_FONTS", [])
    assert "No font here has Ł 李" in printed(disk, "out.pdf", "Łucja José 李\r\n")
    assert pdf_pages(disk / "out.pdf")[0].split() == ["?ucja", "José", "?"]


@pytest.mark.posix("lpr")
def test_an_lpr_that_has_no_options_still_prints(disk, tmp_path, monkeypatch):
    lpr = f'[ "$1" = -o ] && echo "lpr: illegal option -- o" >&2 && exit 1; cat > {disk}/paper'
    monkeypatch.setenv("PATH", str(script(tmp_path / "bin/lpr", lpr).parent))
    Printer("lpr", Disk(disk)).print(Printout("Page", "words\r\n"))
    assert (disk / "paper").read_text("utf-8") == "words\n"


@pytest.mark.posix("CUPS")
def test_a_player_called_p1_is_not_an_image(cups, run, disk):
    (disk / "STAT").write_text(record_text(["P1", "P2"], "today", [[1], [2]]), "utf-8")
    assert run("thsdos", "print", "stat", env=cups.env).returncode == 0
    assert cups.pages()[0].startswith("P1 - today: Game 1 = 1;")


@pytest.mark.posix("CUPS")
@pytest.mark.parametrize("variable", ["LC_MESSAGES", "LC_ALL", "LANG"])
def test_the_default_printer_is_found_in_any_language(variable, cups, run_process):
    result = run_process("robin", "--print", 1, env=cups.env | {variable: "de_DE.UTF-8"})
    assert result.stdout == "Card 1 sent to printer paper.\n"


@pytest.mark.posix("CUPS")
def test_80_columns_fit_on_a4_and_no_card_is_split(cups, run, disk):
    cups.add_queue("laser", A4_LASER)
    (disk / "STAT").write_text(
        "x" * 80 + "\n" + "".join(map(KINDS[75].card_text, range(1, 6))), "utf-8"
    )
    assert run("thsdos", "print", "stat", "--printer", "lpr:laser", env=cups.env).returncode == 0
    found = pdf_pages(cups.output("laser"))
    # CUPS's PDF has its own codes for the letters, so only their pattern can be checked.
    assert re.match(r"(\S)\1{79}\n", found[0])
    empty_row = r"(\S)(?!\1)(\S)\2{6}(\1\2{7}){4}"  # A card has five ruled and four blank.
    assert [len(re.findall(empty_row, page)) for page in found] == [18, 18, 9]
