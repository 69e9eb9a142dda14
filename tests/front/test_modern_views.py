"""What every modern screen owes its players."""

import pytest

from tests.pc.test_display import luminance
from tests.support import DOWN, F1

TOURS = {
    "yes": ["", DOWN, "\r", " ", "12e", "\r", "q", "n" + " \r" * 25, F1],
    "four": ["", DOWN, "\r", "112", "w", "2334", F1],
}


def tour(simulate, game, *flags, env=None):
    program = simulate(game, "--view", "modern", "--seed", 3, *flags, size=(80, 24), env=env)
    for keys in TOURS[game]:
        yield program.type(keys).until(lambda: not program.loop.session.alarm.is_set)


@pytest.mark.parametrize("colorterm", ["truecolor", None])
@pytest.mark.parametrize("game", TOURS)
def test_contrast_with_the_usual_palette(game, colorterm, simulate):
    pairs = set()
    for program in tour(simulate, game, env={"COLORTERM": colorterm}):
        rows = program.screen.buffer.values()
        pairs |= {(cell.fg, cell.bg) for row in rows for cell in row.values() if cell.data != " "}
    assert len(pairs) > 8
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


@pytest.mark.parametrize("flags", [["--palette", "mono"], ["--ascii"]])
@pytest.mark.parametrize("game", TOURS)
def test_mono_and_ascii_lose_no_word_or_mark(game, flags, simulate):
    def marks(program):
        return [
            (y, x, char)
            for y, line in enumerate(program.lines[2:22])
            for x, char in enumerate(line)
            if char.isascii() and char != " "
        ]

    usual = [marks(program) for program in tour(simulate, game)]
    for wanted, program in zip(usual, tour(simulate, game, "--new", *flags), strict=True):
        assert set(wanted) <= set(marks(program))
    assert "--ascii" not in flags or program.output.isascii()
