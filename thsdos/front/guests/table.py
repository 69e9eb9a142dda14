"""Guests at a game with seats."""

from dataclasses import replace
from threading import Lock
from typing import Any

from thsdos.engine.seats import require_different_names, same_person, with_remote
from thsdos.front.guests.lobby import Lobby
from thsdos.front.guests.page import PageView
from thsdos.front.guests.register import Guest, Register
from thsdos.front.guests.seated import Seated
from thsdos.front.guests.session import GuestSession
from thsdos.front.session.actions import Action, By
from thsdos.front.session.events import ForHost
from thsdos.front.session.session import WATCHER, AnySession
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import listed, shortened


class TableLobby(Lobby):
    most_guests = 20

    def __init__(self, host: AnySession, register: Register) -> None:
        super().__init__(host, register)
        self._thinking = Lock()  # however many ask for a review, the host shares with only one

    def _free_seats(self) -> list[int]:
        taken = {guest.seat for guest in self.register.guests}
        return [n for n, seat in enumerate(self.match.seats) if seat.remote and n not in taken]

    def greeting(self) -> list[str]:
        free = self._free_seats()
        playing = [name for n, name in enumerate(self.match.names) if n not in free]
        at_the_table = [f"At the table: {listed(playing, 'and')}."] if playing else []
        how = (
            "Give your name, and play or watch." if free else "No seat is free, but you can watch."
        )
        return [*at_the_table, how]

    def choices(self) -> dict[int, str]:
        free, names = self._free_seats(), self.match.names
        seats = {n: f"Play as {shortened(names[n], 12)}" if free[1:] else "Play" for n in free}
        return seats | {WATCHER: "Watch"}

    def admit(self, guest: Guest, choice: int) -> None:
        if choice == WATCHER:
            return
        self.check_name(replace(guest, seat=(seat := choice)), guest.name)
        earlier = self.match.seats[seat].name
        is_someone_new = earlier and same_person(earlier) != same_person(guest.name)
        if is_someone_new and (match := self.match.handed_over()):
            if match is not self.match:
                self.host.end_trial()
                self.host.begin(match)
            words = f"{guest.name} follows {earlier}, so the count of games starts again."
            self.host.warn(words)
            for other in self.register.guests:
                self.tell_guest(other, words)
        guest.seat = seat

    def _sit_down(self, guest: Guest) -> ForHost:
        self.admit(guest, self._free_seats()[0])
        self.has_unsaved_changes = True
        self.settle(self.match)
        return ForHost(f"{guest.name} has sat down: {self.place_of(guest)}.")

    def view_for(self, guest: Guest) -> PageView:
        session = GuestSession(self.host, guest)
        session.table["sit"] = Action(
            "sit",
            lambda *_: self._sit_down(guest),
            usage="sit takes the free seat.",
            applies=lambda _: guest.seat is None and self._free_seats(),
            by=By.ANYONE,
        )
        view: Seated[Any] = self.host.game.part("views.page", "Page")(session, self._thinking)
        return view

    def check_name(self, guest: Guest, name: str) -> None:
        others = (one for seat, one in enumerate(self.match.names) if seat != guest.seat)
        if guest.seat is not None and same_person(name) in map(same_person, others):
            raise Refusal("Another player has that name.")

    def place_of(self, guest: Guest) -> str:
        return "watching" if guest.seat is None else f"seat {guest.seat + 1}"

    def opened(self) -> None:
        """Unless the host has said which seats are for guests, all are but the first person's."""
        match = self.match
        if not any(seat.remote for seat in match.seats):
            people = [n for n, seat in enumerate(match.seats) if not seat.level]
            match.seats = with_remote(match.seats, people[1:])

    def closed(self) -> None:
        self.match.seats = with_remote(self.match.seats, ())

    def settle(self, match: Any) -> None:
        """A result keeps the names that it has in the history."""
        for guest in self.register.guests:
            if guest.seat is None:
                continue
            seats = list(match.seats)
            try:
                if guest.seat >= len(seats) or not seats[guest.seat].remote:
                    raise Refusal("The seat has gone.")
                seats[guest.seat] = replace(seats[guest.seat], name=guest.name)
                require_different_names(seats)
            except Refusal:
                guest.seat = None
                self.tell_guest(guest, "The host has changed the players. You are watching.")
            else:
                match.seats = match.seats if match.result else tuple(seats)
