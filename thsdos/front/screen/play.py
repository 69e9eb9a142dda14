"""The host's game on a screen: how it opens, which view it is in, and what follows each key."""

from functools import partial

from thsdos.engine import preferences
from thsdos.engine.match import AnyMatch
from thsdos.front.guests.flags import Sharing
from thsdos.front.guests.start import start_sharing
from thsdos.front.screen import controls
from thsdos.front.screen.opponent import Opponent
from thsdos.front.screen.session import AnyScreenSession, Typing
from thsdos.front.screen.view import AnyScreenView
from thsdos.front.screen.windows.dialogs import ConsentQuestion
from thsdos.front.screen.windows.saved_games import offer_saves
from thsdos.front.session.requests import Input
from thsdos.front.session.session import HOST, Task
from thsdos.front.startup.options import ViewName
from thsdos.pc import keys
from thsdos.pc.refusal import Refusal

PASTE_IGNORED = "Pasted text was ignored: nothing is being asked that it could answer."


class Play:
    def __init__(self, session: AnyScreenSession) -> None:
        self._game, self._session = session.game, session
        self._views: dict[ViewName, AnyScreenView] = {}
        self._blank: AnyMatch | None = None  # behind a review that was opened from the shell
        self._started = False
        self._ended: AnyMatch | None = None  # the last daily game whose result was shown
        self.opponent = Opponent(session)
        self._consent = ConsentQuestion(session)

    @property
    def view(self) -> AnyScreenView:
        """The one that the match calls for."""
        session, match = self._session, self._session.match
        is_modern = match.state.modern or self._game.why_not_classic(match)
        name = ViewName.MODERN if is_modern else ViewName.CLASSIC
        if name not in self._views:
            self._views[name] = self._game.view(name)(session)
        session.view = self._views[name]
        return self._views[name]

    @property
    def wants_mouse(self) -> bool:
        wanted = self.view.wants_mouse or any(one.wants_mouse for one in self._session.windows)
        return wanted and self._game.allows_mouse

    @property
    def narrowest_modern(self) -> int:
        return int(self._game.view(ViewName.MODERN).narrowest)

    def go_modern(self) -> None:
        """Whatever window is in front."""
        if self._session.windows:
            self._session.match.state.modern = True
        else:
            self.press(keys.F3)

    def open(self, reviewed: AnyMatch | None = None) -> None:
        session = self._session
        session.opened_modern = preferences.recall(self._game.view_preference, False)
        session.match.state.modern = session.opened_modern
        if isinstance(self._game, Sharing) and self._game.wants_guests:
            session.match.state.modern = True
        self._obey_view_flag()
        if reviewed:
            from thsdos.front.review.actions import open_review

            reviewed.state.modern = session.options.view != ViewName.CLASSIC
            self._blank = session.match
            self.view.show(open_review(session, reviewed))
        elif session.match.is_daily:
            from thsdos.front.screen.windows.daily_game import sit_down

            self.take(partial(sit_down, session, self._start))
        else:
            self.take(partial(offer_saves, session, self._start))

    @property
    def guidance(self) -> str:
        if self._session.windows:
            return self._session.windows[-1].guidance
        view = self.view
        return view.is_for_a_move and self._session.why_not_move(HOST) or view.guidance

    def press(self, key: Input) -> None:
        self._take_input(partial(self._press, key))

    def paste(self, text: str) -> None:
        self._take_input(partial(self._paste, text))

    def take(self, step: Task) -> None:
        """Take a step, and then any keys that were waiting for it. Each is saved as it is made."""
        session, opponent = self._session, self.opponent
        while True:
            try:
                step()
            except Refusal as refusal:
                self.view.refused(refusal)
            if self._blank and not session.review:
                self._leave_the_review()
            if not self._started:
                return
            view = self.view
            session.follow_up()
            view.prepare()
            session.keeper.record()
            if (match := session.match).is_daily and match.result and match is not self._ended:
                from thsdos.front.screen.windows.daily_game import show_result

                self._ended = match
                show_result(session)
            self._consent.keep_up()
            opponent.attend(view)
            if opponent.busy or not (session.running and opponent.held):
                return
            step = partial(self._press, opponent.held.popleft())

    def _take_input(self, step: Task) -> None:
        self._session.keys_pressed += 1
        self._session.status.key_pressed()
        self.take(step)

    def _press(self, given: Input) -> None:
        match, view = self._session.match, self.view
        controls.press(view, given, self.opponent)
        if self.view is not view and self._session.match is match and not match.moves:
            self.view.offer_set_up()

    def _paste(self, text: str) -> None:
        if not self._session.windows:
            self.view.interrupted(keys.OTHER)
        if controls.front_of(self.view).typing == Typing.COMMANDS or self.opponent.held:
            self._session.status.tell(PASTE_IGNORED)
            return
        for char in " ".join(text.split()):
            front = controls.front_of(self.view)
            front.press(char if front.typing == Typing.WORDS else keys.plain(char))

    def _obey_view_flag(self) -> None:
        if chosen := self._session.options.view:
            self._session.match.state.modern = chosen == ViewName.MODERN

    def _start(self, resumed: bool, notice: str) -> None:
        session = self._session
        self._started = True
        self._obey_view_flag()
        session.match.about_to_be_shown()
        self.view.start(resumed)
        start_sharing(session)
        if resumed or session.party:
            return
        self.view.offer_set_up()
        welcome = notice or self.view.guidance
        if self._game.has_two_screens and not self._game.why_not_classic(session.match):
            other = "1988 view" if session.match.state.modern else "modern view"
            is_the_front_door = self._game.has_an_opponent and not self._game.seated_by_flags
            if is_the_front_door and not (notice or session.match.state.modern):
                other = "play the computer"
            welcome += f"  {keys.name_of(keys.F3)} {other}"
        session.status.welcome(welcome)

    def _leave_the_review(self) -> None:
        """Unless the player has played on from it, that ends the program."""
        self._started, self._blank = self._session.match is not self._blank, None
        if self._started:
            self.view.start(resumed=True)
        else:
            self._session.quit()
