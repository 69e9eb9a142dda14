"""The keys of 1988, and the three added for a host."""

from thsdos.front.screen.entry import HOW_TO_ACCEPT
from thsdos.games.robin import claim_view, classic_screen
from thsdos.games.robin.cards import ORIGINAL_CARDS
from thsdos.games.robin.claims import Verdict
from thsdos.games.robin.notes import Step
from thsdos.games.robin.screen_view import RobinView
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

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
    Step.VERDICT: "V checks another claim. Enter goes back.",
}


class Classic(RobinView):
    chapters = ("ROBIN", "MORE ABOUT ROBIN")
    printable = ORIGINAL_CARDS

    @property
    def guidance(self) -> str:
        if self.calling:
            return f"Calling every {self.match.notes.every:g} seconds. Any key pauses."
        return GUIDANCE.get(self.match.notes.step, HOW_TO_ACCEPT)

    def prepare(self) -> None:
        notes = self.match.notes
        if notes.step not in (*GUIDANCE, *QUESTIONS.values()):
            notes.ask(Step.MENU)  # F3 has left one of the big board's windows

    def paint(self, screen: Screen) -> None:
        notes, called = self.match.notes, self.match.position.called
        classic_screen.paint_calls(screen, called, notes.letters)
        classic_screen.paint_panel(screen, notes)
        if notes.step == Step.CLAIM:
            claim_view.paint_question(screen, notes.entry, self.match.pattern.said)
        elif verdict := self.verdict:
            claim_view.paint_verdict(screen, verdict, called, notes.letters)

    def announce(self, verdict: Verdict) -> None:
        super().announce(verdict)
        self.dos.status.tell(verdict.timing)

    def choose(self, key: Key) -> None:
        if key == "N":
            self.call()
        elif key == "A":
            self.call_automatically()
        elif key == "B":
            self.match.notes.modern = True
        elif key in QUESTIONS:
            self.match.notes.ask(QUESTIONS[key])
        else:
            raise Refusal("The keys are N number, C cards, S start over, Q quit, V, B and A.")
