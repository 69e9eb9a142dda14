"""A picture of the host's screen is read as a phone's camera would read it."""

import pytest

from tests.guests.pages import SHARE, link_on
from tests.support import call, require
from thsdos.pc import system

HALVES = {" ": (0, 0), "▀": (1, 0), "▄": (0, 1), "█": (1, 1)}


def grey(colour, default):
    named = {"default": default, "black": 0, "white": 170, "brightwhite": 255}
    return named[colour] if colour in named else sum(bytes.fromhex(colour)) // 3


def photograph(screen, paper):
    """As a PGM. A character that is no block or half block is a smudge."""
    rows = []
    for y in range(screen.lines):
        for half in (0, 1):
            row = b""
            for cell in map(screen.buffer[y].__getitem__, range(screen.columns)):
                shades = [grey(cell.bg, paper), grey(cell.fg, 255 - paper)][:: 1 - 2 * cell.reverse]
                shade = shades[HALVES[cell.data][half]] if cell.data in HALVES else 128
                row += bytes([shade]) * 4
            rows.append(row * 4)
    return f"P5 {4 * screen.columns} {8 * screen.lines} 255\n".encode() + b"".join(rows)


@pytest.mark.parametrize("paper", [0, 255], ids=["dark", "light"])
@pytest.mark.parametrize("env", [{}, {"NO_COLOR": "1"}], ids=["colour", "NO_COLOR"])
@pytest.mark.parametrize(
    "size, quarters", [((80, 24), True), ((160, 48), True), ((120, 30), False)], ids=str
)
def test_it_scans(size, quarters, env, paper, simulate, monkeypatch, tmp_path):
    """The Windows console's font has half blocks, but no quarters."""
    require("zbarimg")
    monkeypatch.setattr(system.terminal, "has_quarter_blocks", lambda: quarters)
    host = simulate("robin", *SHARE, size=size, env=env)
    link = link_on(host)
    (picture := tmp_path / "screen.pgm").write_bytes(photograph(host.screen, paper))
    assert call("zbarimg", "--quiet", "--raw", "--nodbus", picture).strip() == link
