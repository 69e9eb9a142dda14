"""What the 1988 screen and the big board both do: call, rule on a claim and print a card."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import ClassVar

from thsdos.engine.seats import NAME_LIMIT
from thsdos.front.screen.answers import edited
from thsdos.front.screen.drawing.bars import CLICKED_ON
from thsdos.front.screen.drawing.frames import paint_field
from thsdos.front.screen.session import Typing
from thsdos.front.screen.view import ScreenView, Ways
from thsdos.front.session.actions import AnyAction
from thsdos.games.robin import startup, verdicts, wording
from thsdos.games.robin.actions.calling import LIVE, GaveUp, pause
from thsdos.games.robin.actions.card_actions import CardsToPrint
from thsdos.games.robin.actions.checking import Naming
from thsdos.games.robin.actions.common import RULING_KEYS, VOICE_KEYS
from thsdos.games.robin.bingo.calls import Call
from thsdos.games.robin.bingo.moves import Move
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.paper.card_pages import one_card
from thsdos.games.robin.state import CARD_ENTRY_LIMIT, CLAIM_LIMIT, Step
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

GIVING_UP_PAUSE = 0.4  # seconds; a 1988 PC took a moment over its 5000 tries
CLOSING_KEYS = (keys.ENTER, keys.ESCAPE, keys.SPACE, keys.BACKSPACE, keys.TAB)
_FIELDS = (Step.CARD, Step.CLAIM, Step.VERDICT, Step.BALL, Step.CARDS_IN_PLAY)
_WINDOWS_KEYS = {Step.VERDICT: RULING_KEYS, Step.VOICE: VOICE_KEYS}


class RobinView(ScreenView[RobinMatch]):
    printable: ClassVar[range]  # by C
    steps: ClassVar[tuple[Step, ...]]  # those that it can show
    stray_key: ClassVar[str]  # what it says to a key that means nothing

    @property
    def typing(self) -> Typing:
        if self.match.state.step == Step.NAME:
            return Typing.WORDS
        return Typing.NUMBERS if self.match.state.step in _FIELDS else Typing.COMMANDS

    @property
    def ways(self) -> Ways:
        rulings = {
            name: partial(self._rule, name) for name in ("award", "refuse", "take back", "show")
        }
        check = partial(self.match.state.ask, Step.CLAIM)
        return {
            "check": check,
            "claim": self._take_a_claim,
            "name": self._ask_for_the_name,
            **rulings,
        }

    @property
    def verdict(self) -> verdicts.ClaimCheck | None:
        """The one on show."""
        state = self.match.state
        with suppress(Refusal):  # new flags may have put its card out of play
            return verdicts.judge(self.match, state.entry) if state.step == Step.VERDICT else None
        return None

    def start(self, resumed: bool) -> None:
        state = self.match.state
        unasked = (Step.CONFIRM_RESTART, Step.WINNERS)
        if state.step in unasked or state.step == Step.VERDICT and not self.verdict:
            state.ask(Step.MENU)
        needs_the_board = self.match.settings.programme or state.cage
        if needs_the_board and not (resumed or self.session.options.view):
            state.modern = True
        for remark in startup.start(self.session, resumed):
            self.session.status.warn(remark)

    def prepare(self) -> None:
        if self.match.state.step not in self.steps:
            self.match.state.ask(Step.MENU)  # it was the other screen's
        state = self.match.state
        if state.step != Step.NAME and (state.step, state.entry) != (Step.VERDICT, state.shown):
            state.shown = ""  # the room goes back to the board with the host

    def interrupted(self, key: Key) -> bool:
        if not self.session.timer.is_set:
            self.session.alarm.ring()  # a key cuts short the pause before giving up
            return False
        name = action.name if (action := self.action_for(key)) else ""
        if name in LIVE:
            return False
        paused = pause(self.session)
        self.session.alarm.cancel()  # the countdown
        if is_used_up := name not in ("check", "claim"):
            self.tell([paused])
        return is_used_up

    def action_for(self, key: Key) -> AnyAction | None:
        """A window's own keys come first, and mean nothing outside it."""
        if key.startswith(CLICKED_ON):
            return super().action_for(key)
        having = (one for one in self.session.actions if key.upper() in one.keys_in(self.name))
        own, groups = _WINDOWS_KEYS.get(self.match.state.step), _WINDOWS_KEYS.values()
        in_reach = [one for one in having if one.group == own or one.group not in groups]
        return min(in_reach, key=lambda action: action.group != own, default=None)

    def captures(self, key: Key) -> bool:
        state = self.match.state
        if state.step in _WINDOWS_KEYS and (action := self.action_for(key)):
            if (
                action.name == "claim"
                and state.step == Step.VERDICT
                and self.match.position.claims_waiting
            ):
                return False
            may_begin_a_claim = state.step == Step.VERDICT and key.upper() in tuple(state.letters)
            if action.group == _WINDOWS_KEYS[state.step] and not may_begin_a_claim:
                return False
        return state.step != Step.MENU and (keys.is_typed(key) or key == keys.PAGE_DOWN)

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
            case Step.NAME if key == keys.ENTER:
                self._rule("name", Naming(state.checked, state.entry))
            case Step.NAME if key == keys.ESCAPE:
                self.show_verdict(state.checked)
            case Step.NAME:
                state.entry = edited(state.entry, key, NAME_LIMIT)
            case Step.VERDICT if key not in CLOSING_KEYS:
                self.begin_claim(key)
            case _:
                state.ask(Step.MENU)

    def begin_claim(self, key: Key) -> None:
        """With V or without, this may be the next claim, so it is never a command."""
        self.match.state.ask(Step.CLAIM, "" if key.upper() == "V" else key)

    def show_verdict(self, claim: str) -> None:
        self.match.state.ask(Step.VERDICT, claim)

    def _take_a_claim(self) -> None:
        def show(said: Sequence[str]) -> None:
            self.show_verdict(self.match.state.checked)
            self.tell(said[:1])

        self.act("claim", done=show)

    def _rule(self, action: str, given: str | Naming = "") -> None:
        def show(said: Sequence[str]) -> None:
            if action == "show" or self._is_on_record(claim):
                self.show_verdict(claim)
            else:
                self.tell(said)

        state = self.match.state
        claim = state.checked = state.entry if state.step == Step.VERDICT else state.checked
        self.act(action, given, show)

    def _is_on_record(self, claim: str) -> bool:
        with suppress(Refusal):  # taken back, its card may be out of play
            return bool((win := verdicts.judge(self.match, claim).win) and not win.waiting)
        return False

    def _ask_for_the_name(self) -> None:
        if not ((verdict := self.verdict) and verdict.win):
            raise Refusal("Only a good claim can be given a name.")
        self.match.state.checked = self.match.state.entry
        self.match.state.ask(Step.NAME, verdict.win.name)

    def paint_name_field(self, screen: Screen) -> None:
        buttons = [(keys.ENTER, "Enter OK"), (keys.ESCAPE, "Esc Back")]
        lines = ["Type it, for the board and the record."]
        paint_field(screen, "The winner's name", lines, self.match.state.entry, buttons)

    @property
    def _no_more(self) -> str:
        return f"{wording.all_called(self.match.position)} S starts over."

    def moved(self, move: Move) -> None:
        if isinstance(move, Call) and self.match.position.over:
            self.tell([self._no_more])

    def taken_back(self, move: Move) -> None:
        self.tell([wording.taken_back(self.match, move)])

    def refused(self, refusal: Refusal) -> None:
        all_called = str(refusal) == wording.all_called(self.match.position)
        shown = Refusal(self._no_more) if all_called else refusal
        if isinstance(refusal, GaveUp):
            self.session.alarm.set(GIVING_UP_PAUSE, partial(super().refused, shown))
        else:
            super().refused(shown)

    def _print_card(self) -> None:
        state, entry = self.match.state, self.match.state.entry
        state.ask(Step.MENU)
        if entry not in map(str, self.printable):
            raise Refusal(f"Not printed: a card's number is from 1 to {self.printable[-1]}.")
        printout = one_card(self.match.position.kind, int(entry), state.letters, state.title)
        self.act("print", CardsToPrint([int(entry)], printout))
        self.session.speaker.beep()
