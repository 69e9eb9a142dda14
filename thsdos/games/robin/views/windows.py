"""The windows that both screens have. Each screen paints them in its own way."""

from abc import abstractmethod
from contextlib import suppress

from thsdos.engine.seats import NAME_LIMIT
from thsdos.front.screen.answers import edited
from thsdos.front.screen.drawing.frames import paint_field
from thsdos.front.screen.session import Typing
from thsdos.front.session.requests import Request
from thsdos.games.robin import verdicts
from thsdos.games.robin.actions.card_actions import CardsToPrint
from thsdos.games.robin.actions.checking import Naming
from thsdos.games.robin.actions.common import RULING_KEYS
from thsdos.games.robin.paper.card_pages import one_card
from thsdos.games.robin.state import CLAIM_LIMIT, Step
from thsdos.games.robin.views.screen_view import RobinView, RobinWindow
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

CLOSING_KEYS = (keys.ENTER, keys.ESCAPE, keys.SPACE, keys.BACKSPACE, keys.TAB, keys.PAGE_DOWN)


class Field(RobinWindow):
    typing, limit, any_blanks = Typing.NUMBERS, CLAIM_LIMIT, False

    def press(self, key: Key) -> None:
        if key == keys.ENTER:
            self.accept()
        elif key == keys.ESCAPE:
            self.cancel()
        else:
            self.entry = edited(self.entry, key, self.limit, self.any_blanks)

    @abstractmethod
    def accept(self) -> None: ...

    def cancel(self) -> None:
        self.view.close()


class CardField(Field):
    step, limit, any_blanks = Step.CARD, 5, True

    @property
    def printable(self) -> range:
        return self.view.match.position.kind.cards

    def accept(self) -> None:
        view, state = self.view, self.view.match.state
        view.close()
        if self.entry not in map(str, self.printable):
            raise Refusal(f"Not printed: a card's number is from 1 to {self.printable[-1]}.")
        printout = one_card(view.match.position.kind, int(self.entry), state.letters, state.title)
        view.act("print", CardsToPrint([int(self.entry)], printout))
        view.session.speaker.beep()


class ClaimField(Field):
    step = Step.CLAIM

    def press(self, key: Key) -> None:
        if key == keys.TAB and not self.entry:
            self._check("shop")
        else:
            super().press(key)

    def accept(self) -> None:
        if self.entry.strip():
            self._check(self.entry)
        else:
            self.cancel()

    def _check(self, claim: str) -> None:
        self.view.act("check", claim, lambda _: self.view.open(Step.VERDICT, claim))


def begin_claim(view: RobinView, key: Key) -> None:
    """With V or without, this may be the next claim, so it is never a command."""
    view.open(Step.CLAIM, "" if key.upper() == "V" else key)


class VerdictWindow(RobinWindow):
    step, typing = Step.VERDICT, Typing.NUMBERS

    def __init__(self, view: RobinView, entry: str) -> None:
        super().__init__(view, entry)
        view.match.state.checked = entry

    @property
    def verdict(self) -> verdicts.ClaimCheck:
        return verdicts.judge(self.view.match, self.entry)

    def prepare(self) -> None:
        """It closes once its claim is taken back, or its card is put out of play."""
        with suppress(Refusal):
            if not self.verdict.is_unchecked:
                return
        self.view.close()

    def request_for(self, key: Key) -> Request | None:
        match = self.view.match
        if match.position.claims_waiting and self.view.request_for(key) == Request("claim"):
            return Request("claim")
        if self.view.captures(key):
            return None
        return self.view.request_for(key, RULING_KEYS) or super().request_for(key)

    def press(self, key: Key) -> None:
        if key in CLOSING_KEYS:
            self.view.close()
        elif keys.is_text(key):
            begin_claim(self.view, key)


class NameField(Field):
    step, typing, limit = Step.NAME, Typing.WORDS, NAME_LIMIT

    def accept(self) -> None:
        naming = Naming(self.view.match.state.checked, self.entry)
        self.view.act("name", naming, lambda _: self.cancel())

    def cancel(self) -> None:
        self.view.open(Step.VERDICT, self.view.match.state.checked)

    def paint(self, screen: Screen) -> None:
        buttons = [(keys.ENTER, "Enter OK"), (keys.ESCAPE, "Esc Back")]
        lines = ["Type it, for the board and the record."]
        paint_field(screen, "The winner's name", lines, self.entry, buttons)
