"""Playing YES: shake, keep, shake, keep, shake, assign."""

from argparse import ArgumentParser, Namespace
from copy import deepcopy
from functools import partial

from thsdos.front.keyed import flags
from thsdos.front.keyed.dialogs import write_to_disk
from thsdos.front.keyed.entry import HOW_TO_ACCEPT, edited, is_accepted
from thsdos.front.keyed.game import Game
from thsdos.front.keyed.opponent import Opponent
from thsdos.games.yes import stat_file, view
from thsdos.games.yes.results import results
from thsdos.games.yes.rules import (
    GAMES,
    SHAKE_AGAIN,
    SHAKES,
    Type,
    game_total,
    is_full,
    score,
    shake,
)
from thsdos.games.yes.state import TEXT_LIMITS, State, Step, blank_sheets
from thsdos.pc import keys
from thsdos.pc.chance import Chance
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen
from thsdos.pc.text import counted, width

LEVELS = ("easy", "normal", "perfect")
SECONDS_A_STEP = 0.7
MENU = {
    "S": Step.CONFIRM_SHAKE,
    "T": Step.CONFIRM_TOTALS,
    "V": Step.CONFIRM_SAVE,
    "Z": Step.CONFIRM_RESTART,
    "Q": Step.CONFIRM_QUIT,
}
TYPES = {kind.key: kind for kind in Type}
ASKED_AGAIN = {
    Step.CONFIRM_KEEP: Step.KEEP,
    Step.CONFIRM_TYPE: Step.TYPE,
    Step.CONFIRM_GAME: Step.GAME,
}
GUIDANCE = {
    Step.MENU: "Press S to shake the dice, then Y to accept.",
    Step.KEEP: "Type five marks: 0 shakes that die again, 1 keeps it.",
    Step.TYPE: "Type the letter of a type, from the list at the bottom.",
    Step.GAME: "Type the number of the game to score in.",
    Step.NAMES: "Type it, then press Enter.",
}
FULL = "The sheet is full: T names the winners, V saves, Z starts again."


class Yes(Game[State]):
    command = saves_as = "yes"
    title = "YES"
    about = "Dice for two players, six games at once. F1 in the game gives the rules."
    state_type = State

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--games",
            type=flags.whole_number(1, GAMES),
            default=GAMES,
            metavar="N",
            help="play only the first N games of the sheet",
        )
        flags.add_computer_flags(parser, LEVELS)
        flags.add_autoplay_flag(parser, "sheets")

    @classmethod
    def run_without_screen(cls, options: Namespace) -> bool:
        if options.autoplay:
            from thsdos.games.yes.computer.advisor import autoplay

            flags.print_autoplay(options, partial(autoplay, games=options.games))
        return bool(options.autoplay)

    @classmethod
    def new_state(cls, options: Namespace) -> State:
        seed, computer = flags.chosen_seed(options), flags.computer_player(options)
        return State(seed, Chance(seed), blank_sheets(options.games), computer, options.level)

    @staticmethod
    def describe(state: State) -> str:
        played = f"{state.turns_played} of {2 * len(Type) * state.games} turns played"
        against = "" if state.computer is None else ", against the computer"
        return f"{counted(state.games, 'game')}, {played}{against}"

    @property
    def unfinished(self) -> bool:
        state = self.state
        if not state.in_stat:
            return bool(state.dice)
        return any(state.spaces_used(n) and not state.is_finished(n) for n in range(state.games))

    @property
    def seed(self) -> int:
        return self.state.seed

    @property
    def guidance(self) -> str:
        if self._computers_turn:
            return "The computer is playing. Any key skips ahead."
        if self.state.step == Step.MENU and is_full(self.state.sheet):
            return FULL
        return GUIDANCE.get(self.state.step, HOW_TO_ACCEPT)

    @property
    def taking_text(self) -> bool:
        return self.state.step == Step.NAMES

    def paint(self, screen: Screen) -> None:
        view.paint(screen, self.state)

    def start(self, resumed: bool) -> None:
        self._opponent = Opponent(self.dos, SECONDS_A_STEP)
        self._let_computer_play()

    def press(self, key: Key) -> None:
        if self._opponent.busy:
            self._opponent.hurry(then=None if key == keys.SPACE else key)
        elif key in keys.HINT and not self.taking_text:
            self._hint()
        elif keys.is_typed(key):
            self._answer(key)
            self._let_computer_play()

    def _answer(self, key: Key) -> None:
        state = self.state
        match state.step:
            case Step.MENU if key.upper() == "S" and is_full(state.sheet):
                self.dos.status.tell(FULL)
            case Step.MENU if key.upper() in MENU:
                state.step = MENU[key.upper()]
            case Step.KEEP:
                self._mark(key)
            case Step.TYPE if key.upper() in TYPES:
                state.kind, state.step = TYPES[key.upper()], Step.CONFIRM_TYPE
            case Step.GAME if key in list("123456"[: state.games]):
                state.game, state.step = int(key) - 1, Step.CONFIRM_GAME
            case Step.GAME if key.isdecimal():
                self.dos.status.tell(f"There is no game {key}: this sheet has {state.games}.")
            case Step.MENU | Step.TYPE | Step.GAME:
                if key != keys.ENTER:
                    self.dos.status.tell(self.guidance)
            case Step.NAMES:
                self._write_name(key)
            case _ if is_accepted(key, self.dos.status):
                self._accept()
            case _:
                state.marks, state.step = "", ASKED_AGAIN.get(state.step, Step.MENU)

    def _accept(self) -> None:
        state = self.state
        match state.step:
            case Step.CONFIRM_SHAKE:
                state.dice, state.shakes, state.in_stat = shake(state.chance), 1, False
                state.step = Step.KEEP
            case Step.CONFIRM_KEEP:
                state.dice = shake(state.chance, state.dice, state.marks)
                state.shakes = state.shakes + 1 if SHAKE_AGAIN in state.marks else SHAKES
                state.marks, state.step = "", Step.KEEP if state.shakes < SHAKES else Step.TYPE
            case Step.CONFIRM_TYPE:
                state.step = Step.GAME
            case Step.CONFIRM_GAME:
                self._assign()
            case Step.CONFIRM_TOTALS:
                state.totalled, state.step = deepcopy(state.sheets), Step.MENU
                self.dos.status.tell(results(state))
            case Step.CONFIRM_SAVE:
                state.texts, state.step = [""], Step.NAMES
            case Step.CONFIRM_NAMES:
                state.totalled = deepcopy(state.sheets)
                write_to_disk(self.dos, stat_file.NAME, self._save_totals, self._leave_unsaved)
            case Step.CONFIRM_RESTART:
                sheets = blank_sheets(state.games)
                self.state = State(state.seed, state.chance, sheets, state.computer, state.level)
            case Step.CONFIRM_QUIT:
                state.step = Step.MENU
                self.dos.quit()

    def _mark(self, key: Key) -> None:
        state = self.state
        if key == keys.BACKSPACE:
            state.marks = state.marks[:-1]
        elif keys.is_text(key) and key.isalnum() and width(key) == 1:
            state.marks += key
        elif key != keys.ENTER:
            self.dos.status.tell(self.guidance)
        if len(state.marks) == len(state.dice):
            state.step = Step.CONFIRM_KEEP

    def _assign(self) -> None:
        state = self.state
        column, space = state.sheet[state.game], f"{state.kind.label} in game {state.game + 1}"
        if column[state.kind] is not None:
            state.step = Step.TYPE
            raise Refusal(f"{space} is already used. Choose a type again.")
        column[state.kind] = points = score(state.kind, state.dice)
        if state.player == state.computer:
            self.dos.status.tell(f"The computer scores {points} for {space}.")
        state.player, state.step = 1 - state.player, Step.MENU
        if is_full(state.sheet):
            self.dos.status.tell(FULL)

    def _write_name(self, key: Key) -> None:
        texts = self.state.texts
        if key != keys.ENTER:
            texts[-1] = edited(texts[-1], key, TEXT_LIMITS[len(texts) - 1])
            return
        if len(texts) - 1 == self.state.computer and not texts[-1]:
            texts[-1] = "Computer"
        if len(texts) < len(TEXT_LIMITS):
            texts.append("")
        else:
            self.state.step = Step.CONFIRM_NAMES

    def _save_totals(self) -> None:
        state = self.state
        *names, date = state.texts
        totals = [[game_total(column) for column in sheet] for sheet in state.sheets]
        path = self.dos.disk.append(stat_file.NAME, stat_file.record_text(names, date, totals))
        state.in_stat, state.step = True, Step.MENU
        self.dos.status.tell(f"Totals saved in {path}.")

    def _leave_unsaved(self) -> None:
        self.state.step = Step.MENU
        self.dos.status.tell("Not saved. The scores are still on the sheet: V tries again.")

    def _hint(self) -> None:
        state = deepcopy(self.state)

        def think() -> str:
            from thsdos.games.yes.computer.hints import hint

            return hint(state)

        self.dos.hint(think)

    @property
    def _computers_turn(self) -> bool:
        return self.state.player == self.state.computer and not is_full(self.state.sheet)

    def _let_computer_play(self) -> None:
        """The computer answers the same questions as a person does, so it is easy to follow."""

        def think() -> str:
            from thsdos.games.yes.computer.advisor import next_keys

            return next_keys(self.state)

        def play(answer: str) -> None:
            for key in answer:
                self._answer(key)
            self._let_computer_play()

        if self._computers_turn:
            self._opponent.move(think, play)
        else:
            self._opponent.rest()
