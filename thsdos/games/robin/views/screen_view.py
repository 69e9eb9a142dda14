"""What the 1988 screen and the big board both do: call, check a claim and print a card."""

from abc import abstractmethod
from contextlib import suppress
from functools import cached_property
from typing import ClassVar

from thsdos.front.screen.answers import edited, is_accepted
from thsdos.front.screen.dialogs import send_to_printer
from thsdos.front.screen.sitting import Typing
from thsdos.front.screen.view import View
from thsdos.games.robin import claims
from thsdos.games.robin.announcing import NO_VOICE, Announcer
from thsdos.games.robin.match import ALL_CALLED, RobinMatch
from thsdos.games.robin.printing import one_card
from thsdos.games.robin.rules import TRIES
from thsdos.games.robin.state import CARD_ENTRY_LIMIT, CLAIM_LIMIT, Step
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal

GIVING_UP_PAUSE = 0.4  # seconds; a 1988 PC took a moment over its 5000 tries
NO_MORE = f"{ALL_CALLED} S starts over."
CLOSING_KEYS = (keys.ENTER, keys.ESCAPE, keys.SPACE, keys.BACKSPACE, keys.TAB)
_FIELDS = (Step.CARD, Step.CLAIM, Step.VERDICT, Step.BALL, Step.CARDS_IN_PLAY)


class RobinView(View[RobinMatch]):
    printable: ClassVar[range]  # by C
    live_keys: ClassVar[tuple[Key, ...]] = ()  # which do not pause automatic calling

    calling = False

    @abstractmethod
    def choose(self, key: Key) -> None:
        """Act on a key, in capitals, when nothing is being asked."""

    @cached_property
    def announcer(self) -> Announcer:
        return Announcer(self.sitting.speaker)

    @property
    def typing(self) -> Typing:
        return Typing.NUMBERS if self.match.state.step in _FIELDS else Typing.COMMANDS

    @property
    def verdict(self) -> claims.ClaimCheck | None:
        """The one on show."""
        state = self.match.state
        with suppress(Refusal):  # new flags may have put its card out of play
            return claims.judge(self.match, state.entry) if state.step == Step.VERDICT else None
        return None

    def start(self, resumed: bool) -> None:
        state = self.match.state
        unasked = (Step.CONFIRM_RESTART, Step.CONFIRM_NEXT, Step.CONFIRM_STAGE, Step.WINNERS)
        if state.step in unasked or state.step == Step.VERDICT and not self.verdict:
            state.ask(Step.MENU)
        if not (resumed or self.sitting.options.view) and (state.programme or state.cage):
            state.modern = True
        if state.speak and not self.announcer.voice:
            self.sitting.status.warn(NO_VOICE)

    def interrupted(self, key: Key) -> bool:
        if not self.calling:
            self.sitting.alarm.ring()  # a key cuts short the pause before giving up
            return False
        if (key := keys.plain(key).upper()) in self.live_keys:
            return False
        self.calling = False
        self.sitting.alarm.cancel()
        if key == "V":
            return False
        self.sitting.status.tell("Paused. A carries on calling.")
        return True

    def press(self, key: Key) -> None:
        if not keys.is_typed(key):
            return
        state = self.match.state
        match state.step:
            case Step.MENU:
                self.choose(key.upper())
            case Step.CARD if key == keys.ENTER:
                self._print_card()
            case Step.CARD:
                state.entry = edited(state.entry, key, CARD_ENTRY_LIMIT, any_blanks=True)
            case Step.CLAIM if key == keys.ENTER and state.entry.strip():
                verdict = claims.settle(self.match, state.entry)
                state.step = Step.VERDICT
                self.announce(verdict)
            case Step.CLAIM if key not in (keys.ENTER, keys.ESCAPE):
                state.entry = edited(state.entry, key, CLAIM_LIMIT)
            case Step.VERDICT if key not in CLOSING_KEYS:
                self.begin_claim(key)
            case Step.CLAIM | Step.VERDICT:
                state.ask(Step.MENU)
            case question:
                state.step = Step.MENU
                if is_accepted(key, self.sitting.status):
                    self._accept(question)

    def begin_claim(self, key: Key) -> None:
        """With V or without, this may be the next claim, so it is never a command."""
        self.match.state.ask(Step.CLAIM, "" if key.upper() == "V" else key)

    def announce(self, verdict: claims.ClaimCheck) -> None:
        self.announcer.verdict(self.match, verdict)

    def call(self) -> None:
        if self.match.state.cage:
            raise Refusal("The balls come from a cage: type each number on the big board.")
        if self.match.call():
            self.called()
        else:
            self.sitting.alarm.set(GIVING_UP_PAUSE, self._give_up)

    def called(self) -> None:
        self.announcer.latest_call(self.match)
        if self.match.position.over:
            self.sitting.status.tell(NO_MORE)

    def call_automatically(self) -> None:
        self.calling = False
        if self.match.position.over:
            raise Refusal(NO_MORE)
        self.call()
        self.calling = bool(self.match.numbers_left)
        if self.calling:
            self.call_in(self.match.state.every)

    def call_in(self, seconds: float) -> None:
        self.sitting.alarm.set(seconds, self.call_automatically)

    def _give_up(self) -> None:
        self.sitting.speaker.beep()
        over = self.match.position.over
        self.sitting.status.tell(NO_MORE if over else f"No new number in {TRIES} tries: press N.")

    def _accept(self, question: Step) -> None:
        if question == Step.CONFIRM_PRINTER:
            self.match.state.step = Step.CARD
        elif question == Step.CONFIRM_RESTART:
            self.begin(self.match.successor())
        elif question == Step.CONFIRM_NEXT:
            self.begin(self.match.next_game())
        else:
            if self.match.all_played:
                self.keeper.put_away()
            self.sitting.quit()

    def _print_card(self) -> None:
        state, entry = self.match.state, self.match.state.entry
        state.ask(Step.MENU)
        if entry not in map(str, self.printable):
            raise Refusal(f"Not printed: a card's number is from 1 to {self.printable[-1]}.")
        send_to_printer(self.sitting, one_card(int(entry), state.letters, state.title))
        self.sitting.speaker.beep()
