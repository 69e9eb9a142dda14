"""The ROBIN screen, cell for cell as in 1988."""

from thsdos.games.robin.bingo.evening import Evening
from thsdos.games.robin.state import Step
from thsdos.pc.colours import BLACK, BLUE, BROWN, RED, YELLOW, Style
from thsdos.pc.screen import GAME_AREA, Box, Screen

PANEL = Box(39, 0, 38, 5)
MENU, PRINTING = Style(BLUE, BROWN), Style(YELLOW, RED)
CALL_STYLES = (Style(RED, BLACK), Style(YELLOW, RED))


def paint_calls(screen: Screen, now: Evening, letters: str) -> None:
    screen.fill(GAME_AREA, Style(paper=BLUE))
    screen.write(19, 0, "ROBIN", Style(RED, BLUE))
    for index, number in enumerate(now.called):
        # The first column starts a row higher than the three beside the panel.
        column, row = divmod(index - 1, 19) if index else (0, -1)
        text = f" UNDER THE {now.kind.letter(number, letters)}   {number:2} "
        screen.write(2 + 20 * column, 5 + row, text, CALL_STYLES[index % 2])
    screen.spare = [Box(0, 1, PANEL.x - 1, 3)]


def paint_panel(screen: Screen, step: Step, entry: str = "") -> None:
    screen.fill(PANEL, MENU)
    if step in (Step.CONFIRM_PRINTER, Step.CARD):
        screen.fill(PANEL._replace(y=1, height=3), PRINTING)
    match step:
        case Step.CONFIRM_PRINTER:
            screen.prompt(41, 3, "Is your printer ready? ", PRINTING)
        case Step.CARD:
            screen.write(40, 2, "Type the number of the card you want", PRINTING)
            screen.prompt(40, 3, f"--  any number from 1 to 33.   {entry}", PRINTING)
        case Step.CONFIRM_RESTART:
            screen.prompt(44, 2, "You want to start over  ? ", MENU)
        case Step.CONFIRM_QUIT:
            screen.prompt(44, 2, "You want to return to DOS ? ", MENU)
        case _:
            screen.write(40, 1, "Type C for cards.  Type Q to quit.", MENU)
            screen.write(40, 2, "Type N for number.", MENU)
            screen.prompt(40, 3, "Type S to start the game over. ", MENU)
