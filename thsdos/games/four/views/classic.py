"""The keys of 1988: the number of a space, and Enter."""

from thsdos.front.screen.answers import edited
from thsdos.front.screen.view import Meanwhile, ScreenView
from thsdos.front.session.reading import read_key
from thsdos.front.session.requests import Input
from thsdos.front.session.session import Task
from thsdos.front.session.shared_actions import HINT, REVIEW
from thsdos.front.startup.options import ViewName
from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS, ROWS, SPACES, chosen_space, column_of
from thsdos.games.four.wording import warning
from thsdos.pc import keys
from thsdos.pc.colours import BLACK, BLUE, GREEN, RED, WHITE, Style
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import GAME_AREA, WIDTH, Box, Screen

ENTRY_LIMIT = 15


class Classic(ScreenView[FourMatch]):
    name = ViewName.CLASSIC
    chapters = ("RUN FOUR", "MORE ABOUT RUN FOUR")

    def paint(self, screen: Screen) -> None:
        paint(screen, self.match)

    @property
    def guidance(self) -> str:
        if self.match.computers_level:
            return "The computer is thinking."
        if not self.match.log:
            return "With Enter: 1-42, 4444 new, Q quit."
        return self._result or "With Enter: 1-42, 4444 new, U undo, Q quit."

    @property
    def is_for_a_move(self) -> bool:
        return False  # an entry may as well be Q

    @property
    def prompts(self) -> dict[str, Task]:
        return {HINT.name: lambda: self.act(HINT.name, False)}  # by space, and not by column

    def captures(self, key: Key) -> bool:
        return keys.is_text(key)

    def press(self, key: Key) -> None:
        state, board = self.match.state, self.match.position
        if key != keys.ENTER:
            state.entry = edited(state.entry, key, ENTRY_LIMIT, any_blanks=True)
            return
        action, entry, state.entry = self._entered_action, state.entry, ""
        if action:
            self.act(action, typed=True)
        elif board.over:
            raise Refusal(self._result)
        else:
            self.act("drop", column_of(chosen_space(board.spaces, entry)) + 1)

    def meanwhile(self, key: Input) -> Meanwhile:
        if key in (keys.SPACE, keys.ENTER) and not self.match.state.entry:
            return Meanwhile.HURRY
        waits = not self._entered_action if key == keys.ENTER else key in HINT.keys
        return Meanwhile.LATER if waits else Meanwhile.AT_ONCE

    def moved(self, move: int) -> None:
        match = self.match
        if match.position.over:
            self.tell([self._result])
        elif not match.by_a_person(len(match.moves) - 1):
            self.tell([f"The computer takes space {match.position.spaces[-1]}."])
        if words := warning(match):
            self.session.status.add(words)

    @property
    def _entered_action(self) -> str | None:
        entry = self.match.state.entry.upper()
        may_be_one = len(entry) == 1 or entry.isdecimal()
        request = read_key(entry, self.session, self.name) if may_be_one else None
        return request.action if request else None

    @property
    def _result(self) -> str:
        board = self.match.position
        if not board.over:
            return ""
        outcome = "A DRAW" if board.winner is None else f"PLAYER {board.winner + 1} WINS"
        return f"{outcome}. With Enter: 4444 new game, Q quit. {REVIEW.key_name} reviews."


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
