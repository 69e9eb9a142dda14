"""The form on which a modern game begins: who is playing, and for how many games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from thsdos.engine import preferences
from thsdos.engine.seats import NAME_LIMIT, Level, Seat, names_of
from thsdos.front.screen.drawing.frames import paint_buttons
from thsdos.front.screen.drawing.layout import fitting
from thsdos.front.screen.view import AnyScreenView
from thsdos.front.screen.windows.form import Form, Row
from thsdos.front.session.events import Sentence
from thsdos.front.session.shared_actions import OTHER_VIEW
from thsdos.front.startup import quick_start
from thsdos.front.startup.seating import PLAYERS, REMOTE, Aid, LineUp, Places
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import Screen
from thsdos.pc.text import clean, shortened


@dataclass
class _Remembered:
    games: int  # 0 for no limit
    players: int = 2
    seats: tuple[Seat, ...] = ()  # those past `players` are kept for another time
    aid: tuple[int, ...] = ()


_QUICK_START = f"{keys.name_of(keys.F2)}: me against the computer"


def set_up(view: AnyScreenView, places: Places) -> None:
    view.session.windows.append(_SetUp(view, places))


class _SetUp(Form):
    accept, rows_above = "Enter Start", 2

    def __init__(self, view: AnyScreenView, places: Places) -> None:
        self._view, self._places, self._preference = view, places, f"{view.match.game}-players"
        last = preferences.recall(self._preference, _Remembered(places.games[0]))
        if (
            view.session.game.seated_by_flags
            or set(view.match.seats) != {Seat()}
            or view.match.moves
        ):
            seats, games, aid = places.line_up(view.match)
            last = _Remembered(
                games, len(seats), (*seats, *last.seats[len(seats) :]), tuple(aid or ())
            )
        values = {
            "games": last.games if last.games in places.games else places.games[0],
            "players": last.players if last.players in places.players else 2,
            "aid": last.aid,
        }
        super().__init__(view.session, view.session.game.title, values)
        self._fields = [f"Player {number}" for number in range(1, max(places.players) + 1)]
        self.at = 1 if len(places.players) > 1 else 0  # the first name
        for field, seat in zip(
            self._fields, (*last.seats, *[Seat()] * len(self._fields)), strict=False
        ):
            self.values[field] = Seat(
                "",
                seat.level if seat.level in places.levels else None,
                seat.remote and not seat.level,
            )
            self.names[field] = shortened(clean(seat.name), NAME_LIMIT)
        self._drop_any_aid_with_no_seat()

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return tuple(
            replace(self.values[field], name=self.names[field].strip()) for field in self._fields
        )

    @property
    def rows(self) -> list[Row]:
        places = self._places
        kinds = {Seat(): "A person"}
        kinds |= {Seat(level=level): f"Computer: {level}" for level in places.levels}
        kinds[Seat(remote=True)] = REMOTE.capitalize()
        names = names_of(self._seats[: self.values["players"]])
        rows = [Row(one, one, kinds, name) for one, name in zip(self._fields, names, strict=False)]
        if len(places.players) > 1:
            rows.insert(0, Row("players", "Players", {many: str(many) for many in places.players}))
        rows.append(Row("games", "Games", {n: str(n or "No limit") for n in places.games}))
        return [*rows, Row("aid", places.aids.label, self._aids)]

    @property
    def _aids(self) -> dict[tuple[int, ...], str]:
        """For any person who has a rival."""
        seats, aids = self._seats[: self.values["players"]], self._places.aids
        return {(): "For nobody"} | {
            (number, amount): f"{shortened(name, 16)}: {aids.words(amount)}"
            for number, (seat, name) in enumerate(zip(seats, names_of(seats), strict=True))
            for amount in aids.offered
            if len(seats) > 1 and not seat.level
        }

    def _drop_any_aid_with_no_seat(self) -> None:
        if self.values["aid"] not in self._aids:
            self.values["aid"] = ()

    def paint(self, screen: Screen) -> None:
        box = self.paint_rows(screen)
        words = fitting(box.width, f"{_QUICK_START}, one game", _QUICK_START)
        paint_buttons(screen, box.row(0), [(keys.F2, words)])

    @property
    def remarks(self) -> Sequence[str]:
        return ["Type a name. Up and Down pick a line; Left and Right change it."]

    def press(self, key: Key) -> None:
        if key in OTHER_VIEW.keys:
            self.close()
            self._view.act(OTHER_VIEW.name)
        elif key == keys.F2 or keys.STANDS_FOR.get(key) == keys.F2 and not self._is_typing_a_name:
            self._against_the_computer()
        else:
            super().press(key)
            self._drop_any_aid_with_no_seat()

    @property
    def _is_typing_a_name(self) -> bool:
        return (field := self.rows[self.at].field) in self.touched and bool(self.names.get(field))

    def _against_the_computer(self) -> None:
        session, game = self._view.session, self._view.match.game
        me, rival = quick_start.remembered(game) or (Seat(), Seat(level=Level.NORMAL))
        seats = self._seats[: self.values["players"]]
        first = next((seat for seat in seats if not (seat.level or seat.remote)), Seat())
        me = first if first.name and (self.touched or not me.name) else me
        rival = Seat(level=next((seat.level for seat in seats if seat.level), rival.level))
        # F3 was only the way here, so it is no choice of a view.
        preferences.remember(session.game.view_preference, session.opened_modern)
        self._view.act(PLAYERS, LineUp([me, rival], games=1), self._started)

    def _started(self, lines: Sequence[Sentence]) -> None:
        self.close()
        self._view.tell(lines)

    def finish(self) -> None:
        answers = _Remembered(
            self.values["games"], self.values["players"], self._seats, self.values["aid"]
        )

        def started(lines: Sequence[Sentence]) -> None:
            preferences.remember(self._preference, answers)
            self._started(lines)

        aid = Aid(*answers.aid) if answers.aid else None
        self._view.act(
            PLAYERS, LineUp(answers.seats[: answers.players], answers.games, aid), started
        )
