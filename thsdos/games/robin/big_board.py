"""The board that a room can read."""

from thsdos.games.robin.rules import LETTERS, NUMBERS, column_of, letter
from thsdos.pc.colours import BLACK, BLUE, GREY, RED, WHITE, YELLOW, Style
from thsdos.pc.screen import GAME_AREA, WIDTH, Box, Screen

PREVIOUS_SHOWN = 5
_GLYPHS = "0123456789ROBIN"
_FONT = (
    ".###. ..#.. .###. ####. #..#. ##### .###. ##### .###. .###. ####. .###. ####. ##### #...#",
    "#...# .##.. #...# ....# #..#. #.... #.... ....# #...# #...# #...# #...# #...# ..#.. ##..#",
    "#...# ..#.. ....# ....# #..#. ####. #.... ....# #...# #...# #...# #...# #...# ..#.. ##..#",
    "#...# ..#.. ...#. .###. ##### ....# ####. ...#. .###. .#### ####. #...# ####. ..#.. #.#.#",
    "#...# ..#.. ..#.. ....# ...#. ....# #...# ..#.. #...# ....# #.#.. #...# #...# ..#.. #..##",
    "#...# ..#.. .#... ....# ...#. #...# #...# ..#.. #...# ....# #..#. #...# #...# ..#.. #..##",
    ".###. .###. ##### ####. ...#. .###. .###. ..#.. .###. .###. #...# .###. ####. ##### #...#",
)
_DOT_WIDTH = 3
_PLAIN = Style(WHITE, BLUE)


def paint(screen: Screen, called: tuple[int, ...], calling: bool) -> None:
    screen.fill(GAME_AREA, _PLAIN)
    screen.write(2, 0, "ROBIN", Style(YELLOW, BLUE))
    keys = "Calling by itself: any key pauses" if calling else "N number  A auto  V check  B back"
    screen.write(WIDTH - 3 - len(keys), 0, keys, Style(GREY, BLUE))
    if called:
        _paint_giant(screen, 3, letter(called[-1]), YELLOW)
        for place, digit in enumerate(str(called[-1])):
            _paint_giant(screen, 25 + 18 * place, digit, WHITE)
    else:
        screen.centre(Box(0, 8, 62), "Press N for the first number.", _PLAIN)
    screen.write(63, 5, f"call {len(called)} of {len(NUMBERS)}", Style(YELLOW, BLUE))
    previous = called[-2::-1][:PREVIOUS_SHOWN]
    for y, number in enumerate(previous, 7):
        screen.write(63, y, f"{'before:' if y == 7 else '':7}  {letter(number)} {number:2}", _PLAIN)

    screen.fill(Box(0, 13, WIDTH, 11), Style(GREY, BLACK))
    for row, name in enumerate(LETTERS):
        screen.write(1, 14 + 2 * row, f" {name} ", Style(YELLOW, RED, standout=True))
    for number in NUMBERS:
        text, style = f" {number:2} ", Style(GREY, BLACK)
        if number in called[-1:]:
            text, style = f"[{number:2}]", Style(BLACK, YELLOW, standout=True)
        elif number in called:
            style = Style(BLACK, WHITE, standout=True)
        screen.write(5 + 5 * ((number - 1) % 15), 14 + 2 * column_of(number), text, style)
    screen.spare = [Box(0, 23, WIDTH), Box(0, 1, 38, 3)]


def _paint_giant(screen: Screen, x: int, glyph: str, colour: int) -> None:
    start = 6 * _GLYPHS.index(glyph)
    for y, line in enumerate(_FONT, 5):
        for across, dot in enumerate(line[start : start + 5]):
            if dot == "#":
                screen.write(x + _DOT_WIDTH * across, y, "█" * _DOT_WIDTH, Style(colour, BLUE))
