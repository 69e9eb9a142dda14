"""The top tens, the question that puts a name in one, and the result of a daily deal."""

from thsdos.front.screen.answers import edited
from thsdos.front.screen.dialogs import Choice, Dialog
from thsdos.front.screen.sitting import AnyScreenSitting, Overlay
from thsdos.front.screen.view import ScreenView
from thsdos.front.screen.windows import BUTTON, HEADING, WINDOW, paint_buttons, paint_window
from thsdos.front.view import nothing
from thsdos.games.poker import top_ten
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.records import LISTS, Records
from thsdos.games.poker.top_ten import NAME_LIMIT, PLACES
from thsdos.games.poker.views.layout import layout
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import Box, Screen
from thsdos.pc.text import counted

_NEW = " ◄ new"


class TopTenWindow(Overlay):
    def __init__(
        self, sitting: AnyScreenSitting, records: Records, new_seed: int | None = None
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
            line = top_ten.row(place, entry) + (_NEW if is_new else "")
            screen.write(box.x, box.y + place, line, BUTTON if is_new else WINDOW)
        screen.button(screen.area, keys.ENTER)
        buttons = [
            (keys.LEFT, "◄ Last list"),
            (keys.ENTER, "Enter OK"),
            (keys.RIGHT, "Next list ►"),
        ]
        paint_buttons(screen, box, buttons)


class Scores:
    def __init__(self, view: ScreenView[PokerMatch]) -> None:
        self._view, self._sitting, self.records = view, view.sitting, Records(view.sitting)
        self.line_to_paste = ""

    def show(self, new_seed: int | None = None) -> None:
        self._sitting.overlays.append(TopTenWindow(self._sitting, self.records, new_seed))
        self.show_daily()

    def show_daily(self) -> None:
        if not (result := self.records.daily_result()):
            return
        self.line_to_paste = result.line
        which = "Your first" if self._view.match.why_unranked else "This"
        lines = [
            f"{which} try counts: {counted(result.streak, 'day')} in a row.",
            "Paste this line to a friend. It is printed again when you quit.",
            "",
            result.line,
        ]
        choices = [Choice(keys.ENTER, "Enter OK", nothing)]
        self._sitting.overlays.append(Dialog(self._sitting, "DAILY DEAL", lines, choices, nothing))

    def paint_name_question(self, screen: Screen) -> None:
        match = self._view.match
        side = layout(screen.area).side
        over_the_grid = side._replace(x=0, width=side.x - 2)  # so that the hands can still be read
        box = paint_window(screen, "TOP TEN", NAME_LIMIT + 14, 5, over_the_grid)
        screen.centre(box, f"{match.position.score} points makes the top ten!", HEADING)
        x = screen.write(box.x + 1, box.y + 2, "Your name: ", WINDOW)
        screen.fill(Box(x, box.y + 2, NAME_LIMIT + 1), BUTTON)
        screen.prompt(x, box.y + 2, match.state.name, BUTTON)
        paint_buttons(screen, box, [(keys.ENTER, "Enter OK"), (keys.ESCAPE, "Esc Leave it out")])

    def write_name(self, key: Key) -> None:
        match = self._view.match
        if key == keys.ENTER:
            self._view.act("name", match.state.name, lambda _: self.show(match.seed))
        elif key == keys.ESCAPE:
            self._view.act("leave out")
        else:
            match.state.name = edited(match.state.name, key, NAME_LIMIT)
