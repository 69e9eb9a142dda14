"""Calling a game of ROBIN."""

from argparse import ArgumentParser, Namespace

from thsdos.front.keyed import flags, printing
from thsdos.front.keyed.entry import HOW_TO_ACCEPT, edited, is_accepted
from thsdos.front.keyed.game import Game
from thsdos.games.robin import big_board, claim_view, claims, view
from thsdos.games.robin.cards import ORIGINAL_CARDS
from thsdos.games.robin.host_flags import add_host_flags
from thsdos.games.robin.printing import one_card, pages_of_cards
from thsdos.games.robin.rules import NUMBERS, TRIES, letter, next_call
from thsdos.games.robin.state import CARD_ENTRY_LIMIT, CLAIM_LIMIT, State, Step
from thsdos.pc import keys
from thsdos.pc.chance import Chance
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen
from thsdos.pc.speaker import find_voice

GIVING_UP_PAUSE = 0.4  # seconds; a 1988 PC took a moment over its 5000 tries
QUESTIONS = {
    "C": Step.CONFIRM_PRINTER,
    "S": Step.CONFIRM_RESTART,
    "Q": Step.CONFIRM_QUIT,
    "V": Step.CLAIM,
}
GUIDANCE = {
    Step.MENU: "V check a claim, B big board, A call automatically.",
    Step.CARD: "Type the number, then press Enter.",
    Step.CLAIM: "",
    Step.VERDICT: "",
}
ALL_CALLED = f"All {len(NUMBERS)} numbers have been called. S starts over."


class Robin(Game[State]):
    command = saves_as = "robin"
    title = "ROBIN"
    about = "A bingo caller and card printer. F1 in the game gives the rules."
    state_type = State

    _calling = False
    _voice: str | None = None

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        add_host_flags(parser)

    @classmethod
    def run_without_screen(cls, options: Namespace) -> bool:
        if options.print:
            printing.print_now(printing.chosen_printer(options), pages_of_cards(options.print))
        return bool(options.print)

    @classmethod
    def new_state(cls, options: Namespace) -> State:
        seed = flags.chosen_seed(options)
        return State(seed, Chance(seed))

    @staticmethod
    def describe(state: State) -> str:
        return f"{len(state.called)} of {len(NUMBERS)} numbers called"

    @property
    def unfinished(self) -> bool:
        return 0 < len(self.state.called) < len(NUMBERS)

    @property
    def seed(self) -> int:
        return self.state.seed

    @property
    def guidance(self) -> str:
        if self._calling:
            return f"Calling every {self.options.every:g} seconds. Any key pauses."
        return GUIDANCE.get(self.state.step, HOW_TO_ACCEPT)

    def paint(self, screen: Screen) -> None:
        state = self.state
        if state.big_board:
            big_board.paint(screen, state.called, self._calling)
        else:
            view.paint_calls(screen, state.called)
        if not (state.big_board and state.step in (Step.MENU, Step.CLAIM, Step.VERDICT)):
            view.paint_panel(screen, state)
        if state.step == Step.CLAIM:
            claim_view.paint_question(screen, state.entry, state.win)
        elif state.step == Step.VERDICT:
            claim_view.paint_verdict(screen, self._verdict(), state.called)

    def start(self, resumed: bool) -> None:
        self.state.win = self.options.win or self.state.win
        if self.options.speak:
            self._voice = find_voice()
            if not self._voice:
                self.dos.status.warn("No voice for --speak: install espeak-ng.")

    def interrupted(self) -> bool:
        if not self._calling:
            self.dos.alarm.ring()  # a key cuts short the pause before giving up
            return False
        self._calling = False
        self.dos.alarm.cancel()
        self.dos.status.tell("Paused. A carries on calling.")
        return True

    def press(self, key: Key) -> None:
        if not keys.is_typed(key):
            return
        state = self.state
        match state.step:
            case Step.MENU:
                self._choose(key.upper())
            case Step.CARD if key == keys.ENTER:
                self._print_card()
            case Step.CARD:
                state.entry = edited(state.entry, key, CARD_ENTRY_LIMIT)
            case Step.CLAIM if key == keys.ENTER and state.entry.strip():
                self._verdict()  # refuses an entry that makes no sense
                state.step = Step.VERDICT
            case Step.CLAIM if key not in (keys.ENTER, keys.ESCAPE):
                state.entry = edited(state.entry, key, CLAIM_LIMIT)
            case Step.CLAIM | Step.VERDICT:
                state.entry, state.step = "", Step.MENU
            case question:
                state.step = Step.MENU
                if is_accepted(key, self.dos.status):
                    self._accept(question)

    def _choose(self, choice: str) -> None:
        if choice == "N":
            self._call()
        elif choice == "A":
            self._call_automatically()
        elif choice == "B":
            self.state.big_board = not self.state.big_board
        elif choice in QUESTIONS:
            self.state.step = QUESTIONS[choice]
        else:
            raise Refusal("The keys are N number, C cards, S start over, Q quit, V, B and A.")

    def _accept(self, question: Step) -> None:
        if question == Step.CONFIRM_PRINTER:
            self.state.step = Step.CARD
        elif question == Step.CONFIRM_RESTART:
            self.state.called.clear()
        else:
            self.dos.quit()

    def _call(self) -> None:
        number = next_call(self.state.chance, self.state.called)
        if number is None:
            self.dos.alarm.set(GIVING_UP_PAUSE, self._give_up)
            return
        self.state.called.append(number)
        if self._voice:
            self.dos.speaker.say(self._voice, f"Under the {letter(number)}, {number}")
        if len(self.state.called) == len(NUMBERS):
            self.dos.status.tell(ALL_CALLED)

    def _give_up(self) -> None:
        self.dos.speaker.beep()
        left = len(NUMBERS) - len(self.state.called)
        self.dos.status.tell(f"No new number in {TRIES} tries: press N." if left else ALL_CALLED)

    def _call_automatically(self) -> None:
        if len(self.state.called) == len(NUMBERS):
            raise Refusal(ALL_CALLED)
        self._call()
        self._calling = len(self.state.called) < len(NUMBERS)
        if self._calling:
            self.dos.alarm.set(self.options.every, self._call_automatically)

    def _print_card(self) -> None:
        entry, self.state.entry, self.state.step = self.state.entry, "", Step.MENU
        if entry not in map(str, ORIGINAL_CARDS):
            raise Refusal(f"Not printed: a card's number is from 1 to {ORIGINAL_CARDS[-1]}.")
        printing.print_in_background(self.dos, one_card(int(entry)))
        self.dos.speaker.beep()

    def _verdict(self) -> claims.Verdict:
        return claims.check(self.state.entry, self.state.called, self.state.win)
