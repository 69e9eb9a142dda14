"""The volunteer's page, run as it is written."""

import re
import shlex
from pathlib import Path

from pypdf import PdfReader

PAGE = (Path(__file__).parents[2] / "docs/bingo-evening.md").read_text("utf-8")
KEYS = {"Space 18 times": " " * 18, "Space": " ", "Enter": "\r"}


def test_the_page(run, simulate, disk):
    (disk / "evening.txt").write_text(re.search(r"```text\n(.*?)```", PAGE, re.S)[1], "utf-8")
    *paperwork, rehearsal, night = map(shlex.split, re.findall(r"^robin .*", PAGE, re.M))
    for line in paperwork:
        result = run(*line)
        assert (result.returncode, result.stderr) == (0, "") and "look at" not in result.stdout
    pages = [page.extract_text() for page in PdfReader(disk / "books.pdf").pages]
    assert [page.count("#") for page in pages] == [6, 6] * 30
    assert len(PdfReader(disk / "large.pdf").pages) == 6 + 3

    program = simulate(*rehearsal, size=(80, 24))
    steps = re.findall(r"^\| ([A-Z+].*?) \| (?:`(.*?)`)?", PAGE.partition("## On the")[0], re.M)
    assert len(steps) == 12
    for keys, words in steps:
        program.type("".join(KEYS.get(key, key) for key in keys.split(", ")))
        assert words in program.text
    assert program.exit_status() == 0
    program = simulate(*night).expect("call 0 of 75").type(" e").expect("record printed")
    assert "Calls (1)" in PdfReader(disk / "record.pdf").pages[0].extract_text()
