"""Questions in a box over the game."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from thsdos.front.screen.answers import edited
from thsdos.front.screen.drawing.frames import paint_field, paint_message
from thsdos.front.screen.session import AnyScreenSession, Typing, Window
from thsdos.front.session.requests import Request
from thsdos.front.session.session import Task
from thsdos.pc import keys
from thsdos.pc.disk import CannotWrite, existing_folder
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

_LONGEST_PATH = 1000


class Choice(NamedTuple):
    key: Key
    label: str  # with none, it has no button
    task: Task


class Dialog(Window):
    """The last line is the question. Any other key is for `otherwise`, or else is refused."""

    def __init__(
        self,
        session: AnyScreenSession,
        title: str,
        lines: Sequence[str],
        choices: Sequence[Choice],
        otherwise: Task | None = None,
        refusal: str = "",
    ) -> None:
        self._session, self._title, self.lines = session, title, lines
        self._choices, self._otherwise, self._refusal = choices, otherwise, refusal

    def press(self, key: Key) -> None:
        if not keys.is_typed(key):
            return
        wanted = "Y" if key in keys.ACCEPT else key.upper()
        chosen = (choice.task for choice in self._choices if choice.key.upper() == wanted)
        if task := next(chosen, self._otherwise):
            self._session.windows.pop()
            task()
        elif self._refusal:
            raise Refusal(self._refusal)

    def paint(self, screen: Screen) -> None:
        buttons = [(choice.key, choice.label) for choice in self._choices if choice.label]
        paint_message(screen, self._title, self.lines, buttons)


def confirm(
    session: AnyScreenSession,
    title: str,
    lines: Sequence[str],
    yes: Task,
    no: Task,
    otherwise: Task | None,
    escape: Task | None = None,
    others: Sequence[Choice] = (),
) -> None:
    """As in the originals, `+`, `y` or `Y` accepts. With no `otherwise`, only N and Esc refuse."""
    choices = [
        Choice("y", "Y Yes", yes),
        Choice("n", "N No", no),
        Choice(keys.ESCAPE, "", escape or no),
        *others,
    ]
    refusal = "Press Y for yes or N for no."
    session.windows.append(Dialog(session, title, lines, choices, otherwise, refusal))


class ConsentQuestion:
    """It is open for as long as another player waits for this one's consent."""

    def __init__(self, session: AnyScreenSession) -> None:
        self._session = session
        self._open: Window | None = None
        self._asked = ""

    def keep_up(self) -> None:
        session, question = self._session, "" if self._session.trial else self._session.question
        if self._open and self._open in session.windows:
            if self._asked == question:
                return
            session.windows.remove(self._open)
        if question:
            agree, disagree = (partial(session.do, Request(one)) for one in ("agree", "disagree"))
            confirm(session, session.game.title, [question, "Do you agree?"], agree, disagree, None)
            self._open, self._asked = session.windows[-1], question
            session.speaker.beep()


def abort_or_retry(
    session: AnyScreenSession, refusal: CannotWrite, retry: Task, aborted: Task
) -> None:
    session.speaker.beep()
    lines = [
        str(refusal),
        f"The disk is {session.disk.described[-120:]}.",
        "Your scores are still here.",
        "",
        "Abort, Retry? (or F for another folder)",
    ]
    choices = [
        Choice("a", "A Abort", aborted),
        Choice("r", "R Retry", retry),
        Choice("f", "F Folder", lambda: session.windows.append(_FolderQuestion(session, retry))),
        Choice(keys.ESCAPE, "", aborted),
    ]
    session.windows.append(Dialog(session, "Error writing drive A", lines, choices))


class _FolderQuestion(Window):
    def __init__(self, session: AnyScreenSession, retry: Task) -> None:
        self._session, self._retry, self._typed = session, retry, ""

    @property
    def typing(self) -> Typing:
        return Typing.WORDS

    def press(self, key: Key) -> None:
        if key not in (keys.ENTER, keys.ESCAPE):
            self._typed = edited(self._typed, key, _LONGEST_PATH, any_blanks=True)
            return
        if key == keys.ENTER and self._typed.strip():
            self._session.disk.folder = existing_folder(self._typed.strip())
        self._session.windows.pop()
        self._retry()

    def paint(self, screen: Screen) -> None:
        lines = ["Type the name of a folder to use as the disk."]
        buttons = [(keys.ENTER, "Enter OK"), (keys.ESCAPE, "Esc Back")]
        paint_field(screen, "Another folder", lines, self._typed, buttons)
