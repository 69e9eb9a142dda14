"""Brings up the windows of the top tens and the daily deal, and takes a name."""

from functools import partial

from thsdos.engine.table import Table
from thsdos.front.screen.dialogs import confirm, write_to_disk
from thsdos.front.screen.entry import edited
from thsdos.front.screen.services import Dos
from thsdos.games.poker import top_ten
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.records import Records
from thsdos.games.poker.top_ten_view import TopTenWindow, paint_name_question, show_daily
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import Screen


class Scores:
    def __init__(self, dos: Dos, table: Table[PokerMatch]) -> None:
        self._dos, self._table = dos, table
        self.records = Records(table, dos.disk, dos.status.warn)
        self.line_to_paste = ""

    def show(self) -> None:
        self._dos.overlays.append(TopTenWindow(self._dos, self.records))

    def show_daily(self) -> None:
        match = self._table.match
        if match.notes.daily and (result := self.records.daily_result()):
            self.line_to_paste = result.line
            show_daily(self._dos, result, earlier=bool(match.why_unranked))

    def paint_name_question(self, screen: Screen) -> None:
        match = self._table.match
        paint_name_question(screen, match.position.score, match.notes.name)

    def write_name(self, key: Key) -> None:
        dos, notes = self._dos, self._table.match.notes
        if key == keys.ENTER:
            aborted = partial(dos.status.tell, "Not saved. Enter tries again; Esc leaves it out.")
            write_to_disk(dos, top_ten.NAME, self._enter, aborted)
        elif key == keys.ESCAPE:
            confirm(dos, "TOP TEN", ["Leave this score out of the top ten?"], self._leave_out)
        else:
            notes.name = edited(notes.name, key, top_ten.NAME_LIMIT)

    def _enter(self) -> None:
        self.records.enter_name()
        self._dos.overlays.append(TopTenWindow(self._dos, self.records, self._table.match.seed))

    def _leave_out(self) -> None:
        notes = self._table.match.notes
        notes.naming, notes.left_out = False, True
