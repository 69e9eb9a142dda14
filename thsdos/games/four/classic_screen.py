"""The RUN FOUR screen of 1988: blocks of colour for FOUR, words for MFOUR."""

from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS, ROWS, SPACES, column_of
from thsdos.pc.colours import BLACK, BLUE, GREEN, RED, WHITE, Style
from thsdos.pc.screen import GAME_AREA, WIDTH, Box, Screen

GRID = Style(BLACK, BLUE)
COLOURS = (RED, GREEN)
LETTERS = "XO"
WORDS = (("  R   ", " RED  ", "  D   "), ("      ", "YELLOW", "      "))


def paint(screen: Screen, match: FourMatch) -> None:
    screen.fill(GAME_AREA, GRID)
    screen.write(34, 0, "RUN FOUR", Style(RED, BLUE))
    board = match.position
    player = board.player if board.winner is None else board.winner
    screen.write(59, 1, f"  PLAYER {player + 1}  ", Style((GREEN, BLUE)[player], COLOURS[player]))
    if screen.palette == "clear":
        screen.write(72, 1, LETTERS[player], GRID)
    if match.seats[player].level:
        screen.write(61, 2, "COMPUTER", Style(WHITE, BLUE))
    prompt = "Type the number of the space where you want your checker.     "
    screen.prompt(2, 3, prompt + match.notes.entry, Style(GREEN, BLUE))

    for y in range(5, 5 + 3 * ROWS):
        screen.write(13, y, "|      " * COLUMNS + "|", GRID)
    owners = board.owners
    paint_checker = _paint_word if screen.palette == "mono" else _paint_block
    for space in SPACES:
        x, y = 14 + 7 * column_of(space), 20 - 3 * ((space - 1) // COLUMNS)
        if space in owners:
            paint_checker(screen, x, y, owners[space], space in board.four)
        else:
            screen.write(x + 2, y + 1, f"{space:2}", GRID)
    screen.spare = [Box(0, 23, WIDTH), Box(0, 0, 58, 3)]


def _paint_block(screen: Screen, x: int, y: int, player: int, wins: bool) -> None:
    style = Style(WHITE, COLOURS[player])
    face = LETTERS[player] * 2 if screen.palette == "clear" else "**" if wins else "  "
    edge = "*" if wins else " "
    screen.write(x + 1, y, "    ", style)
    for row in (1, 2):
        screen.write(x, y + row, f" {edge}{face}{edge} ", style)


def _paint_word(screen: Screen, x: int, y: int, player: int, wins: bool) -> None:
    for row, line in enumerate(WORDS[player]):
        starred = f"*{line[1:-1]}*" if wins and row != 1 else line
        screen.write(x, y + row, starred, Style(standout=wins))
