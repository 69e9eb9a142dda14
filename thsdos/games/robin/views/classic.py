"""The keys of 1988, and the three added for a host."""

from functools import partial

from thsdos.front.screen.answers import HOW_TO_ACCEPT, is_accepted
from thsdos.front.screen.drawing.frames import paint_message
from thsdos.front.screen.view import Ways
from thsdos.front.session.actions import Weight
from thsdos.front.startup.options import ViewName
from thsdos.games.robin import wording
from thsdos.games.robin.actions.sharing import if_a_claim_waits
from thsdos.games.robin.bingo.calls import Call
from thsdos.games.robin.bingo.cards import ORIGINAL_CARDS
from thsdos.games.robin.bingo.moves import Move
from thsdos.games.robin.state import Step
from thsdos.games.robin.views import classic_screen
from thsdos.games.robin.views.screen_view import RobinView
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import Screen

QUESTIONS = {Step.CONFIRM_PRINTER: "print", Step.CONFIRM_RESTART: "new", Step.CONFIRM_QUIT: "quit"}
GUIDANCE = {
    Step.MENU: "V check a claim, A call automatically.",
    Step.CARD: "Type the number, then press Enter.",
    Step.CLAIM: "",
    Step.NAME: "",
    Step.VERDICT: "V checks another claim. Enter goes back.",
}


class Classic(RobinView):
    name = ViewName.CLASSIC
    agreed = Weight.SLIP
    chapters = ("ROBIN", "MORE ABOUT ROBIN")
    printable = ORIGINAL_CARDS
    steps = (*GUIDANCE, *QUESTIONS)
    stray_key = "The keys are N number, C cards, S start over, Q quit, V, B and A."

    @property
    def guidance(self) -> str:
        if self.match.state.step == Step.MENU and (cry := if_a_claim_waits(self.session)):
            return cry
        if self.session.timer.is_set:
            return f"Calling every {self.match.state.every:g} seconds. Any key pauses."
        if self.match.state.step == Step.MENU and (left := wording.countdown(self.match.position)):
            return f"Jackpot: {left}."
        return GUIDANCE.get(self.match.state.step, HOW_TO_ACCEPT)

    @property
    def ways(self) -> Ways:
        ask = self.match.state.ask
        return super().ways | {name: partial(ask, step) for step, name in QUESTIONS.items()}

    def paint(self, screen: Screen) -> None:
        state, now = self.match.state, self.match.position
        classic_screen.paint_calls(screen, now, state.letters)
        classic_screen.paint_panel(screen, state)
        if state.step == Step.CLAIM:
            classic_screen.paint_question(screen, state.entry, now.pattern.said)
        elif verdict := self.verdict:
            classic_screen.paint_verdict(screen, verdict, now, state.letters)
        elif state.step == Step.NAME:
            self.paint_name_field(screen)
        elif state.interval and state.step == Step.MENU:
            paint_message(screen, "Interval", [wording.interval(self.match), "", "N ends it."], [])

    def press(self, key: Key) -> None:
        state, question = self.match.state, self.match.state.step
        if question not in QUESTIONS or not keys.is_typed(key):
            super().press(key)
            return
        state.step = Step.MENU
        if not is_accepted(key, self.session.status):
            return
        if question == Step.CONFIRM_PRINTER:
            state.step = Step.CARD
        else:
            self.act(QUESTIONS[question])

    def moved(self, move: Move) -> None:
        if isinstance(move, Call):
            news = [wording.traditional_call(self.match), wording.jackpot_news(self.match.position)]
            self.tell([words for words in news if words])
        super().moved(move)

    def show_verdict(self, claim: str) -> None:
        super().show_verdict(claim)
        if verdict := self.verdict:
            self.tell([verdict.timing])
