import random
import re

import pyte
import pytest

from tests.support import FIRST_WORDS, GAMES, SOME_MOVES, settled
from thsdos.pc.colours import BLACK, BLUE, GREEN, VGA, WHITE, YELLOW, Style
from thsdos.pc.screen import Box, Screen
from thsdos.pc.system.interface import TRUECOLOUR
from thsdos.pc.terminal.capabilities import find_capabilities
from thsdos.pc.terminal.charset import Charset
from thsdos.pc.terminal.display import Display


@pytest.fixture
def display(monkeypatch):
    def make(colours=TRUECOLOUR):
        monkeypatch.setenv("TERM", "xterm-256color")
        shown = Display(find_capabilities()._replace(colours=colours, charset=Charset()))
        shown.changes(Screen(), (80, 25))
        return shown

    return make


@pytest.mark.parametrize(
    ("colours", "pen"),
    [
        (TRUECOLOUR, "38;2;255;255;85;48;2;0;0;170"),
        (256, "38;5;227;48;5;19"),
        (16, "93;44"),
        (8, "0;1;33;44"),
    ],
)
def test_only_the_changed_cell_is_sent_in_the_nearest_colours(colours, pen, display):
    screen, shown = Screen(), display(colours)
    screen.write(4, 2, "x", Style(YELLOW, BLUE))
    assert shown.changes(screen, (80, 25)) == f"\x1b[3;5H\x1b[{pen}mx"
    assert shown.changes(screen, (80, 25)) == ""


def test_a_terminal_fed_the_changes_shows_each_frame(display):
    chance, shown = random.Random(2), display()
    terminal = pyte.Screen(80, 25)
    stream = pyte.Stream(terminal)
    shown.forget()
    writes = []
    for _ in range(150):
        text = "".join(chance.choices("ab  é李", k=chance.randint(1, 12)))
        style = Style(chance.randrange(3), chance.randrange(3))
        writes = [*writes[-30:], (chance.randrange(80), chance.randrange(2), text, style)]
        screen = Screen()
        for write in writes:
            screen.write(*write)
        stream.feed(shown.changes(screen, (80, 25)))
        for y in range(2):
            for x, (char, style) in enumerate(screen.rows[y]):
                cell = terminal.buffer[y][x]
                assert (cell.data, cell.bg) == (char, bytes(VGA[style.paper]).hex())
                assert char in " " or cell.fg == bytes(VGA[style.ink]).hex()


@pytest.mark.parametrize("size", [(10, 3), (239, 66), (240, 67)])
def test_a_screen_of_any_size_is_centred(size, display):
    screen, terminal = Screen(size=size), pyte.Screen(240, 67)
    screen.fill(Box(-5, -5, 300, 300), Style(), "x")
    pyte.Stream(terminal).feed(display().changes(screen, (240, 67)))
    (across, down), lines = size, terminal.display
    assert "".join(lines).count("x") == across * down
    assert lines[(67 - down) // 2].index("x" * across) == (240 - across) // 2


@pytest.mark.parametrize(
    ("x", "y", "shown"),
    [
        (-1, 0, "李b "),
        (-2, 0, " b  "),
        (2, 0, "  a "),
        (4, 0, "    "),
        (-9, 0, "    "),
        (9, 0, "    "),
        (0, -1, "    "),
        (0, 1, "    "),
    ],
)
def test_what_falls_outside_a_screen_is_left_out(x, y, shown):
    screen = Screen(size=(4, 1))
    screen.write(x, y, "a李b", Style())
    assert "".join(char for char, _ in screen.rows[0]) == shown and len(screen.rows[0]) == 4


def test_in_eight_colours_a_white_block_matches_white_paper(display):
    screen, terminal, shown = Screen(), pyte.Screen(80, 25), display(8)
    shown.forget()
    screen.write(0, 0, "▄", Style(WHITE, GREEN))
    screen.write(0, 1, "A", Style(BLACK, WHITE))
    pyte.Stream(terminal).feed(shown.changes(screen, (80, 25)))
    edge, body = terminal.buffer[0][0], terminal.buffer[1][0]
    assert (edge.fg, edge.bold) == (body.bg, False)


@pytest.mark.parametrize("game", ["yes", "four", "robin", "poker"])
def test_no_cell_is_left_to_the_terminals_theme(game, simulate):
    screen = settled(simulate(game, size=(100, 30))).screen
    assert "default" not in {screen.buffer[y][x].bg for y in range(30) for x in range(100)}


@pytest.mark.parametrize(
    ("game", "flags", "env"),
    [
        ("mfour", ["--palette", "clear"], {}),
        *[(game, ["--palette", "mono"], {}) for game in GAMES],
        *[(game, [], {"NO_COLOR": "1"}) for game in GAMES],
        ("yes", [], {"THSDOS_PALETTE": "mono"}),
    ],
)
def test_mono_sends_no_colour(game, flags, env, simulate):
    program = simulate(game, *flags, env=env).expect(FIRST_WORDS[game])
    settled(program.type(SOME_MOVES[game])).type("?").expect("THE GAME")
    assert set(re.findall(rb"\x1b\[([\d;]*)m", program.output)) <= {b"", b"0", b"0;7"}


def luminance(colour):
    levels = [level / 255 for level in bytes.fromhex(colour)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


TOURS = {
    "yes": ["s", "y", "11111", "y", "p", "y", "1ysy11111y", "py1yty", "?"],
    "four": ["1\r8\r2\r9\r3\r10\r", "x\r", "4\r"],
    "robin": ["n" * 50, "c", "y", "\rv1\r", " b"],
    "poker": ["".join(f" {r}{c}" for r in "1234" for c in "12345") + " d ", "t", " q"],
}


@pytest.mark.parametrize("colorterm", ["truecolor", None])
@pytest.mark.parametrize("game", TOURS)
def test_the_clear_palette_has_contrast_everywhere(game, colorterm, simulate):
    program = simulate(game, "--palette", "clear", "--seed", 5, env={"COLORTERM": colorterm})
    pairs = set()
    for keys in TOURS[game]:
        rows = settled(program.type(keys)).screen.buffer.values()
        pairs |= {(cell.fg, cell.bg) for row in rows for cell in row.values() if cell.data != " "}
    assert len(pairs) > 3
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


@pytest.mark.parametrize("game", ["yes", "robin", "poker"])
@pytest.mark.parametrize("palette", ["clear", "mono"])
def test_other_palettes_keep_every_word_in_its_place(game, palette, simulate):
    def words(*flags):
        program = settled(simulate(game, "--seed", 1, *flags).type(SOME_MOVES[game]))
        return re.sub(
            r"[♣♦♥♠][JQK]|[^\w\n]|_" if game == "poker" else "▌",
            lambda drawn: " " * len(drawn[0]),
            program.text,
        )

    assert words("--palette", palette) == words()
