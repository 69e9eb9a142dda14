"""A player with cards on a phone: what they can ask for, and what they hear."""

from collections.abc import Callable

from thsdos.front.guests.lobby import Offer, PageView, Picture
from thsdos.front.guests.register import Guest
from thsdos.front.session.actions import Action, meaning
from thsdos.games.robin import reports, wording
from thsdos.games.robin.actions.common import on_or_off, switched
from thsdos.games.robin.actions.sharing import if_a_claim_waits
from thsdos.games.robin.bingo.cards import listed
from thsdos.games.robin.bingo.moves import PhoneClaim
from thsdos.games.robin.guests import phone_screen
from thsdos.games.robin.guests.room_news import RoomNews
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal

WAITING = "Your claim is waiting for the host."
CAME_LATE = "This game had begun, so you play from the next one."


class Phone(PageView):
    def __init__(
        self, news: RoomNews, guest: Guest, changed: Callable[[], None], cried: dict[Guest, object]
    ) -> None:
        """`cried` has the calls on which each guest last claimed."""
        super().__init__()
        self._news, self.guest, self._changed, self._cried = news, guest, changed, cried
        self._heard, self._calls = news.told, len(news.match.position.called)
        self._screen = phone_screen.PhoneScreen(guest.name, guest.cards)
        self._standing_told = self._notice_shown = ""
        self.unsaid += wording.rehearsal(news.match)
        self.unsaid += [wording.game_in_play(news.match), *self.needs("")]
        if self._calls:
            self.unsaid.append(wording.latest_call(news.match))

    @property
    def moment(self) -> object:
        """A call does not change it, so a tap that crosses one still counts."""
        now = self._news.match.position
        return now.seed, now.begun, now.kind, now.stage.pattern

    @property
    def marks(self) -> set[int]:
        now, guest = self._news.match.position, self.guest
        own = guest.marks if guest.marked_in == now.seed else ()
        return set(now.called) if guest.marks_itself else set(own).intersection(now.called)

    def picture(self, upright: bool) -> Picture:
        self._catch_up()
        match, guest = self._news.match, self.guest
        screen = self._screen.painted(match, self.marks, upright)
        offers = [
            Offer(one.name, label, stands_out=one is ACTIONS[0])
            for one in ACTIONS
            if (label := one.label_for(self))
        ]
        how = "Watch the cards" if guest.marks_itself else "Tap each number that is called"
        guidance = f"{how}. Press BINGO for {match.position.pattern.said}."
        return Picture(screen, screen.height, offers, "" if match.state.interval else guidance)

    def _catch_up(self) -> None:
        news, calls = self._news, len(self._news.match.position.called)
        sentences, self._heard = news.since(self._heard), news.told
        self.unsaid += sentences
        if self.guest.speaks:
            self.unspoken += sentences
        if calls != self._calls and self.notice == self._notice_shown:
            self.notice = ""
        if calls > self._calls and not self._came_late:
            self.unsaid += reports.news_of_cards(news.match, self.guest.cards)
        self._calls = calls
        if (standing := self._standing) != self._standing_told:
            if standing or self.notice == self._standing_told:
                self.tell(standing)
            self._standing_told = standing
        self.notice = self._notice_shown = self.notice or standing

    @property
    def _came_late(self) -> bool:
        return self.guest.cards[0] in self._news.host.match.late_cards

    @property
    def _standing(self) -> str:
        """Of their own claims, which they may know before the room does."""
        match, guest = self._news.host.match, self.guest
        if self._came_late:
            return CAME_LATE
        now = match.position
        own = list(filter(None, map(now.on_record, guest.cards)))
        if any(win.waiting for win in own) or any(one.name == guest.name for one in now.doubtful):
            return WAITING
        return " ".join(wording.standing(now.kind, win) for win in own)

    def press(self, key: Key, text: str = "") -> None:
        if key.startswith(phone_screen.MARK):
            self.mark(key.removeprefix(phone_screen.MARK))
        for action in ACTIONS:
            if key == action.name or key.upper() in action.keys:
                action.run(self, "")

    def obey(self, line: str) -> None:
        action, rest = meaning(line or "needs", ACTIONS)
        self.unsaid += action.run(self, rest) or ()

    def _keep(self, marks: set[int]) -> None:
        self.guest.marks, self.guest.marked_in = (
            tuple(sorted(marks)),
            self._news.match.position.seed,
        )
        self._changed()

    def mark(self, text: str) -> None:
        now = self._news.match.position
        numbers = {str(ball): ball for card in self.guest.cards for ball in now.kind.card(card)}
        if not (number := numbers.get(text)):
            raise Refusal(f"That number is not on your {now.kind.noun}s.")
        if number not in now.called:
            raise Refusal(f"{number} has not been called.")
        if not self.guest.marks_itself:
            self._keep(self.marks ^ {number})
        self.unsaid.append(f"{number} is {'marked' if number in self.marks else 'not marked'}.")

    def switch_marking(self, word: str) -> None:
        self._keep(self.marks)
        self.guest.marks_itself = switched(word, self.guest.marks_itself)
        self.unsaid.append(f"Marking for you is {on_or_off(self.guest.marks_itself)}.")

    def switch_speech(self, word: str) -> None:
        self.guest.speaks = switched(word, self.guest.speaks)
        self._changed()
        self.unsaid.append(words := f"Spoken calls are {on_or_off(self.guest.speaks)}.")
        if self.guest.speaks:
            self.unspoken.append(words)

    def needs(self, _: str) -> list[str]:
        if self._came_late:
            return [CAME_LATE]
        return [reports.card_needs(self._news.match, card) for card in self.guest.cards]

    def read_out(self, number: str) -> list[str]:
        cards = [card for card in self.guest.cards if str(card) == number] or self.guest.cards
        return [line for card in cards for line in reports.card_in_full(self._news.match, card)]

    def calls(self, _: str) -> list[str]:
        return [wording.calls_so_far(self._news.match)]

    def cry(self, _: str) -> None:
        """It counts from the call on which it arrived, whatever the guest has claimed before."""
        host, guest, now = self._news.host, self.guest, self._news.host.match.position
        if not (called := now.called[: self._news.calls_made_by(self.asked_at)]):
            raise Refusal("No number has been called yet.")
        if (standing := self._standing) == CAME_LATE:
            raise Refusal(standing)
        claim = PhoneClaim(len(called), listed(guest.cards), guest.name)
        if wins := now.wins_of(claim):
            known = (now.on_record(win.card) for win in wins)
            if all(win and win.checked <= claim.call for win in known):
                raise Refusal(standing)
        elif self._cried.get(guest) == (self.moment, called):
            raise Refusal(standing or "That was checked already. Wait for the next call.")
        self._cried[guest] = self.moment, called
        host.play(claim)
        paused = "Calling is paused. " if host.timer.is_set else ""
        host.timer.cancel()
        host.speaker.beep()
        host.view.tell([paused + if_a_claim_waits(host)])


ACTIONS: list[Action[Phone]] = [
    Action(
        "bingo",
        Phone.cry,
        keys=("B",),
        label="BINGO!",
        words=("bingo!", "house", "line"),
        usage="bingo claims the prize.",
    ),
    Action(
        "mark",
        Phone.mark,
        bare=str.isdecimal,
        usage="A number marks it, or takes its mark away.",
    ),
    Action(
        "auto",
        Phone.switch_marking,
        keys=("M",),
        label=lambda phone: f"Mark for me: {on_or_off(phone.guest.marks_itself)}",
        usage="auto on, or off, marks the cards for you.",
    ),
    Action(
        "speech",
        Phone.switch_speech,
        keys=("S",),
        label=lambda phone: f"Speak: {on_or_off(phone.guest.speaks)}",
        usage="speech on, or off, has the calls spoken.",
    ),
    Action(
        "cards",
        Phone.read_out,
        words=("card", "tickets", "ticket", "board"),
        usage="cards reads them out, and card 999 only that one.",
    ),
    Action("needs", Phone.needs, usage="needs says what each still needs."),
    Action("called", Phone.calls, usage="called lists the calls in order."),
    Action(
        "help",
        lambda phone, _: [one.usage_for(phone) for one in ACTIONS],
        words=("?",),
        usage="help says this again.",
    ),
]
