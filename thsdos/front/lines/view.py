"""A game's positions and moves as sentences."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from thsdos.engine.match import SomeMatch
from thsdos.front.lines.conversation import Conversation
from thsdos.front.session.actions import NOT_SAVED, AnyAction, Question
from thsdos.front.session.events import Board, Event, Narration, Sentence, Show, Thought
from thsdos.front.session.requests import Request
from thsdos.front.session.session import Session, Task
from thsdos.front.session.view import View
from thsdos.front.startup.options import ViewName
from thsdos.pc.disk import CannotWrite, existing_folder
from thsdos.pc.errands import never
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import listed


class LinesView(View[SomeMatch]):
    name = ViewName.LINES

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

    def remind(self) -> None:
        """After an empty line that asks for nothing."""
        self.next_step()

    def interrupted(self, request: Request, is_empty: bool) -> bool:
        """Called before any line is acted on. True uses the line up."""
        return False

    def happened(self, event: Event) -> None:
        match event:
            case Narration(lines):
                self.tell(lines)
            case Board(match):
                self.tell(self.board(match))
            case Thought(work):
                self.say(work(never).words)
            case Printout():
                self.say(self.session.options.printer.print(event))
            case Show.GUESTS:
                self._list_guests()
            case Show.REVIEW:
                self._judge()
            case Show.RULES:
                self.say(self.rules)
            case Show.NEXT_STEP:
                self.next_step()
            case Show.REMINDER:
                self.remind()
            case _:
                super().happened(event)

    def how_to(self, action: AnyAction) -> str:
        return "An empty line" if action.on_empty_line(self.session) else f"Typing {action.name}"

    def tell(self, lines: Sequence[Sentence]) -> None:
        for line in self.worded(lines):
            self.say(line)

    def refused(self, refusal: Refusal) -> None:
        self.talk.complain(" ".join(self.worded(refusal.args)))

    def ask(self, question: Question, yes: Task, no: Task) -> None:
        words = " ".join(self.worded(question.lines))
        (yes if self.talk.confirm(words, insist=question.if_no is not None) else no)()

    def cannot_write(self, refusal: CannotWrite, retry: Task, aborted: Task) -> None:
        self.refused(refusal)
        if self.talk.at_terminal and (folder := self.talk.ask("Another folder to try?")):
            self.session.disk.folder = existing_folder(folder)
            retry()
        else:
            self.say(NOT_SAVED)
            aborted()

    def _list_guests(self) -> None:
        from thsdos.front.guests.party import party_of
        from thsdos.pc.web.codes import code_for

        party = party_of(self.session)
        self.say(f"Guests join at {party.link}")
        self.say(party.board_link and f"The board for the room is at {party.board_link}")
        board = party.board_link and f", or {code_for(party.register.board_secret)} for the board"
        self.say(f"Or open {party.bare_link} and type {code_for(party.register.secret)}{board}.")
        if party.has_other_addresses and not party.register.guests:
            self.say("If that does not open, type address for this computer's next one.")
        self.tell([f"{guest.name}: {place}." for guest, place in party.roll()])
        if not party.register.door_is_open:
            self.say("The door is closed.")

    def _judge(self) -> None:
        from thsdos.front.review.actions import judged
        from thsdos.front.review.walkthrough import spoken_progress

        def say_now(line: str) -> None:
            self.say(line)
            self.talk.flush()

        session, walk = self.session, self.session.review
        if walk and not walk.is_judged:
            session.review = None  # unless the judging comes to an end
            try:
                review = session.game.reviewer()(walk.match, spoken_progress(say_now), never)
            except KeyboardInterrupt:
                raise Refusal("The review is cancelled.") from None
            session.review = walk
            judged(session, walk, review)

    def to_type(self, *commands: str) -> str:
        """A sentence that offers those of them that this player may."""
        allowed = [one for one in commands if self.session.allows(self.session.table[one])]
        return f"Type {listed(allowed, 'or')}." if allowed else ""


AnyLinesView = LinesView[Any]
