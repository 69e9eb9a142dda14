"""The top tens, the question that puts a name in one, and the result of a daily deal."""

from functools import partial

from thsdos.engine.keeper import Keeper
from thsdos.front.screen.answers import edited
from thsdos.front.screen.dialogs import (
    BUTTON,
    HEADING,
    WINDOW,
    Choice,
    Dialog,
    confirm,
    nothing,
    paint_buttons,
    paint_window,
    write_to_disk,
)
from thsdos.front.screen.sitting import ScreenSitting, Typing
from thsdos.games.poker import top_ten
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.records import LISTS, DailyResult, Records
from thsdos.games.poker.top_ten import NAME_LIMIT, PLACES
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import GAME_AREA, Box, Screen
from thsdos.pc.text import counted

_NEW = " ◄ new"


class TopTenWindow:
    typing = Typing.COMMANDS

    def __init__(
        self, sitting: ScreenSitting, records: Records, new_seed: int | None = None
    ) -> None:
        self._sitting, self._records, self._new_seed = sitting, records, new_seed
        self._rules = records.own_list
        self._entries = records.top_ten(self._rules)

    def press(self, key: Key) -> None:
        if key in (keys.LEFT, keys.RIGHT):
            step = 1 if key == keys.RIGHT else -1
            self._rules = LISTS[(LISTS.index(self._rules) + step) % len(LISTS)]
            self._entries = self._records.top_ten(self._rules)
        elif keys.is_typed(key):
            self._sitting.overlays.pop()

    def paint(self, screen: Screen) -> None:
        title = f"TOP TEN: {self._rules.name}"
        box = paint_window(screen, title, len(top_ten.HEADING + _NEW), PLACES + 3)
        screen.write(box.x, box.y, top_ten.HEADING, HEADING)
        for place in range(1, PLACES + 1):
            screen.write(box.x, box.y + place, f"{place:2}", WINDOW)
        for place, entry in enumerate(self._entries, 1):
            is_new = entry.seed == self._new_seed
            line = top_ten.row(place, entry) + _NEW * is_new
            screen.write(box.x, box.y + place, line, BUTTON if is_new else WINDOW)
        screen.button(GAME_AREA, keys.ENTER)
        buttons = [
            (keys.LEFT, "◄ Last list"),
            (keys.ENTER, "Enter OK"),
            (keys.RIGHT, "Next list ►"),
        ]
        paint_buttons(screen, box._replace(y=box.y + box.height - 1), buttons)


def paint_name_question(screen: Screen, score: int, name: str) -> None:
    """Over the grid, so that the sheet of hands can still be read."""
    frame = Box(6, 7, NAME_LIMIT + 20, 9)
    screen.frame(frame, WINDOW)
    screen.centre(frame, " TOP TEN ", HEADING)
    screen.buttons.clear()
    box = Box(frame.x + 3, frame.y + 2, frame.width - 6)
    screen.centre(box, f"{score} points makes the top ten!", HEADING)
    x = screen.write(box.x + 1, box.y + 2, "Your name: ", WINDOW)
    screen.fill(Box(x, box.y + 2, NAME_LIMIT + 1), BUTTON)
    screen.prompt(x, box.y + 2, name, BUTTON)
    buttons = [(keys.ENTER, "Enter OK"), (keys.ESCAPE, "Esc Leave it out")]
    paint_buttons(screen, box._replace(y=box.y + 4), buttons)


def show_daily(sitting: ScreenSitting, result: DailyResult, earlier: bool) -> None:
    which = "Your first" if earlier else "This"
    lines = [
        f"{which} try counts: {counted(result.streak, 'day')} in a row.",
        "Paste this line to a friend. It is printed again when you quit.",
        "",
        result.line,
    ]
    choices = [Choice(keys.ENTER, "Enter OK", nothing)]
    sitting.overlays.append(Dialog(sitting, "DAILY DEAL", lines, choices, nothing))


class Scores:
    def __init__(self, sitting: ScreenSitting, keeper: Keeper[PokerMatch]) -> None:
        self._sitting, self._keeper = sitting, keeper
        self.records = Records(keeper, sitting.disk, sitting.status.warn)
        self.line_to_paste = ""

    def show(self) -> None:
        self._sitting.overlays.append(TopTenWindow(self._sitting, self.records))

    def show_daily(self) -> None:
        match = self._keeper.match
        if match.state.daily and (result := self.records.daily_result()):
            self.line_to_paste = result.line
            show_daily(self._sitting, result, earlier=bool(match.why_unranked))

    def paint_name_question(self, screen: Screen) -> None:
        match = self._keeper.match
        paint_name_question(screen, match.position.score, match.state.name)

    def write_name(self, key: Key) -> None:
        sitting, state = self._sitting, self._keeper.match.state
        if key == keys.ENTER:
            aborted = partial(
                sitting.status.tell, "Not saved. Enter tries again; Esc leaves it out."
            )
            write_to_disk(sitting, top_ten.NAME, self._enter, aborted)
        elif key == keys.ESCAPE:
            confirm(sitting, "TOP TEN", ["Leave this score out of the top ten?"], self._leave_out)
        else:
            state.name = edited(state.name, key, top_ten.NAME_LIMIT)

    def _enter(self) -> None:
        self.records.enter_name()
        self._sitting.overlays.append(
            TopTenWindow(self._sitting, self.records, self._keeper.match.seed)
        )

    def _leave_out(self) -> None:
        state = self._keeper.match.state
        state.naming, state.left_out = False, True
