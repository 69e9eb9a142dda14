"""The keys of 1988, and those added for a host."""

from functools import cached_property

from thsdos.front.screen.dialogs import send_to_printer
from thsdos.front.screen.entry import HOW_TO_ACCEPT, edited, is_accepted
from thsdos.front.screen.services import Typing
from thsdos.front.screen.view import View
from thsdos.games.robin import big_board, claim_view, claims, classic_screen
from thsdos.games.robin.cards import ORIGINAL_CARDS
from thsdos.games.robin.match import ALL_CALLED, RobinMatch
from thsdos.games.robin.notes import CARD_ENTRY_LIMIT, CLAIM_LIMIT, Step
from thsdos.games.robin.printing import one_card
from thsdos.games.robin.rules import TRIES, letter
from thsdos.pc import keys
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
    Step.MENU: "V check a claim, A call automatically.",
    Step.CARD: "Type the number, then press Enter.",
    Step.CLAIM: "",
    Step.VERDICT: "",
}
NO_MORE = f"{ALL_CALLED} S starts over."


class Classic(View[RobinMatch]):
    chapters = ("ROBIN",)

    _calling = False

    @cached_property
    def _voice(self) -> str | None:
        return find_voice()

    @property
    def guidance(self) -> str:
        if self._calling:
            return f"Calling every {self.match.notes.every:g} seconds. Any key pauses."
        return GUIDANCE.get(self.match.notes.step, HOW_TO_ACCEPT)

    @property
    def typing(self) -> Typing:
        in_field = self.match.notes.step in (Step.CARD, Step.CLAIM)
        return Typing.NUMBERS if in_field else Typing.COMMANDS

    def paint(self, screen: Screen) -> None:
        notes = self.match.notes
        self._paint_calls(screen)
        if notes.step == Step.CLAIM:
            claim_view.paint_question(screen, notes.entry, notes.win)
        elif notes.step == Step.VERDICT:
            claim_view.paint_verdict(screen, self._verdict(), self.match.position.called)

    def _paint_calls(self, screen: Screen) -> None:
        classic_screen.paint_calls(screen, self.match.position.called)
        classic_screen.paint_panel(screen, self.match.notes)

    def start(self, resumed: bool) -> None:
        notes = self.match.notes
        if notes.step == Step.CONFIRM_RESTART:
            notes.step = Step.MENU
        if notes.speak and not self._voice:
            self.dos.status.warn("No voice for --speak: install espeak-ng.")

    def interrupted(self, key: Key) -> bool:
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
        notes = self.match.notes
        match notes.step:
            case Step.MENU:
                self._choose(key.upper())
            case Step.CARD if key == keys.ENTER:
                self._print_card()
            case Step.CARD:
                notes.entry = edited(notes.entry, key, CARD_ENTRY_LIMIT, any_blanks=True)
            case Step.CLAIM if key == keys.ENTER and notes.entry.strip():
                self._verdict()  # refuses an entry that makes no sense
                notes.step = Step.VERDICT
            case Step.CLAIM if key not in (keys.ENTER, keys.ESCAPE):
                notes.entry = edited(notes.entry, key, CLAIM_LIMIT)
            case Step.CLAIM | Step.VERDICT:
                notes.entry, notes.step = "", Step.MENU
            case question:
                notes.step = Step.MENU
                if is_accepted(key, self.dos.status):
                    self._accept(question)

    def _choose(self, choice: str) -> None:
        notes = self.match.notes
        if choice == "N":
            self._call()
        elif choice == "A":
            self._call_automatically()
        elif choice == "B":
            notes.modern = not notes.modern
        elif choice in QUESTIONS:
            notes.step = QUESTIONS[choice]
        else:
            raise Refusal("The keys are N number, C cards, S start over, Q quit, V, B and A.")

    def _accept(self, question: Step) -> None:
        if question == Step.CONFIRM_PRINTER:
            self.match.notes.step = Step.CARD
        elif question == Step.CONFIRM_RESTART:
            self.begin(self.match.successor())
        else:
            self.dos.quit()

    def _call(self) -> None:
        if not (call := self.match.call()):
            self.dos.alarm.set(GIVING_UP_PAUSE, self._give_up)
            return
        if self.match.notes.speak and self._voice:
            self.dos.speaker.say(self._voice, f"Under the {letter(call.number)}, {call.number}")
        if self.match.position.over:
            self.dos.status.tell(NO_MORE)

    def _give_up(self) -> None:
        self.dos.speaker.beep()
        over = self.match.position.over
        self.dos.status.tell(NO_MORE if over else f"No new number in {TRIES} tries: press N.")

    def _call_automatically(self) -> None:
        if self.match.position.over:
            raise Refusal(NO_MORE)
        self._call()
        self._calling = not self.match.position.over
        if self._calling:
            self.dos.alarm.set(self.match.notes.every, self._call_automatically)

    def _print_card(self) -> None:
        notes = self.match.notes
        entry, notes.entry, notes.step = notes.entry, "", Step.MENU
        if entry not in map(str, ORIGINAL_CARDS):
            raise Refusal(f"Not printed: a card's number is from 1 to {ORIGINAL_CARDS[-1]}.")
        send_to_printer(self.dos, one_card(int(entry)))
        self.dos.speaker.beep()

    def _verdict(self) -> claims.Verdict:
        notes = self.match.notes
        return claims.check(notes.entry, self.match.position.called, notes.win)


class BigBoard(Classic):
    def _paint_calls(self, screen: Screen) -> None:
        big_board.paint(screen, self.match.position.called, self._calling)
        if self.match.notes.step not in (Step.MENU, Step.CLAIM, Step.VERDICT):
            classic_screen.paint_panel(screen, self.match.notes)
