"""One way to show a game on the screen, and to find what its keys ask for."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, ClassVar

from thsdos.engine.match import Advice, SomeMatch
from thsdos.front.screen.answers import TAKEN_AS_NO
from thsdos.front.screen.drawing.bars import Button
from thsdos.front.screen.session import ScreenSession, Typing
from thsdos.front.screen.windows import dialogs
from thsdos.front.session.actions import NOT_SAVED, AnyAction, NotNow, Question, nothing
from thsdos.front.session.events import Event, Sentence, Show, Thought, Tip
from thsdos.front.session.reading import read_key
from thsdos.front.session.requests import Input, Request
from thsdos.front.session.session import Task
from thsdos.front.session.view import View
from thsdos.pc import keys
from thsdos.pc.disk import CannotWrite
from thsdos.pc.errands import Stop
from thsdos.pc.keys import Key
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import WIDTH, Screen


class Meanwhile(Enum):
    """What becomes of a key that is pressed during the computer's turn."""

    AT_ONCE = auto()
    LATER = auto()  # it hurries the computer, and is acted on when the turn is over
    HURRY = auto()  # it does nothing else


class ScreenView(View[SomeMatch]):
    session: ScreenSession[SomeMatch]

    chapters: ClassVar[tuple[str, ...]]  # of the manual, for help
    seconds_a_move: ClassVar[float] = 0.6  # of the computer's
    narrowest: ClassVar[int] = WIDTH  # columns
    has_status_line: ClassVar[bool] = True  # with none, it is given every cell of the window
    needs_y_or_n: ClassVar[bool] = False  # in answer to a question; as in 1988, any key refuses

    @abstractmethod
    def paint(self, screen: Screen) -> None: ...

    @property
    def guidance(self) -> str:
        """For the status line, when there is no notice."""
        return ""

    @property
    def is_for_a_move(self) -> bool:
        """Whether the keys that reach `press` lead up to one, and so are for the player to move."""
        return True

    @property
    def wants_mouse(self) -> bool:
        return False

    @property
    def typing(self) -> Typing:
        return Typing.COMMANDS

    def offer_set_up(self) -> None:
        """It has come on show, in a game that nobody has touched."""

    def prepare(self) -> None:
        """After every key: start any work that the screen now needs."""

    def interrupted(self, given: Input) -> bool:
        """Called before any key or click is acted on. True uses it up."""
        return False

    def captures(self, key: Key) -> bool:
        """Whether `press` is to have it, even if it is an action's key."""
        return self.typing != Typing.COMMANDS and keys.is_typed(key)

    def press(self, key: Key) -> None:
        """A key that is no action's, such as an arrow or an answer. May raise `Refusal`."""
        if keys.is_text(key):
            self.tell([self.guidance])

    def request_for(self, key: Key) -> Request | None:
        return None if self.captures(key) else read_key(key, self.session, self.name)

    def pick(self, request: Request) -> None:
        """One that only chooses what is on show, which anyone may do at any time."""

    @property
    def prompts(self) -> dict[str, Task]:
        """By action: how it finds the argument that a key or a button cannot give."""
        return {}

    def prompt_for(self, request: Request) -> Task | None:
        if request.argument is not None:
            return None
        return self._open_help if request.action == "help" else self.prompts.get(request.action)

    def _open_help(self) -> None:
        from thsdos.front.screen.windows.help import Help

        self.session.windows.append(Help(self.session, self.chapters))

    def buttons(self, group: int = 0) -> list[Button]:
        """For the key bar. Each shows the first of its action's keys that would reach it."""
        return [
            Button.of(
                action, label, next((key for key in action.keys if not self.captures(key)), "")
            )
            for action in self.session.actions(self.name)
            if action.group == group and (label := action.label_for(self.session))
        ]

    def how_to(self, action: AnyAction) -> str:
        return action.key_name

    def tell(self, lines: Sequence[Sentence]) -> None:
        if words := " ".join(self.worded(lines)):
            self.session.status.tell(words)

    def refused(self, refusal: Refusal) -> None:
        if not isinstance(refusal, NotNow):
            self.session.speaker.beep()
        self.tell(refusal.args)

    def ask(self, question: Question, yes: Task, no: Task) -> None:
        def taken_as_no() -> None:
            self.tell([TAKEN_AS_NO])
            no()

        def instead(action: str) -> None:
            escape()
            session.do(Request(action))

        session, no_is_safe = self.session, question.if_no is None
        otherwise = taken_as_no if no_is_safe and not self.needs_y_or_n else None
        escape = no if no_is_safe else nothing
        lines = self.worded(question.lines)
        named = [
            dialogs.Choice(key, "", partial(instead, tip.action))
            for tip in question.lines
            if isinstance(tip, Tip)
            for key in session.table[tip.action].keys_in(self.name)
        ]
        dialogs.confirm(session, session.game.title, lines, yes, no, otherwise, escape, named)

    def cannot_write(self, refusal: CannotWrite, retry: Task, aborted: Task) -> None:
        def abort() -> None:
            self.tell([NOT_SAVED])
            aborted()

        dialogs.abort_or_retry(self.session, refusal, retry, abort)

    def happened(self, event: Event) -> None:
        match event:
            case Thought(work):
                self._think_aloud(work)
            case Printout():
                self.session.printing.send(self.session.options.printer, event)
            case Show.GUESTS:
                from thsdos.front.screen.windows.guests import GuestsWindow

                self.session.windows.append(GuestsWindow(self.session))
            case Show.REVIEW:
                from thsdos.front.review.window import keep_up

                keep_up(self.session)
            case _:
                super().happened(event)

    def _think_aloud(self, work: Callable[[Stop], Advice]) -> None:
        """The advice is dropped if the player has moved on."""
        session, asked_at = self.session, self.session.keys_pressed

        def give(advice: Advice) -> None:
            session.status.explain(advice.words)
            if advice.move is not None:
                self.point_at(advice.move)

        session.status.tell("Thinking...")
        session.think(work, give, lambda: session.keys_pressed != asked_at)

    def point_at(self, move: Any) -> None:
        """Mark a move, so that the next key makes it."""

    @property
    def watched(self) -> SomeMatch:
        """The game on show, in which the computer takes its turns."""
        return self.match

    def meanwhile(self, key: Input) -> Meanwhile:
        """For any key but that of an action which is done at once."""
        return Meanwhile.HURRY if key == keys.SPACE else Meanwhile.LATER

    def lead_up_to(self, move: Any) -> Iterator[float]:
        """Show the computer coming to `move`, giving the seconds to pause at each step."""
        yield self.seconds_a_move

    def play_for_the_computer(self, move: Any) -> None:
        self.session.play(move)


AnyScreenView = ScreenView[Any]
