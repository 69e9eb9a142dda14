"""How ROBIN receives its guests."""

from thsdos.front.guests.lobby import Lobby
from thsdos.front.guests.page import PageView
from thsdos.front.guests.register import Guest, Register
from thsdos.games.robin import wording
from thsdos.games.robin.actions.common import RobinSession
from thsdos.games.robin.bingo.cards import MOST_HELD, listed
from thsdos.games.robin.guests.board import RoomBoard
from thsdos.games.robin.guests.dealing import deal
from thsdos.games.robin.guests.phone_actions import PhoneSession, has_a_claim_waiting
from thsdos.games.robin.guests.room_news import RoomNews
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.views.page import Page
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted


class Hall(Lobby):
    most_guests = 250
    is_a_hall = True

    def __init__(self, host: RobinSession, register: Register) -> None:
        super().__init__(host, register)
        self._news = RoomNews(host, register)
        register.guests = [
            one
            for one in register.guests
            if one.cards and all(card in self.match.position.kind.cards for card in one.cards)
        ]

    def greeting(self) -> list[str]:
        match = self._news.match
        title = [match.state.title] if match.state.title else []
        how = f"Give your name, and say how many {match.position.kind.noun}s you want."
        return [*title, *wording.rehearsal(match), wording.playing_for(match.position), how]

    def choices(self) -> dict[int, str]:
        noun = self._news.match.position.kind.noun
        return {many: counted(many, noun) for many in range(1, MOST_HELD + 1)}

    def admit(self, guest: Guest, choice: int) -> None:
        try:
            deal(self.host, self.register, guest, choice)
        except Refusal:
            self.host.emit(f"{guest.name} cannot join: too few cards are out of play.")
            raise

    def view_for(self, guest: Guest) -> PageView:
        return Page(PhoneSession(self._news, guest, self._note_a_change))

    def _note_a_change(self) -> None:
        self.has_unsaved_changes = True

    def board(self) -> PageView:
        if not (state := self._news.host.match.state).private:
            state.private = True
            self.host.emit("The room has its own board now, so this screen is private.")
        return RoomBoard(self._news, lambda: self.link)

    def check_name(self, guest: Guest, name: str) -> None:
        if has_a_claim_waiting(self.match, guest):
            raise Refusal("Wait until the host has checked your claim.")

    def place_of(self, guest: Guest) -> str:
        noun = self._news.match.position.kind.noun
        late = ", from the next game" if guest.cards[0] in self.match.late_cards else ""
        return f"{noun}{'s' if guest.cards[1:] else ''} {listed(guest.cards)}{late}"

    @property
    def has_latecomers(self) -> bool:
        late = self.match.late_cards
        return any(guest.cards[0] in late for guest in self.register.guests)

    def settle(self, match: RobinMatch) -> None:
        guests = self.register.guests
        match.state.phone_cards = listed(card for guest in guests for card in guest.cards)

    def opened(self) -> None:
        self._news.host.match.forget_guests()

    closed = opened

    def announce(self, words: str) -> None:
        self._news.tell(words)
