"""The top tens, and the question that puts a name in one."""

from thsdos.front.screen.answers import edited
from thsdos.front.screen.drawing.frames import BUTTON, HEADING, WINDOW, paint_buttons, paint_window
from thsdos.front.screen.session import AnyScreenSession, Window
from thsdos.front.screen.view import ScreenView
from thsdos.front.screen.windows.daily_game import show_result
from thsdos.games.poker import top_ten
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.records import LISTS, Records
from thsdos.games.poker.rules import Settings
from thsdos.games.poker.top_ten import NAME_LIMIT, PLACES
from thsdos.games.poker.views.layout import layout
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import Box, Screen

_NEW = " ◄ new"


class TopTenWindow(Window):
    def __init__(
        self, session: AnyScreenSession, records: Records, new_seed: int | None = None
    ) -> None:
        self._session, self._records, self._new_seed = session, records, new_seed
        self._rules, self._everywhere = records.own_list, False
        self._entries = records.top_ten(self._rules)

    def press(self, key: Key) -> None:
        if key in (keys.LEFT, keys.RIGHT):
            step = 1 if key == keys.RIGHT else -1
            self._rules = LISTS[(LISTS.index(self._rules) + step) % len(LISTS)]
        elif key.upper() == "A":
            self._everywhere = not self._everywhere
        elif keys.is_typed(key):
            self._session.windows.pop()
            return
        self._entries = self._records.top_ten(self._rules, self._everywhere)

    def paint(self, screen: Screen) -> None:
        title = f"TOP TEN: {self._rules.name}"
        box = paint_window(screen, title, len(top_ten.HEADING + _NEW), PLACES + 6)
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
        screen.centre(
            box.row(PLACES + 2),
            f"Scores {self._records.source(self._rules, self._everywhere)}",
            HEADING,
        )
        if self._rules == Settings():
            other = "A This folder alone" if self._everywhere else "A All folders"
            paint_buttons(screen, box.row(PLACES + 3), [("a", other)])


class Scores:
    def __init__(self, view: ScreenView[PokerMatch]) -> None:
        self._view, self._session, self.records = view, view.session, Records(view.session)

    def show(self, new_seed: int | None = None) -> None:
        self._session.windows.append(TopTenWindow(self._session, self.records, new_seed))
        show_result(self._session)

    def paint_name_question(self, screen: Screen) -> None:
        match = self._view.match
        side = layout(screen.area).side
        over_the_grid = side._replace(x=0, width=side.x - 2)  # so that the hands can still be read
        box = paint_window(screen, "TOP TEN", NAME_LIMIT + 14, 5, over_the_grid)
        screen.centre(box, f"Your score of {match.position.score} is in the top ten!", HEADING)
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
