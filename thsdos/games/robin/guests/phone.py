"""The page of a player with cards on a phone."""

from thsdos.front.guests.lobby import Offer, PageView, Picture
from thsdos.front.lines.conversation import Overheard
from thsdos.front.session.reading import read_key
from thsdos.front.session.requests import Input, Request
from thsdos.front.startup.options import ViewName
from thsdos.games.robin import reports, wording
from thsdos.games.robin.guests import phone_screen
from thsdos.games.robin.guests.phone_actions import PhoneSession
from thsdos.games.robin.views.lines import Lines


class Phone(PageView):
    session: PhoneSession

    def __init__(self, session: PhoneSession) -> None:
        super().__init__()
        self.session, self._news, self.guest = session, session.news, session.guest
        session.view, match = Lines(session, Overheard(self.say, self.tell)), session.news.match
        self._heard, self._calls = self._news.told, len(match.position.called)
        self._screen = phone_screen.PhoneScreen(self.guest.name, self.guest.cards)
        self._standing_told = self._notice_shown = ""
        self._spoke = self.guest.speaks
        self.unsaid += [*wording.rehearsal(match), wording.game_in_play(match), *session.needs("")]
        if self._calls:
            self.unsaid.append(wording.latest_call(match))

    @property
    def moment(self) -> object:
        return self.session.moment

    def press(self, given: Input, text: str = "") -> None:
        if (
            request := read_key(given, self.session, ViewName.MODERN)
            if isinstance(given, str)
            else given
        ):
            self.session.do(request)

    def picture(self, upright: bool) -> Picture:
        self._catch_up()
        match, guest = self._news.match, self.guest
        screen = self._screen.painted(match, self.session.marks, upright)
        offers = [
            Offer(Request(one.name), label, stands_out=one.name == "bingo")
            for one in self.session.table.values()
            if (label := one.label_for(self.session))
        ]
        how = "Watch the cards" if guest.marks_itself else "Tap each number that is called"
        guidance = f"{how}. Press BINGO for {match.position.pattern.said}."
        return Picture(screen, screen.height, offers, "" if match.state.interval else guidance)

    def _catch_up(self) -> None:
        news, calls = self._news, len(self._news.match.position.called)
        sentences, self._heard = news.since(self._heard), news.told
        self.unsaid += sentences
        if self.guest.speaks:
            self.unspoken += sentences if self._spoke else ["Spoken calls are on."]
        self._spoke = self.guest.speaks
        if calls != self._calls and self.notice == self._notice_shown:
            self.notice = ""
        if calls > self._calls and not self.session.came_late:
            self.unsaid += reports.news_of_cards(news.match, self.guest.cards)
        self._calls = calls
        if (standing := self.session.standing) != self._standing_told:
            if standing or self.notice == self._standing_told:
                self.tell(standing)
            self._standing_told = standing
        self.notice = self._notice_shown = self.notice or standing
