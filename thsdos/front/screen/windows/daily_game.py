"""The windows of a daily game: who is playing it, and what came of it."""

from collections.abc import Callable
from functools import partial

from thsdos.engine.seats import NAME_LIMIT
from thsdos.front.screen.answers import edited
from thsdos.front.screen.drawing.bars import paint_title, top_rows
from thsdos.front.screen.drawing.frames import (
    BUTTON,
    HEADING,
    WINDOW,
    paint_buttons,
    paint_window,
    text_width,
)
from thsdos.front.screen.drawing.layout import fitting
from thsdos.front.screen.session import AnyScreenSession, Typing, Window
from thsdos.front.screen.windows.dialogs import Choice, Dialog
from thsdos.front.session.actions import nothing
from thsdos.front.session.requests import Request
from thsdos.front.startup import daily, resume
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import Box, Screen

_HELP = (
    "Everyone gets the same game today, and each person's first try counts.",
    "Give a name to have a streak of your own. With none, you are Player 1.",
    "The command thsdos today shows everyone's results.",
)


def sit_down(session: AnyScreenSession, start: Callable[[bool, str], None]) -> None:
    """`start` is told whether a try was resumed, and any notice."""

    def chosen(name: str | None) -> None:
        session.keeper.file_leftovers()
        resumed = daily.sit_down(session, name)
        start(resumed, resume.pass_over(session.game, session.keeper, session.options))
        session.status.tell(daily.greeting(session.match, resumed))

    if daily.needs_a_name(session):
        session.windows.append(WhoIsPlaying(session, chosen))
    else:
        chosen(None)


class WhoIsPlaying(Window):
    hides_the_game = wants_mouse = True  # nobody is to see the game before it is theirs

    def __init__(self, session: AnyScreenSession, chosen: Callable[[str], None]) -> None:
        self._session, self._chosen, self._typed = session, chosen, ""
        self._progress = daily.names_known(session)
        self._known = {str(n): name for n, name in enumerate(self._progress, 1)}

    @property
    def typing(self) -> Typing:
        return Typing.WORDS

    def press(self, key: Key) -> None:
        if key == keys.ESCAPE:
            self._session.quit()
        elif key == keys.F1:
            _tell(self._session, list(_HELP))
        elif key == keys.ENTER or key in self._known and not self._typed:
            self.pick(Request("person", self._known.get(key, self._typed.strip())))
        else:
            self._typed = edited(self._typed, key, NAME_LIMIT)

    def pick(self, request: Request) -> None:
        self._session.windows.remove(self)
        self._chosen(request.argument)

    def paint(self, screen: Screen) -> None:
        screen.fill(screen.area, WINDOW)
        paint_title(screen, self._session.game.title, "The daily game")
        screen.spare, listed = top_rows(screen), len(self._known) + bool(self._known)
        columns = text_width(screen, 2 * NAME_LIMIT)
        label = "Or a new name: " if listed else "Your name: "
        across, down = (len(label), 0) if len(label) + NAME_LIMIT < columns else (0, 1)
        box = paint_window(screen, "DAILY", columns, listed + 5 + down)
        screen.paragraph(box.row(0, 2), daily.WHO, HEADING)
        for y, (number, name) in enumerate(self._known.items(), box.y + 2):
            x = screen.write(screen.write(box.x, y, f" {number} ", BUTTON) + 1, y, name, WINDOW)
            progress, room = self._progress[name], max(0, box.right - x - 2)
            screen.write(x + 2, y, fitting(room, progress, progress.partition(":")[0]), HEADING)
            screen.button(Box(box.x, y, box.width), Request("person", name))
        screen.write(box.x, box.y + 2 + listed, label, WINDOW)
        x, y = box.x + across, box.y + 2 + listed + down
        screen.fill(Box(x, y, NAME_LIMIT + 1), BUTTON)
        screen.prompt(x, y, self._typed, BUTTON)
        play = "Enter Play" if self._typed else "Enter Play with no name"
        paint_buttons(screen, box, [(keys.ENTER, play), (keys.ESCAPE, "Esc Quit")])


def show_result(session: AnyScreenSession) -> None:
    if lines := daily.result_lines(session):
        *words, session.parting_words = lines
        hand_on = Choice("p", "P Next person", partial(session.do, Request(daily.NEXT_PERSON.name)))
        _tell(session, [*words, "", lines[-1], "", "It is printed again when you quit."], hand_on)


def _tell(session: AnyScreenSession, lines: list[str], *others: Choice) -> None:
    choices = [Choice(keys.ENTER, "Enter OK", nothing), *others]
    session.windows.append(Dialog(session, "DAILY", lines, choices, nothing))
