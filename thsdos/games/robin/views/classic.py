"""The keys of 1988, and the three added for a host."""

from collections.abc import Sequence
from functools import partial

from thsdos.front.screen.drawing.frames import paint_message
from thsdos.front.session.session import Task
from thsdos.front.startup.options import ViewName
from thsdos.games.robin import wording
from thsdos.games.robin.bingo.calls import Call
from thsdos.games.robin.bingo.moves import Move
from thsdos.games.robin.state import Step
from thsdos.games.robin.views import classic_screen
from thsdos.games.robin.views.screen_view import RobinView, RobinWindow
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

QUESTIONS = {"print": Step.CONFIRM_PRINTER, "new": Step.CONFIRM_RESTART, "quit": Step.CONFIRM_QUIT}


class Classic(RobinView):
    name = ViewName.CLASSIC
    chapters = ("ROBIN", "MORE ABOUT ROBIN")
    stray_key = "The keys are N number, C cards, S start over, Q quit, V, B and A."

    def window_types(self) -> Sequence[type[RobinWindow]]:
        from thsdos.games.robin.views.classic_windows import WINDOWS

        return WINDOWS

    @property
    def guidance(self) -> str:
        if cry := wording.if_a_claim_waits(self.match.position):
            return " ".join(self.worded([cry]))
        if self.session.timer.is_set:
            return f"Calling every {self.match.state.every:g} seconds. Any key pauses."
        left = wording.countdown(self.match.position)
        return f"Jackpot: {left}." if left else "V check a claim, A call automatically."

    @property
    def prompts(self) -> dict[str, Task]:
        prompts = super().prompts | {
            name: partial(self.open, one) for name, one in QUESTIONS.items()
        }
        if self.match.state.cage and not self.match.state.interval:
            prompts |= dict.fromkeys(("call", "auto"), _refuse_to_draw)
        return prompts

    def paint(self, screen: Screen) -> None:
        state = self.match.state
        classic_screen.paint_calls(screen, self.match.position, state.letters)
        classic_screen.paint_panel(screen, Step.MENU)
        if state.interval and not self.window:
            paint_message(screen, "Interval", [wording.interval(self.match), "", "N ends it."], [])

    def moved(self, move: Move) -> None:
        if isinstance(move, Call):
            self.tell(
                [wording.traditional_call(self.match), wording.jackpot_news(self.match.position)]
            )
        super().moved(move)


def _refuse_to_draw() -> None:
    raise Refusal("The balls come from a cage: type each number on the big board.")
