"""The form on which a modern game begins: who is playing, and for how many games."""

from collections.abc import Sequence
from dataclasses import dataclass

from thsdos.engine import preferences
from thsdos.engine.seats import NAME_LIMIT, Level, Seat, names_of
from thsdos.front.screen.form import Form, Row
from thsdos.front.screen.view import AnyScreenView
from thsdos.front.seating import PLAYERS, LineUp, Places
from thsdos.front.shared_actions import OTHER_VIEW
from thsdos.pc.keys import Key
from thsdos.pc.text import clean, shortened


@dataclass
class _Remembered:
    games: int  # 0 for no limit
    players: int = 2
    seats: tuple[Seat, ...] = ()  # those past `players` are kept for another time


def set_up(view: AnyScreenView, places: Places) -> None:
    view.sitting.overlays.append(_SetUp(view, places))


class _SetUp(Form):
    accept = "Enter Start"

    def __init__(self, view: AnyScreenView, places: Places) -> None:
        self._view, self._places, self._preference = view, places, f"{view.match.game}-players"
        last = preferences.recall(self._preference, _Remembered(places.games[0]))
        values = {
            "games": last.games if last.games in places.games else places.games[0],
            "players": last.players if last.players in places.players else 2,
        }
        super().__init__(view.sitting, view.sitting.game.title, values)
        self._fields = [f"Player {number}" for number in range(1, max(places.players) + 1)]
        self.at = 1 if len(places.players) > 1 else 0  # the first name
        for field, seat in zip(
            self._fields, (*last.seats, *[Seat()] * len(self._fields)), strict=False
        ):
            self.values[field] = seat.level if seat.level in places.levels else None
            self.names[field] = shortened(clean(seat.name), NAME_LIMIT)

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return tuple(Seat(self.names[field].strip(), self.values[field]) for field in self._fields)

    @property
    def rows(self) -> list[Row]:
        places = self._places
        kinds: dict[Level | None, str] = {None: "A person"}
        kinds |= {level: f"Computer: {level}" for level in places.levels}
        names = names_of(self._seats[: self.values["players"]])
        rows = [Row(one, one, kinds, name) for one, name in zip(self._fields, names, strict=False)]
        if len(places.players) > 1:
            rows.insert(0, Row("players", "Players", {many: str(many) for many in places.players}))
        return [*rows, Row("games", "Games", {n: str(n or "No limit") for n in places.games})]

    @property
    def remarks(self) -> Sequence[str]:
        return ["Type a name. Up and Down pick a line; Left and Right change it."]

    def press(self, key: Key) -> None:
        if key in OTHER_VIEW.keys:
            self.close()
            self._view.act(OTHER_VIEW.name)
        else:
            super().press(key)

    def finish(self) -> None:
        answers = _Remembered(self.values["games"], self.values["players"], self._seats)

        def started(lines: Sequence[str]) -> None:
            preferences.remember(self._preference, answers)
            self.close()
            self._view.tell(lines)

        self._view.act(PLAYERS, LineUp(answers.seats[: answers.players], answers.games), started)
