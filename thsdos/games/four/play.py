"""Playing RUN FOUR."""

from argparse import ArgumentParser, Namespace

from thsdos.front import flags
from thsdos.front.entry import edited
from thsdos.front.game import Game
from thsdos.front.opponent import Opponent
from thsdos.games.four import view
from thsdos.games.four.rules import chosen_space, is_over, winning_spaces
from thsdos.games.four.state import State
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen
from thsdos.pc.text import counted

LEVELS = ("easy", "normal", "hard", "perfect")
SECONDS_A_MOVE = 0.6
RESTART, TAKE_BACK, QUIT = "4444", "U", "Q"


class Four(Game[State]):
    command = saves_as = "four"
    title = "RUN FOUR"
    about = "Four in a row for two players, in colour. F1 in the game gives the rules."
    state_type = State

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        flags.add_computer_flags(parser, LEVELS)

    @classmethod
    def new_state(cls, options: Namespace) -> State:
        _require_level(options.level)
        return State(flags.chosen_seed(options), flags.computer_player(options), options.level)

    @staticmethod
    def describe(state: State) -> str:
        against = "" if state.computer is None else ", against the computer"
        return f"{counted(len(state.moves), 'checker')}, Player {state.player + 1} to move{against}"

    @property
    def unfinished(self) -> bool:
        return bool(self.state.moves) and not is_over(self.state.moves)

    @property
    def seed(self) -> int:
        return self.state.seed

    @property
    def guidance(self) -> str:
        if self._computers_turn:
            return "The computer is thinking."
        return self._result or "With Enter: a space, 4444 new game, U take back, Q quit."

    def paint(self, screen: Screen) -> None:
        view.paint(screen, self.state)

    def start(self, resumed: bool) -> None:
        self._opponent = Opponent(self.dos, SECONDS_A_MOVE)
        try:
            _require_level(self.state.level)
        except Refusal:
            self.state.level = "hard"
            self.dos.status.warn("The extra 'perfect' is not installed, so the level is now hard.")
        self._let_computer_play()

    def press(self, key: Key) -> None:
        state, opponent = self.state, self._opponent
        if opponent.busy and self._waits_for_computer(key):
            opponent.hurry(then=key if state.entry or opponent.held or key in keys.HINT else None)
        elif key in keys.HINT:
            self._hint()
        elif key == keys.ENTER:
            entry, state.entry = state.entry, ""
            self._enter(entry.upper())
        else:
            state.entry = edited(state.entry, key, view.ENTRY_LIMIT)
            # Q, U and 4444 act at once, so only what may be a move cuts the pause short.
            if opponent.busy and state.entry.upper() not in (TAKE_BACK, QUIT):
                opponent.hurry()

    def _waits_for_computer(self, key: Key) -> bool:
        is_command = self.state.entry.upper() in (RESTART, TAKE_BACK, QUIT)
        is_move = key == keys.ENTER and not is_command
        return is_move or key in (keys.SPACE, *keys.HINT) or bool(self._opponent.held)

    def _enter(self, entry: str) -> None:
        moves = self.state.moves
        if entry == QUIT:
            self.dos.quit()
        elif entry == RESTART:
            moves.clear()
            self._let_computer_play()
        elif entry == TAKE_BACK:
            self._take_back()
        elif is_over(moves):
            raise Refusal(self._result)
        else:
            self._drop(chosen_space(moves, entry))

    def _drop(self, space: int) -> None:
        self.state.moves.append(space)
        if self._result:
            self.dos.status.tell(self._result)
        self._let_computer_play()

    def _take_back(self) -> None:
        """Back to just before the last move that a person made."""
        moves = self.state.moves
        by_people = [turn for turn in range(len(moves)) if turn % 2 != self.state.computer]
        if not by_people:
            raise Refusal("There is no move to take back.")
        del moves[by_people[-1] :]
        self._let_computer_play()

    @property
    def _result(self) -> str:
        if not is_over(self.state.moves):
            return ""
        won = winning_spaces(self.state.moves)
        outcome = f"PLAYER {2 - self.state.player} WINS" if won else "A DRAW"
        return f"{outcome}. With Enter: 4444 new game, Q quit."

    def _hint(self) -> None:
        if self._result:
            self.dos.status.tell(self._result)
            return
        from thsdos.games.four.computer import advisor

        moves, level = tuple(self.state.moves), self.state.level
        self.dos.hint(lambda: advisor.hint(moves, level))

    @property
    def _computers_turn(self) -> bool:
        return self.state.player == self.state.computer and not is_over(self.state.moves)

    def _let_computer_play(self) -> None:
        if not self._computers_turn:
            self._opponent.rest()
            return
        from thsdos.games.four.computer import advisor

        def play(space: int) -> None:
            self.dos.status.tell(f"The computer takes space {space}.")
            self._drop(space)

        moves, level, seed = tuple(self.state.moves), self.state.level, self.state.seed
        self._opponent.move(lambda: advisor.choose(moves, level, seed), play)


class MonoFour(Four):
    command = "mfour"
    about = "Four in a row for two players, with no colour. F1 in the game gives the rules."
    always_mono = True


def _require_level(level: str) -> None:
    if level == "perfect":
        from thsdos.pc.extras import require_extra

        require_extra("perfect", "bitbully", "--level perfect")
