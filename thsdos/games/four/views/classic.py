"""The keys of 1988: the number of a space, and Enter."""

from thsdos.front.screen.answers import edited
from thsdos.front.screen.view import Meanwhile
from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS, ROWS, SPACES, chosen_space, column_of
from thsdos.games.four.views.screen_view import FourView
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import BLACK, BLUE, GAME_AREA, GREEN, RED, WHITE, WIDTH, Box, Screen, Style

ENTRY_LIMIT = 15
RESTART, TAKE_BACK, QUIT = "4444", "U", "Q"


class Classic(FourView):
    chapters = ("RUN FOUR", "MORE ABOUT RUN FOUR")

    def paint(self, screen: Screen) -> None:
        paint(screen, self.match)

    @property
    def guidance(self) -> str:
        if self.match.computers_level:
            return "The computer is thinking."
        if not self.match.log:
            return "With Enter: a space, 4444 new, Q quit."
        return self._result or "With Enter: a space, 4444 new, U undo, Q quit."

    def press(self, key: Key) -> None:
        state = self.match.state
        if key in keys.HINT:
            self.hint(by_column=False)
        elif key == keys.ENTER:
            entry, state.entry = state.entry, ""
            self._enter(entry.upper())
        else:
            state.entry = edited(state.entry, key, ENTRY_LIMIT, any_blanks=True)

    def meanwhile(self, key: Key) -> Meanwhile:
        entry = self.match.state.entry.upper()
        if key in (keys.SPACE, keys.ENTER) and not entry:
            return Meanwhile.HURRY
        is_move = key == keys.ENTER and entry not in (RESTART, TAKE_BACK, QUIT)
        return Meanwhile.LATER if is_move or key in keys.HINT else Meanwhile.AT_ONCE

    def computer_moved(self, move: int) -> None:
        space = self.match.position.spaces[-1]
        self.sitting.status.tell(self._result or f"The computer takes space {space}.")

    def _enter(self, entry: str) -> None:
        match = self.match
        if entry == QUIT:
            self.sitting.quit()
        elif entry == RESTART:
            self.begin(match.successor())
        elif entry == TAKE_BACK:
            match.undo()
        elif match.position.over:
            raise Refusal(self._result)
        else:
            match.play(column_of(chosen_space(match.position.spaces, entry)) + 1)
            self.sitting.status.tell(self._result)

    @property
    def _result(self) -> str:
        board = self.match.position
        if not board.over:
            return ""
        outcome = "A DRAW" if board.winner is None else f"PLAYER {board.winner + 1} WINS"
        return f"{outcome}. With Enter: 4444 new game, Q quit. $ or F4 reviews."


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
    screen.prompt(2, 3, prompt + match.state.entry, Style(GREEN, BLUE))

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
