"""Ports, queues, the speaker and the voice, with stand-ins for what a test cannot have."""

import io
import os
import subprocess
import threading
import wave

import pytest

from thsdos.pc import system
from thsdos.pc.disk import Disk
from thsdos.pc.printing.printer import Printer
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.speaker import BEEP, Speaker

pytestmark = pytest.mark.windows

PAGE = Printout("Page", "Zoë\r\n" * 500)


class Port(io.BytesIO):
    def __init__(self):
        super().__init__()
        self.ready, self.names = threading.Event(), []

    def open(self, name, *_, **__):
        self.names.append(name)
        return self

    def write(self, data):
        self.ready.wait()
        return super().write(data[:100])

    def close(self):
        pass


@pytest.fixture
def port(monkeypatch):
    monkeypatch.setattr(system.printing, "open", (port := Port()).open, raising=False)
    monkeypatch.setattr(system.printing, "_has_port", lambda _: True)
    yield port
    port.ready.set()


@pytest.fixture
def jobs(monkeypatch):
    """The queue of each job, on a PC with two printers and no port."""
    sent, spooler = [], system.printing.spooler
    monkeypatch.setattr(spooler, "queues", lambda: ["Hall Laser", "Attic"])
    monkeypatch.setattr(spooler, "default_queue", lambda: "Attic")
    monkeypatch.setattr(spooler, "_print", lambda _, queue: sent.append(queue))
    monkeypatch.setattr(system.printing, "default_queue", spooler.default_queue)
    monkeypatch.setattr(system.printing, "_has_port", lambda _: False)
    return sent


@pytest.mark.parametrize("name", ["PRN", "prn:", "LPT1", "lpt1:", r"\\.\LPT1"])
def test_a_port_gets_the_bytes_and_no_file_is_made(name, port, as_user, disk):
    port.ready.set()
    Printer(name, Disk(disk)).print(PAGE)
    assert (port.names, port.getvalue()) == ([r"\\.\LPT1"], PAGE.text.encode())
    assert not os.listdir(disk)


def test_a_port_that_hangs_is_given_up(port, disk, monkeypatch):
    monkeypatch.setattr(system.printing, "PATIENCE", 0.1)
    with pytest.raises(Refusal, match=r"may not have been printed.*not ready"):
        Printer("LPT1", Disk(disk)).print(PAGE)


def test_a_missing_port_is_named(run, disk):
    result = run("robin", "--print", 1, "--printer", "LPT9")
    assert "no such port (LPT9)" in result.stderr and not os.listdir(disk)


@pytest.mark.parametrize(
    ("name", "queue", "remembered"),
    [
        (None, "Attic", ""),
        ("PRN", "Attic", "lpr"),
        ("hall laser", "Hall Laser", "lpr:Hall Laser"),
        ("lpr:Hall Laser", "Hall Laser", "lpr:Hall Laser"),
    ],
)
def test_a_queue_is_chosen(name, queue, remembered, jobs, disk):
    printer = Printer(name, Disk(disk))
    assert (printer.print(PAGE), jobs) == (f"Page sent to printer {queue}.", [queue])
    assert printer.lasting_name == remembered


def test_an_unknown_queue_gets_the_list(jobs, disk):
    with pytest.raises(Refusal, match=r"no printer called Cellar.*Hall Laser, Attic"):
        Printer("lpr:Cellar", Disk(disk)).print(PAGE)


def test_a_queue_that_fails_says_why(jobs, disk, monkeypatch):
    def cancelled(*_):
        raise OSError(None, "The operation was canceled by the user.")

    monkeypatch.setattr(system.printing.spooler, "_print", cancelled)
    with pytest.raises(Refusal, match="Not printed on Attic: The operation was canceled"):
        Printer("Attic", Disk(disk)).print(PAGE)


def test_a_beep_goes_to_winsound(monkeypatch, tmp_path):
    *python, code = system.sound.PLAYERS[0]
    copying = f"lambda name, flags: shutil.copy(name, {str(tmp_path / 'heard')!r})"
    listening = f"import shutil, winsound; winsound.PlaySound = {copying}; {code}"
    monkeypatch.setattr(system.sound, "PLAYERS", [(*python, listening)])
    speaker = Speaker("auto", lambda: None)
    speaker.beep()
    speaker.finish()
    with wave.open(str(tmp_path / "heard")) as heard:
        assert heard.getnframes() / heard.getframerate() == BEEP[0][1]
    assert not speaker.take_bells()


def test_words_are_never_part_of_the_voices_script():
    words = "Zoë'); Remove-Item $HOME \"& %PATH% <b>"
    line, variables = system.sound.speaking("powershell", words, True)
    assert line == system.sound.speaking("powershell", "other", False).words
    assert '"' not in "".join(line) and "$env:THSDOS_WORDS" in subprocess.list2cmdline(line)
    assert variables == {"THSDOS_WORDS": words, "THSDOS_RATE": "-3"}
