"""The questions of 1988, and the windows in which that screen checks a claim."""

from thsdos.front.screen.answers import HOW_TO_ACCEPT, is_accepted
from thsdos.front.screen.drawing.frames import HEADING, WINDOW, paint_window
from thsdos.games.robin import wording
from thsdos.games.robin.bingo.calls import FREE
from thsdos.games.robin.bingo.cards import ORIGINAL_CARDS
from thsdos.games.robin.state import CLAIM_LIMIT, Step
from thsdos.games.robin.views.classic_screen import paint_panel
from thsdos.games.robin.views.screen_view import RobinWindow
from thsdos.games.robin.views.windows import CardField, ClaimField, NameField, VerdictWindow
from thsdos.pc import keys
from thsdos.pc.colours import BLACK, GREY, RED, WHITE, YELLOW, Style
from thsdos.pc.keys import Key
from thsdos.pc.screen import WIDTH, Box, Screen
from thsdos.pc.text import cells, shortened

TITLE = "Check a claim"
_COLUMNS = CLAIM_LIMIT // 2 + 4
_SQUARE = 8
_UNCALLED = Style(GREY, BLACK)
_CALLED = Style(BLACK, WHITE, standout=True)
_WINNING = Style(BLACK, YELLOW, standout=True)


class _Quit(RobinWindow):
    step, guidance = Step.CONFIRM_QUIT, HOW_TO_ACCEPT

    def press(self, key: Key) -> None:
        if keys.is_typed(key):
            self.view.close()
            if is_accepted(key, self.view.session.status):
                self.accept()

    def accept(self) -> None:
        self.view.act("quit" if self.step == Step.CONFIRM_QUIT else "new", typed=True)

    def paint(self, screen: Screen) -> None:
        paint_panel(screen, self.step)


class _Restart(_Quit):
    step = Step.CONFIRM_RESTART


class _PrinterReady(_Quit):
    step = Step.CONFIRM_PRINTER

    def accept(self) -> None:
        self.view.open(Step.CARD)


class _Card(CardField):
    printable, guidance = ORIGINAL_CARDS, "Type the number, then press Enter."

    def cancel(self) -> None:
        """As in 1988, only Enter ends it."""

    def paint(self, screen: Screen) -> None:
        paint_panel(screen, self.step, self.entry)


class _Claim(ClaimField):
    def paint(self, screen: Screen) -> None:
        box = paint_window(screen, TITLE, _COLUMNS, 7)
        needed = shortened(self.view.match.position.pattern.said, 19)
        lines = (
            f"To win: {needed}. Type the card's number, then Enter.",
            "For an ordinary BINGO card, type the claimed numbers instead,",
            "with spaces between. Esc goes back.",
        )
        for y, line in enumerate(lines, box.y):
            screen.write(box.x, y, line, WINDOW)
        typed = cells(self.entry)
        screen.prompt(box.x, box.y + 4, "> " + "".join(typed[: _COLUMNS - 2]), HEADING)
        if rest := typed[_COLUMNS - 2 :]:
            screen.prompt(box.x + 2, box.y + 5, "".join(rest), HEADING)
        screen.spare = [Box(box.x, box.y + 6, _COLUMNS, 2)]


class _Verdict(VerdictWindow):
    guidance = "V checks another claim. Enter goes back."
    _timing_told = ""

    def prepare(self) -> None:
        super().prepare()
        if self.view.window is self and self.verdict.timing != self._timing_told:
            self._timing_told = self.verdict.timing
            self.view.session.status.add(self._timing_told)

    def paint(self, screen: Screen) -> None:
        verdict, now, letters = (
            self.verdict,
            self.view.match.position,
            self.view.match.state.letters,
        )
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
            screen.centre(
                last.row(-1), "+ award   - refuse   < take back   Tab winner's name", HEADING
            )
        screen.spare = [Box(0, 23, WIDTH)]


WINDOWS = (_Quit, _Restart, _PrinterReady, _Card, _Claim, _Verdict, NameField)
