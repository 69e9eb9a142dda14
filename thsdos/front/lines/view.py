"""A game's positions and moves as sentences."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from thsdos.engine.match import Advice, SomeMatch
from thsdos.front.lines.conversation import Conversation
from thsdos.front.session.actions import AnyAction, Question, Weight
from thsdos.front.session.session import Session
from thsdos.front.session.view import NOT_SAVED, Task, View
from thsdos.front.startup.options import ViewName
from thsdos.pc.disk import CannotWrite, existing_folder
from thsdos.pc.errands import Stop, never
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import listed

Ways = dict[str, Callable[[str], object]]  # by action; each is given the rest of the line


class LinesView(View[SomeMatch]):
    name = ViewName.LINES
    agreed = Weight.SLIP

    def __init__(self, session: Session[SomeMatch], talk: Conversation) -> None:
        super().__init__(session)
        self.talk, self.say = talk, talk.say

    @property
    @abstractmethod
    def rules(self) -> str:
        """In a few sentences."""

    @abstractmethod
    def board(self, match: SomeMatch) -> list[str]:
        """The whole position."""

    @abstractmethod
    def next_step(self) -> None:
        """Say who is to do what."""

    @property
    def ways(self) -> Ways:
        """The actions that it begins in a way of its own, as by asking for names."""
        return {}

    def obvious(self) -> None:
        """What an empty line does."""
        self.next_step()

    def interrupted(self, action: AnyAction | None) -> bool:
        """Called before any line is acted on. True uses the line up."""
        return False

    def tell(self, lines: Sequence[str]) -> None:
        for line in lines:
            self.say(line)

    def refused(self, refusal: Refusal) -> None:
        self.say(str(refusal))

    def ask(self, question: Question, yes: Task, no: Task) -> None:
        talk = self.talk
        confirm = talk.confirm if question.weight == Weight.NEEDS_YES else talk.confirm_or_go_on
        (yes if confirm(" ".join(question.lines), insist=question.if_no is not None) else no)()

    def cannot_write(self, refusal: CannotWrite, retry: Task, aborted: Task) -> None:
        self.refused(refusal)
        if self.talk.at_terminal and (folder := self.talk.ask("Another folder to try?")):
            self.session.disk.folder = existing_folder(folder)
            retry()
        else:
            self.say(NOT_SAVED)
            aborted()

    def think_aloud(self, work: Callable[[Stop], Advice]) -> None:
        self.say(work(never).words)

    def show_guests(self) -> None:
        from thsdos.front.guests.party import party_of

        party = party_of(self.session)
        self.say(f"Guests join at {party.link}")
        self.say(party.board_link and f"The board for the room is at {party.board_link}")
        if party.has_other_addresses and not party.register.guests:
            self.say("If that does not open, type address for this computer's next one.")
        self.tell([f"{guest.name}: {place}." for guest, place in party.roll()])
        if not party.register.door_is_open:
            self.say("The door is closed.")

    def to_type(self, *commands: str) -> str:
        """A sentence that offers those of them that this player may."""
        allowed = [one for one in commands if self.session.allows(self.session.table[one])]
        return f"Type {listed(allowed, 'or')}." if allowed else ""

    def print(self, printout: Printout) -> None:
        self.say(self.session.options.printer.print(printout))


AnyLinesView = LinesView[Any]
