"""The 1988 programs' recorded screens, beeps and files, on a real pseudo-terminal."""

import json

import pytest

from tests.support import DATA


@pytest.mark.parametrize(
    "path", sorted(DATA.glob("recordings/*.jsonl")), ids=lambda path: path.stem
)
def test_plays_as_recorded(path, play, disk):
    head, *steps = map(json.loads, path.read_text("utf-8").splitlines())
    program = play(head["program"], "--seed", head["seed"], "--printer", "printer")
    rows, beeps = {}, 0

    def as_recorded():
        return program.bells == beeps and all(program.vga_row(y) == rows[y] for y in rows)

    for step in steps:
        program.type(step["keys"])
        rows |= {int(y): row for y, row in step.get("rows", {}).items()}
        beeps += step.get("beeps", 0)
        if step.get("exits"):
            assert program.exit_status() == 0
        else:
            program.until(as_recorded)
    assert steps[-1]["exits"]
    files = {path.name: path.read_bytes().decode() for path in disk.iterdir()}
    assert files == head["files"]
