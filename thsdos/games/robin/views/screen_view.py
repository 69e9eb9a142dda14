"""What the 1988 screen and the big board both do: call, check a claim and print a card."""

from contextlib import suppress
from functools import partial
from typing import ClassVar

from thsdos.front.screen.answers import edited
from thsdos.front.screen.sitting import Typing
from thsdos.front.screen.view import ScreenView, Ways
from thsdos.games.robin import claims, wording
from thsdos.games.robin.calling import LIVE, GaveUp, pause
from thsdos.games.robin.evening import Move
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.printing import one_card
from thsdos.games.robin.rules import Call
from thsdos.games.robin.state import CARD_ENTRY_LIMIT, CLAIM_LIMIT, Step
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal

GIVING_UP_PAUSE = 0.4  # seconds; a 1988 PC took a moment over its 5000 tries
NO_MORE = f"{wording.ALL_CALLED} S starts over."
CLOSING_KEYS = (keys.ENTER, keys.ESCAPE, keys.SPACE, keys.BACKSPACE, keys.TAB)
_FIELDS = (Step.CARD, Step.CLAIM, Step.VERDICT, Step.BALL, Step.CARDS_IN_PLAY)


class RobinView(ScreenView[RobinMatch]):
    printable: ClassVar[range]  # by C
    steps: ClassVar[tuple[Step, ...]]  # those that it can show
    stray_key: ClassVar[str]  # what it says to a key that means nothing

    @property
    def typing(self) -> Typing:
        return Typing.NUMBERS if self.match.state.step in _FIELDS else Typing.COMMANDS

    @property
    def ways(self) -> Ways:
        return {"check": partial(self.match.state.ask, Step.CLAIM)}

    @property
    def verdict(self) -> claims.ClaimCheck | None:
        """The one on show."""
        state = self.match.state
        with suppress(Refusal):  # new flags may have put its card out of play
            return claims.judge(self.match, state.entry) if state.step == Step.VERDICT else None
        return None

    def start(self, resumed: bool) -> None:
        state = self.match.state
        unasked = (Step.CONFIRM_RESTART, Step.WINNERS)
        if state.step in unasked or state.step == Step.VERDICT and not self.verdict:
            state.ask(Step.MENU)
        needs_the_board = self.match.settings.programme or state.cage
        if needs_the_board and not (resumed or self.sitting.options.view):
            state.modern = True
        if state.speak and not self.sitting.speaker.voice:
            self.sitting.status.warn(wording.NO_VOICE)

    def prepare(self) -> None:
        if self.match.state.step not in self.steps:
            self.match.state.ask(Step.MENU)  # it was the other screen's

    def interrupted(self, key: Key) -> bool:
        if not self.sitting.timer.is_set:
            self.sitting.alarm.ring()  # a key cuts short the pause before giving up
            return False
        name = action.name if (action := self.action_for(key)) else ""
        if name in LIVE:
            return False
        paused = pause(self.sitting)
        self.sitting.alarm.cancel()  # the countdown
        if name != "check":
            self.tell([paused])
        return name != "check"

    def claims(self, key: Key) -> bool:
        return self.match.state.step != Step.MENU and (keys.is_typed(key) or key == keys.PAGE_DOWN)

    def press(self, key: Key) -> None:
        if not keys.is_typed(key):
            return
        state = self.match.state
        match state.step:
            case Step.MENU:
                raise Refusal(self.stray_key)
            case Step.CARD if key == keys.ENTER:
                self._print_card()
            case Step.CARD:
                state.entry = edited(state.entry, key, CARD_ENTRY_LIMIT, any_blanks=True)
            case Step.CLAIM if key == keys.ENTER and state.entry.strip():
                self.act("check", claim := state.entry, lambda _: self.show_verdict(claim))
            case Step.CLAIM if key not in (keys.ENTER, keys.ESCAPE):
                state.entry = edited(state.entry, key, CLAIM_LIMIT)
            case Step.VERDICT if key not in CLOSING_KEYS:
                self.begin_claim(key)
            case _:
                state.ask(Step.MENU)

    def begin_claim(self, key: Key) -> None:
        """With V or without, this may be the next claim, so it is never a command."""
        self.match.state.ask(Step.CLAIM, "" if key.upper() == "V" else key)

    def show_verdict(self, claim: str) -> None:
        self.match.state.ask(Step.VERDICT, claim)

    def moved(self, move: Move) -> None:
        if isinstance(move, Call) and self.match.position.over:
            self.tell([NO_MORE])

    def taken_back(self, move: Move) -> None:
        self.tell([wording.taken_back(self.match, move)])

    def refused(self, refusal: Refusal) -> None:
        shown = Refusal(NO_MORE) if str(refusal) == wording.ALL_CALLED else refusal
        if isinstance(refusal, GaveUp):
            self.sitting.alarm.set(GIVING_UP_PAUSE, partial(super().refused, shown))
        else:
            super().refused(shown)

    def _print_card(self) -> None:
        state, entry = self.match.state, self.match.state.entry
        state.ask(Step.MENU)
        if entry not in map(str, self.printable):
            raise Refusal(f"Not printed: a card's number is from 1 to {self.printable[-1]}.")
        self.act("print", one_card(int(entry), state.letters, state.title))
        self.sitting.speaker.beep()
