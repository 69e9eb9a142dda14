"""What a player with cards on a phone can ask for."""

from collections.abc import Callable

from thsdos.front.guests.register import Guest
from thsdos.front.guests.session import GuestSession
from thsdos.front.guests.start import party_for
from thsdos.front.session.actions import Action, By
from thsdos.front.session.events import Event, ForHost, Narration
from thsdos.front.session.shared_actions import HELP
from thsdos.games.robin import reports, wording
from thsdos.games.robin.actions.common import on_or_off, switched
from thsdos.games.robin.bingo.cards import MOST_HELD, listed
from thsdos.games.robin.bingo.moves import PhoneClaim
from thsdos.games.robin.guests.dealing import deal
from thsdos.games.robin.guests.room_news import RoomNews
from thsdos.games.robin.match import RobinMatch
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted

WAITING = "Your claim is waiting for the host."
CAME_LATE = "This game had begun, so you play from the next one."


def has_a_claim_waiting(match: RobinMatch, guest: Guest) -> bool:
    now = match.position
    if not now.claims_waiting:
        return False
    own = filter(None, map(now.on_record, guest.cards))
    return any(win.waiting for win in own) or any(one.name == guest.name for one in now.doubtful)


class PhoneSession(GuestSession[RobinMatch]):
    def __init__(self, news: RoomNews, guest: Guest, changed: Callable[[], None]) -> None:
        self.table = {action.name: action.but(by=By.ANYONE) for action in _ACTIONS}
        super().__init__(news.host, guest)
        self.table |= self.tabled([HELP])
        self.news, self._changed = news, changed
        self._cried: object = None  # the calls on which they last claimed

    @property
    def moment(self) -> str:
        """A call does not change it, so a BINGO that crosses one still counts."""
        now = self.match.position
        return f"{self.match.token} {now.begun} {now.kind.balls} {now.stage.pattern}"

    @property
    def marks(self) -> set[int]:
        now, guest = self.news.match.position, self.guest
        own = guest.marks if guest.marked_in == now.seed else ()
        return set(now.called) if guest.marks_itself else set(own).intersection(now.called)

    @property
    def came_late(self) -> bool:
        return self.guest.cards[0] in self.match.late_cards

    @property
    def standing(self) -> str:
        """Of their own claims, which they may know before the room does."""
        if self.came_late:
            return CAME_LATE
        if has_a_claim_waiting(self.match, self.guest):
            return WAITING
        now = self.match.position
        own = map(now.on_record, self.guest.cards) if now.rulings.count else ()
        return " ".join(wording.standing(now.kind, win) for win in own if win)

    @property
    def why_not_deal(self) -> str:
        is_playing = self.match.position.called and not self.came_late
        return "You can change your cards between games." if is_playing else ""

    def change_cards(self, text: str) -> list[Event]:
        if text not in map(str, range(1, MOST_HELD + 1)):
            raise Refusal(f"Say how many you want, from 1 to {MOST_HELD}.")
        deal(self.host, self.news.register, self.guest, int(text))
        party_for(self.host).changed()
        cards = f"{counted(int(text), self.match.position.kind.noun)}: {listed(self.guest.cards)}."
        return [f"You have {cards}", ForHost(f"{self.guest.name} now has {cards}")]

    def _keep(self, marks: set[int]) -> None:
        self.guest.marks, self.guest.marked_in = (
            tuple(sorted(marks)),
            self.news.match.position.seed,
        )
        self._changed()

    def mark(self, text: str) -> Narration:
        now = self.news.match.position
        numbers = {str(ball): ball for card in self.guest.cards for ball in now.kind.card(card)}
        if not (number := numbers.get(text)):
            raise Refusal(f"That number is not on your {now.kind.noun}s.")
        if number not in now.called:
            raise Refusal(f"{number} has not been called.")
        if not self.guest.marks_itself:
            self._keep(self.marks ^ {number})
        return Narration([f"{number} is {'marked' if number in self.marks else 'not marked'}."])

    def switch_marking(self, word: str) -> str:
        self._keep(self.marks)
        self.guest.marks_itself = switched(word, self.guest.marks_itself)
        return f"Marking for you is {on_or_off(self.guest.marks_itself)}."

    def switch_speech(self, word: str) -> str:
        self.guest.speaks = switched(word, self.guest.speaks)
        self._changed()
        return f"Spoken calls are {on_or_off(self.guest.speaks)}."

    def needs(self) -> list[str]:
        if self.came_late:
            return [CAME_LATE]
        return [reports.card_needs(self.news.match, card) for card in self.guest.cards]

    def read_out(self, number: str) -> list[str]:
        cards = [card for card in self.guest.cards if str(card) == number] or self.guest.cards
        return [line for card in cards for line in reports.card_in_full(self.news.match, card)]

    def cry(self, _: str) -> list[ForHost]:
        """It counts from the call on which it arrived, whatever the guest has claimed before."""
        host, guest, now = self.host, self.guest, self.match.position
        if not (called := now.called[: self.news.calls_made_by(self.asked_at)]):
            raise Refusal("No number has been called yet.")
        if (standing := self.standing) == CAME_LATE:
            raise Refusal(standing)
        claim = PhoneClaim(len(called), listed(guest.cards), guest.name)
        if wins := now.wins_of(claim):
            known = (now.on_record(win.card) for win in wins)
            if all(win and win.checked <= claim.call for win in known):
                raise Refusal(standing)
        elif self._cried == (self.moment, called):
            raise Refusal(standing or "That was checked already. Wait for the next call.")
        self._cried = self.moment, called
        self.play(claim)
        paused = "Calling is paused." if host.timer.is_set else ""
        host.timer.cancel()
        host.speaker.beep()
        return [ForHost(paused), ForHost(wording.if_a_claim_waits(self.match.position))]


_ACTIONS: list[Action[PhoneSession]] = [
    Action(
        "bingo",
        PhoneSession.cry,
        words=("bingo!", "house", "line"),
        usage="bingo claims the prize.",
    ),
    Action(
        "mark",
        PhoneSession.mark,
        bare=str.isdecimal,
        usage="A number marks it, or takes its mark away.",
    ),
    Action(
        "auto",
        PhoneSession.switch_marking,
        usage="auto on, or off, marks the cards for you.",
    ),
    Action(
        "speech",
        PhoneSession.switch_speech,
        usage="speech on, or off, has the calls spoken.",
    ),
    Action(
        "cards",
        lambda phone, number: Narration(phone.read_out(number)),
        words=("card", "tickets", "ticket", "board"),
        usage="cards reads them out, and card 999 only that one.",
    ),
    Action(
        "needs",
        lambda phone, _: Narration(phone.needs()),
        on_empty_line=bool,
        usage="needs says what each still needs.",
    ),
    Action(
        "called",
        lambda phone, _: Narration([wording.calls_so_far(phone.match)]),
        usage="called lists the calls in order.",
    ),
    Action(
        "deal",
        PhoneSession.change_cards,
        usage="deal 3, between games, gives you three cards in place of yours.",
        unless=lambda phone: phone.why_not_deal,
    ),
]
