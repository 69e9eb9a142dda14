"""What the 1988 screen and the big board both do: call, check a claim and print a card."""

from abc import abstractmethod
from contextlib import suppress
from functools import cached_property
from typing import ClassVar

from thsdos.front.screen.dialogs import send_to_printer
from thsdos.front.screen.entry import edited, is_accepted
from thsdos.front.screen.services import Typing
from thsdos.front.screen.view import View
from thsdos.games.robin import claims
from thsdos.games.robin.announcing import NO_VOICE, Announcer
from thsdos.games.robin.match import ALL_CALLED, RobinMatch
from thsdos.games.robin.notes import CARD_ENTRY_LIMIT, CLAIM_LIMIT, Step
from thsdos.games.robin.printing import one_card
from thsdos.games.robin.rules import TRIES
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
        return Announcer(self.dos.speaker)

    @property
    def typing(self) -> Typing:
        return Typing.NUMBERS if self.match.notes.step in _FIELDS else Typing.COMMANDS

    @property
    def verdict(self) -> claims.Verdict | None:
        """The one on show."""
        notes = self.match.notes
        with suppress(Refusal):  # new flags may have put its card out of play
            return claims.judge(self.match, notes.entry) if notes.step == Step.VERDICT else None
        return None

    def start(self, resumed: bool) -> None:
        notes = self.match.notes
        unasked = (Step.CONFIRM_RESTART, Step.CONFIRM_NEXT, Step.CONFIRM_STAGE, Step.WINNERS)
        if notes.step in unasked or notes.step == Step.VERDICT and not self.verdict:
            notes.ask(Step.MENU)
        if not (resumed or self.dos.options.view) and (notes.programme or notes.cage):
            notes.modern = True
        if notes.speak and not self.announcer.voice:
            self.dos.status.warn(NO_VOICE)

    def interrupted(self, key: Key) -> bool:
        if not self.calling:
            self.dos.alarm.ring()  # a key cuts short the pause before giving up
            return False
        if (key := keys.plain(key).upper()) in self.live_keys:
            return False
        self.calling = False
        self.dos.alarm.cancel()
        if key == "V":
            return False
        self.dos.status.tell("Paused. A carries on calling.")
        return True

    def press(self, key: Key) -> None:
        if not keys.is_typed(key):
            return
        notes = self.match.notes
        match notes.step:
            case Step.MENU:
                self.choose(key.upper())
            case Step.CARD if key == keys.ENTER:
                self._print_card()
            case Step.CARD:
                notes.entry = edited(notes.entry, key, CARD_ENTRY_LIMIT, any_blanks=True)
            case Step.CLAIM if key == keys.ENTER and notes.entry.strip():
                verdict = claims.settle(self.match, notes.entry)
                notes.step = Step.VERDICT
                self.announce(verdict)
            case Step.CLAIM if key not in (keys.ENTER, keys.ESCAPE):
                notes.entry = edited(notes.entry, key, CLAIM_LIMIT)
            case Step.VERDICT if key not in CLOSING_KEYS:
                self.begin_claim(key)
            case Step.CLAIM | Step.VERDICT:
                notes.ask(Step.MENU)
            case question:
                notes.step = Step.MENU
                if is_accepted(key, self.dos.status):
                    self._accept(question)

    def begin_claim(self, key: Key) -> None:
        """With V or without, this may be the next claim, so it is never a command."""
        self.match.notes.ask(Step.CLAIM, "" if key.upper() == "V" else key)

    def announce(self, verdict: claims.Verdict) -> None:
        self.announcer.verdict(self.match, verdict)

    def call(self) -> None:
        if self.match.notes.cage:
            raise Refusal("The balls come from a cage: type each number on the big board.")
        if self.match.call():
            self.called()
        else:
            self.dos.alarm.set(GIVING_UP_PAUSE, self._give_up)

    def called(self) -> None:
        self.announcer.latest_call(self.match)
        if self.match.position.over:
            self.dos.status.tell(NO_MORE)

    def call_automatically(self) -> None:
        self.calling = False
        if self.match.position.over:
            raise Refusal(NO_MORE)
        self.call()
        self.calling = bool(self.match.numbers_left)
        if self.calling:
            self.call_in(self.match.notes.every)

    def call_in(self, seconds: float) -> None:
        self.dos.alarm.set(seconds, self.call_automatically)

    def _give_up(self) -> None:
        self.dos.speaker.beep()
        over = self.match.position.over
        self.dos.status.tell(NO_MORE if over else f"No new number in {TRIES} tries: press N.")

    def _accept(self, question: Step) -> None:
        if question == Step.CONFIRM_PRINTER:
            self.match.notes.step = Step.CARD
        elif question == Step.CONFIRM_RESTART:
            self.begin(self.match.successor())
        elif question == Step.CONFIRM_NEXT:
            self.begin(self.match.next_game())
        else:
            if self.match.all_played:
                self.table.put_away()
            self.dos.quit()

    def _print_card(self) -> None:
        notes, entry = self.match.notes, self.match.notes.entry
        notes.ask(Step.MENU)
        if entry not in map(str, self.printable):
            raise Refusal(f"Not printed: a card's number is from 1 to {self.printable[-1]}.")
        send_to_printer(self.dos, one_card(int(entry), notes.letters, notes.title))
        self.dos.speaker.beep()
