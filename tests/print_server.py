"""A real CUPS on a socket of its own. Its queue is a text-only printer whose paper is a file."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from tests.support import require

SEARCH_PATH = os.environ["PATH"] + ":/usr/sbin"
PPD = """*PPD-Adobe: "4.3"
*FormatVersion: "4.3"
*FileVersion: "1.0"
*LanguageVersion: English
*LanguageEncoding: ISOLatin1
*PCFileName: "PAPER.PPD"
*Manufacturer: "Test"
*Product: "(Paper)"
*ModelName: "Paper"
*ShortNickName: "Paper"
*NickName: "Paper"
*PSVersion: "(3010.000) 0"
*cupsFilter2: "text/plain text/plain 0 texttotext"
*DefaultPrinterEncoding: UTF-8
*OpenUI *PageSize: PickOne
*DefaultPageSize: Letter
*PageSize Letter: "<</PageSize[612 792]>>setpagedevice"
*CloseUI: *PageSize
*DefaultImageableArea: Letter
*ImageableArea Letter: "18 36 594 756"
*DefaultPaperDimension: Letter
*PaperDimension Letter: "612 792"
"""
A4_LASER = (
    PPD.replace(
        "text/plain text/plain 0 texttotext", "application/vnd.cups-pdf application/pdf 0 gziptoany"
    )
    .replace("Letter", "A4")
    .replace("612 792", "595 842")
    .replace("594 756", "577 806")
)


def _wait(holds, what):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)


class Cups:
    def __init__(self, root):
        self.root = root
        self.env = {"CUPS_SERVER": str(root / "cups.sock")}

    def call(self, *line):
        env = self.env | {"PATH": SEARCH_PATH, "HOME": str(self.root), "LC_ALL": "C"}
        return subprocess.run(line, env=env, capture_output=True, text=True, check=True).stdout

    def add_queue(self, name, ppd=PPD):
        device, description = f"file://{self.root}/{name}.txt", self.root / f"{name}.ppd"
        description.write_text(ppd, "utf-8")
        self.call("lpadmin", "-p", name, "-E", "-v", device, "-P", description)

    def output(self, queue):
        path = self.root / f"{queue}.txt"
        _wait(lambda: path.exists() and not self.call("lpstat", "-o", queue), "the job")
        return path

    def pages(self, queue="paper"):
        """The text of each page of the queue's latest job, with runs of blanks as one space."""
        path = self.output(queue)
        text = path.read_text("utf-8").removesuffix("\f")
        pages = [" ".join(page.split()) for page in text.split("\f")]
        path.unlink()
        return pages


@pytest.fixture
def cups(monkeypatch):
    monkeypatch.setenv("PATH", SEARCH_PATH)
    require("cupsd", "lpadmin", "lpr")
    # Not under pytest's folder: a socket's path must be short, and the filters run as `lp`.
    with tempfile.TemporaryDirectory(prefix="cups-") as temporary:
        root = Path(temporary)
        root.chmod(0o755)
        folders = ("ServerRoot", "RequestRoot", "CacheDir", "StateDir")
        for folder in folders:
            (root / folder).mkdir()
        (root / "cupsd.conf").write_text(
            f"Listen {root}/cups.sock\nBrowsing No\nWebInterface No\nDefaultAuthType None\n"
            "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n",
            "utf-8",
        )
        (root / "cups-files.conf").write_text(
            "".join(f"{folder} {root / folder}\n" for folder in folders)
            + "".join(f"{log}Log {root}/log\n" for log in ("Access", "Error", "Page"))
            + f"FileDevice Yes\nPrintcap {root}/printcap\n",
            "utf-8",
        )
        line = ["cupsd", "-f", "-c", root / "cupsd.conf", "-s", root / "cups-files.conf"]
        with subprocess.Popen(line) as daemon:
            try:
                _wait((root / "cups.sock").exists, "cupsd")
                server = Cups(root)
                server.add_queue("paper")
                server.call("lpadmin", "-d", "paper")
                yield server
            finally:
                daemon.terminate()
