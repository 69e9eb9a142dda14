"""The keys of 1988, and the three added for a host."""

from thsdos.front.screen.answers import HOW_TO_ACCEPT
from thsdos.games.robin.cards import ORIGINAL_CARDS
from thsdos.games.robin.claims import ClaimCheck
from thsdos.games.robin.state import Step
from thsdos.games.robin.views import classic_screen
from thsdos.games.robin.views.screen_view import RobinView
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
            return f"Calling every {self.match.state.every:g} seconds. Any key pauses."
        return GUIDANCE.get(self.match.state.step, HOW_TO_ACCEPT)

    def prepare(self) -> None:
        state = self.match.state
        if state.step not in (*GUIDANCE, *QUESTIONS.values()):
            state.ask(Step.MENU)  # F3 has left one of the big board's windows

    def paint(self, screen: Screen) -> None:
        state, called = self.match.state, self.match.position.called
        classic_screen.paint_calls(screen, called, state.letters)
        classic_screen.paint_panel(screen, state)
        if state.step == Step.CLAIM:
            classic_screen.paint_question(screen, state.entry, self.match.pattern.said)
        elif verdict := self.verdict:
            classic_screen.paint_verdict(screen, verdict, called, state.letters)

    def announce(self, verdict: ClaimCheck) -> None:
        super().announce(verdict)
        self.sitting.status.tell(verdict.timing)

    def choose(self, key: Key) -> None:
        if key == "N":
            self.call()
        elif key == "A":
            self.call_automatically()
        elif key == "B":
            self.match.state.modern = True
        elif key in QUESTIONS:
            self.match.state.ask(QUESTIONS[key])
        else:
            raise Refusal("The keys are N number, C cards, S start over, Q quit, V, B and A.")
