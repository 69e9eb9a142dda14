"""Questions in a box over the game."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from thsdos.front.actions import Weight
from thsdos.front.screen.answers import edited
from thsdos.front.screen.sitting import AnyScreenSitting, Overlay, Typing
from thsdos.front.screen.windows import paint_field, paint_message
from thsdos.front.view import Task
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


class Dialog(Overlay):
    """The last line is the question. Any other key is for `otherwise`, or else is refused."""

    def __init__(
        self,
        sitting: AnyScreenSitting,
        title: str,
        lines: Sequence[str],
        choices: Sequence[Choice],
        otherwise: Task | None = None,
        refusal: str = "",
    ) -> None:
        self._sitting, self._title, self._lines = sitting, title, lines
        self._choices, self._otherwise, self._refusal = choices, otherwise, refusal

    @property
    def words(self) -> Sequence[str]:
        return self._lines

    def press(self, key: Key) -> None:
        if not keys.is_typed(key):
            return
        wanted = "Y" if key in keys.ACCEPT else key.upper()
        chosen = (choice.task for choice in self._choices if choice.key.upper() == wanted)
        if task := next(chosen, self._otherwise):
            self._sitting.overlays.pop()
            task()
        elif self._refusal:
            raise Refusal(self._refusal)

    def paint(self, screen: Screen) -> None:
        buttons = [(choice.key, choice.label) for choice in self._choices if choice.label]
        paint_message(screen, self._title, self._lines, buttons)


def confirm(
    sitting: AnyScreenSitting,
    title: str,
    lines: Sequence[str],
    yes: Task,
    no: Task,
    otherwise: Task | None,
    escape: Task | None = None,
) -> None:
    """As in the originals, `+`, `y` or `Y` accepts. With no `otherwise`, only N and Esc refuse."""
    choices = [
        Choice("y", "Y Yes", yes),
        Choice("n", "N No", no),
        Choice(keys.ESCAPE, "", escape or no),
    ]
    refusal = "Press Y for yes or N for no."
    sitting.overlays.append(Dialog(sitting, title, lines, choices, otherwise, refusal))


class RequestWindow:
    """It is open for as long as another player waits for this one's consent."""

    def __init__(self, sitting: AnyScreenSitting) -> None:
        self._sitting = sitting
        self._open: Overlay | None = None

    def keep_up(self) -> None:
        sitting, question = self._sitting, "" if self._sitting.trial else self._sitting.question
        if self._open and self._open in sitting.overlays:
            if self._open.words[0] == question:
                return
            sitting.overlays.remove(self._open)
        if question:
            if (
                sitting.is_a_guests
                and sitting.overlays
                and isinstance(sitting.overlays[-1], Dialog)
            ):
                sitting.overlays.pop()  # their help, which it would only half cover
            agree, disagree = (
                partial(sitting.view.act, answer, agreed=Weight.NONE)
                for answer in ("agree", "disagree")
            )
            confirm(sitting, sitting.game.title, [question, "Do you agree?"], agree, disagree, None)
            self._open = sitting.overlays[-1]
            sitting.speaker.beep()


def abort_or_retry(
    sitting: AnyScreenSitting, refusal: CannotWrite, retry: Task, aborted: Task
) -> None:
    sitting.speaker.beep()
    lines = [
        str(refusal),
        f"The disk is {sitting.disk.described[-120:]}.",
        "Your scores are still here.",
        "",
        "Abort, Retry? (or F for another folder)",
    ]
    choices = [
        Choice("a", "A Abort", aborted),
        Choice("r", "R Retry", retry),
        Choice("f", "F Folder", lambda: sitting.overlays.append(_FolderQuestion(sitting, retry))),
        Choice(keys.ESCAPE, "", aborted),
    ]
    sitting.overlays.append(Dialog(sitting, "Error writing drive A", lines, choices))


class _FolderQuestion(Overlay):
    def __init__(self, sitting: AnyScreenSitting, retry: Task) -> None:
        self._sitting, self._retry, self._typed = sitting, retry, ""

    @property
    def typing(self) -> Typing:
        return Typing.WORDS

    def press(self, key: Key) -> None:
        if key not in (keys.ENTER, keys.ESCAPE):
            self._typed = edited(self._typed, key, _LONGEST_PATH, any_blanks=True)
            return
        if key == keys.ENTER and self._typed.strip():
            self._sitting.disk.folder = existing_folder(self._typed.strip())
        self._sitting.overlays.pop()
        self._retry()

    def paint(self, screen: Screen) -> None:
        lines = ["Type the name of a folder to use as the disk."]
        buttons = [(keys.ENTER, "Enter OK"), (keys.ESCAPE, "Esc Back")]
        paint_field(screen, "Another folder", lines, self._typed, buttons)
