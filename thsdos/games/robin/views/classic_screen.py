"""The ROBIN screen, cell for cell as in 1988."""

from thsdos.front.screen.drawing.frames import HEADING, WINDOW, paint_window
from thsdos.games.robin import wording
from thsdos.games.robin.bingo.calls import FREE
from thsdos.games.robin.bingo.evening import Evening
from thsdos.games.robin.state import CLAIM_LIMIT, RobinState, Step
from thsdos.games.robin.verdicts import ClaimCheck
from thsdos.pc.screen import (
    BLACK,
    BLUE,
    BROWN,
    GAME_AREA,
    GREY,
    RED,
    WHITE,
    WIDTH,
    YELLOW,
    Box,
    Screen,
    Style,
)
from thsdos.pc.text import cells, shortened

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


def paint_panel(screen: Screen, state: RobinState) -> None:
    screen.fill(PANEL, MENU)
    if state.step in (Step.CONFIRM_PRINTER, Step.CARD):
        screen.fill(PANEL._replace(y=1, height=3), PRINTING)
    match state.step:
        case Step.CONFIRM_PRINTER:
            screen.prompt(41, 3, "Is your printer ready? ", PRINTING)
        case Step.CARD:
            screen.write(40, 2, "Type the number of the card you want", PRINTING)
            screen.prompt(40, 3, f"--  any number from 1 to 33.   {state.entry}", PRINTING)
        case Step.CONFIRM_RESTART:
            screen.prompt(44, 2, "You want to start over  ? ", MENU)
        case Step.CONFIRM_QUIT:
            screen.prompt(44, 2, "You want to return to DOS ? ", MENU)
        case _:
            screen.write(40, 1, "Type C for cards.  Type Q to quit.", MENU)
            screen.write(40, 2, "Type N for number.", MENU)
            screen.prompt(40, 3, "Type S to start the game over. ", MENU)


TITLE = "Check a claim"
_COLUMNS = CLAIM_LIMIT // 2 + 4
_SQUARE = 8
_UNCALLED = Style(GREY, BLACK)
_CALLED = Style(BLACK, WHITE, standout=True)
_WINNING = Style(BLACK, YELLOW, standout=True)


def paint_question(screen: Screen, entry: str, needed: str) -> None:
    box = paint_window(screen, TITLE, _COLUMNS, 7)
    lines = (
        f"To win: {shortened(needed, 19)}. Type the card's number, then Enter.",
        "For an ordinary BINGO card, type the claimed numbers instead,",
        "with spaces between. Esc goes back.",
    )
    for y, line in enumerate(lines, box.y):
        screen.write(box.x, y, line, WINDOW)
    typed = cells(entry)
    screen.prompt(box.x, box.y + 4, "> " + "".join(typed[: _COLUMNS - 2]), HEADING)
    if rest := typed[_COLUMNS - 2 :]:
        screen.prompt(box.x + 2, box.y + 5, "".join(rest), HEADING)
    screen.spare = [Box(box.x, box.y + 6, _COLUMNS, 2)]


def paint_verdict(screen: Screen, verdict: ClaimCheck, now: Evening, letters: str) -> None:
    rows = -(-len(verdict.numbers) // 5)
    box = paint_window(screen, TITLE, _COLUMNS, 2 * (rows + verdict.is_card) + 4)
    is_awarded = verdict.win and verdict.win.awarded
    screen.centre(
        box, f" {shortened(verdict.words, _COLUMNS + 2)} ", _WINNING if is_awarded else HEADING
    )
    if verdict.win and is_awarded and verdict.win.prize:
        prize = f"Prize: {wording.prize_shared(verdict.win)}"
        screen.centre(box.row(1), shortened(prize, _COLUMNS), HEADING)
    left, top = (WIDTH - 5 * _SQUARE) // 2 + 1, box.y + 2
    if verdict.is_card:
        for column, name in enumerate(letters):
            screen.write(left + _SQUARE * column, top, f"  {name}   ", Style(YELLOW, RED))
        top += 2
    for square, number in enumerate(verdict.numbers):
        marks, style = "  ", _UNCALLED
        if square in verdict.winning_squares:
            marks, style = "**", _WINNING
        elif number == FREE or number in now.called:
            marks, style = "[]", _CALLED
        face = "FREE" if number == FREE else f" {number:2} "
        screen.write(
            left + _SQUARE * (square % 5), top + 2 * (square // 5), face.join(marks), style
        )
    last = box._replace(y=box.y + box.height - 1)
    screen.centre(last, "[ ] called   * * winning   Enter goes back.", WINDOW)
    if verdict.win:
        screen.centre(last.row(-1), "+ award   - refuse   < take back   Tab winner's name", HEADING)
    screen.spare = [Box(0, 23, WIDTH)]
