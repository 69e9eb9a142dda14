"""The keys of 1988: the number of a space, and Enter."""

from thsdos.front.screen.entry import edited
from thsdos.front.screen.view import Meanwhile
from thsdos.games.four import classic_screen
from thsdos.games.four.rules import chosen_space, column_of
from thsdos.games.four.screen_view import FourView
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

ENTRY_LIMIT = 15
RESTART, TAKE_BACK, QUIT = "4444", "U", "Q"


class Classic(FourView):
    chapters = ("RUN FOUR", "MORE ABOUT RUN FOUR")

    def paint(self, screen: Screen) -> None:
        classic_screen.paint(screen, self.match)

    @property
    def guidance(self) -> str:
        if self.match.computers_level:
            return "The computer is thinking."
        if not self.match.log:
            return "With Enter: a space, 4444 new, Q quit."
        return self._result or "With Enter: a space, 4444 new, U undo, Q quit."

    def press(self, key: Key) -> None:
        notes = self.match.notes
        if key in keys.HINT:
            self.hint(by_column=False)
        elif key == keys.ENTER:
            entry, notes.entry = notes.entry, ""
            self._enter(entry.upper())
        else:
            notes.entry = edited(notes.entry, key, ENTRY_LIMIT, any_blanks=True)

    def meanwhile(self, key: Key) -> Meanwhile:
        entry = self.match.notes.entry.upper()
        if key in (keys.SPACE, keys.ENTER) and not entry:
            return Meanwhile.HURRY
        is_move = key == keys.ENTER and entry not in (RESTART, TAKE_BACK, QUIT)
        return Meanwhile.LATER if is_move or key in keys.HINT else Meanwhile.AT_ONCE

    def computer_moved(self, move: int) -> None:
        space = self.match.position.spaces[-1]
        self.dos.status.tell(self._result or f"The computer takes space {space}.")

    def _enter(self, entry: str) -> None:
        match = self.match
        if entry == QUIT:
            self.dos.quit()
        elif entry == RESTART:
            self.begin(match.successor())
        elif entry == TAKE_BACK:
            match.undo()
        elif match.position.over:
            raise Refusal(self._result)
        else:
            match.play(column_of(chosen_space(match.position.spaces, entry)) + 1)
            self.dos.status.tell(self._result)

    @property
    def _result(self) -> str:
        board = self.match.position
        if not board.over:
            return ""
        outcome = "A DRAW" if board.winner is None else f"PLAYER {board.winner + 1} WINS"
        return f"{outcome}. With Enter: 4444 new game, Q quit. $ or F4 reviews."
