"""The window over the 1988 screen in which a claim is typed and judged."""

from thsdos.front.screen.dialogs import HEADING, WINDOW, paint_window
from thsdos.games.robin.claims import Verdict
from thsdos.games.robin.notes import CLAIM_LIMIT
from thsdos.games.robin.rules import FREE
from thsdos.pc.colours import BLACK, GREY, RED, WHITE, YELLOW, Style
from thsdos.pc.screen import WIDTH, Box, Screen
from thsdos.pc.text import cells, shortened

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


def paint_verdict(screen: Screen, verdict: Verdict, called: tuple[int, ...], letters: str) -> None:
    rows = -(-len(verdict.numbers) // 5)
    box = paint_window(screen, TITLE, _COLUMNS, 2 * (rows + verdict.is_card) + 4)
    screen.centre(
        box, f" {shortened(verdict.words, _COLUMNS + 2)} ", _WINNING if verdict.wins else HEADING
    )
    left, top = (WIDTH - 5 * _SQUARE) // 2 + 1, box.y + 2
    if verdict.is_card:
        for column, name in enumerate(letters):
            screen.write(left + _SQUARE * column, top, f"  {name}   ", Style(YELLOW, RED))
        top += 2
    for square, number in enumerate(verdict.numbers):
        marks, style = "  ", _UNCALLED
        if square in verdict.winning_squares:
            marks, style = "**", _WINNING
        elif number == FREE or number in called:
            marks, style = "[]", _CALLED
        face = "FREE" if number == FREE else f" {number:2} "
        screen.write(
            left + _SQUARE * (square % 5), top + 2 * (square // 5), face.join(marks), style
        )
    last = box._replace(y=box.y + box.height - 1)
    screen.centre(last, "[ ] called   * * winning   Any key goes on.", WINDOW)
    screen.spare = [Box(0, 23, WIDTH)]
