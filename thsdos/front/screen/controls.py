"""Who gets a key: help, a window in front, the computer's turn, an action or the view."""

from functools import partial

from thsdos.engine import preferences
from thsdos.engine.match import AnyMatch
from thsdos.front.guests.actions import start_sharing
from thsdos.front.guests.flags import Sharing
from thsdos.front.screen.opponent import Opponent
from thsdos.front.screen.session import AnyScreenSession, Typing, Window
from thsdos.front.screen.view import AnyScreenView, Meanwhile
from thsdos.front.screen.windows.daily_game import WhoIsPlaying, show_result
from thsdos.front.screen.windows.dialogs import RequestWindow
from thsdos.front.screen.windows.help import Help
from thsdos.front.screen.windows.saved_games import offer_saves
from thsdos.front.session.actions import AnyAction
from thsdos.front.session.session import HOST
from thsdos.front.session.shared_actions import HELP, OTHER_VIEW, REVIEW, play_on, view_preference
from thsdos.front.session.view import Task, nothing
from thsdos.front.startup import daily, resume
from thsdos.front.startup.game import AnyGame
from thsdos.front.startup.options import ViewName
from thsdos.front.startup.seating import PLAYERS
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal

PASTE_IGNORED = "Pasted text was ignored: nothing is being asked that it could answer."


class Controls:
    def __init__(self, game: AnyGame, session: AnyScreenSession) -> None:
        self._game, self._session = game, session
        self._views: dict[bool, AnyScreenView] = {}
        self._started = False
        self._ended: AnyMatch | None = None  # the last daily game whose result was shown
        self.opponent = Opponent(session)
        self._request = RequestWindow(session)

    @property
    def view(self) -> AnyScreenView:
        """The one that the match calls for, which the session's actions then tell."""
        session, match = self._session, self._session.match
        modern = bool(match.state.modern or self._game.why_not_classic(match))
        if modern not in self._views:
            self._views[modern] = self._game.screen_view(modern)(session)
        session.view = self._views[modern]
        return self._views[modern]

    @property
    def wants_mouse(self) -> bool:
        wanted = self.view.wants_mouse or any(one.wants_mouse for one in self._session.windows)
        return wanted and self._game.allows_mouse

    @property
    def narrowest_modern(self) -> int:
        return self._game.screen_view(modern=True).narrowest

    def go_modern(self) -> None:
        """Whatever window is in front."""
        if self._session.windows:
            self._session.match.state.modern = True
        else:
            self.press(OTHER_VIEW.keys[0])

    def open(self, reviewed: AnyMatch | None = None) -> None:
        session = self._session
        session.match.state.modern = preferences.recall(view_preference(session), False)
        if isinstance(self._game, Sharing) and self._game.wants_guests:
            session.match.state.modern = True
        self._obey_view_flag()
        if reviewed:
            reviewed.state.modern = session.options.view != ViewName.CLASSIC
            self._review(reviewed, session.quit)
        elif daily.is_daily(session.match) and daily.needs_a_name(session):
            session.windows.append(WhoIsPlaying(session, self._sit_down))
        elif daily.is_daily(session.match):
            self.take(partial(self._sit_down, None))
        else:
            self.take(partial(offer_saves, session, self._start))

    @property
    def guidance(self) -> str:
        view = self.view
        return view.is_for_a_move and self._session.why_not_move(HOST) or view.guidance

    def press(self, key: Key) -> None:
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
            if not self._started:
                return
            view = self.view
            session.follow_up()
            view.prepare()
            session.keeper.record()
            if daily.is_daily(match := session.match) and match.result and match is not self._ended:
                self._ended = match
                show_result(session)
            self._request.keep_up()
            opponent.attend(view)
            if opponent.busy or not (session.running and opponent.held):
                return
            step = partial(self._press, opponent.held.popleft())

    def _take_input(self, step: Task) -> None:
        self._session.keys_pressed += 1
        self._session.status.key_pressed()
        self.take(step)

    def _press(self, typed: Key) -> None:
        front, view, key = self._front, self.view, self._as_meant(typed)
        if front is view and (view.looks(key) or view.interrupted(key)):
            return
        if front.typing != Typing.WORDS and not key.isascii():
            raise Refusal(
                f"'{key}' is not 0-9 or A-Z. Hold Shift, or change the keyboard's layout."
            )
        action = None if front is not view or view.captures(key) else view.action_for(key)
        if key in HELP.keys and not self._game_is_hidden:
            self._choose(HELP)
        elif front is not view:
            front.press(key)
        elif self.opponent.busy and (fate := self._fate(key, action)) != Meanwhile.AT_ONCE:
            self.opponent.hurry(typed if fate == Meanwhile.LATER else None)
        elif action:
            self._choose(action)
        elif view.is_for_a_move and (whose := self._session.why_not_move(HOST)):
            raise Refusal(whose)
        else:
            view.press(key)

    @property
    def _front(self) -> Window | AnyScreenView:
        return self._session.windows[-1] if self._session.windows else self.view

    @property
    def _game_is_hidden(self) -> bool:
        return isinstance(front := self._front, Window) and front.hides_the_game

    def _as_meant(self, key: Key) -> Key:
        typing = self._front.typing
        if typing == Typing.WORDS:
            return key
        if (key := keys.plain(key)) == "?":
            return HELP.keys[0]
        return keys.STANDS_FOR.get(key, key) if typing == Typing.COMMANDS else key

    def _fate(self, key: Key, action: AnyAction | None) -> Meanwhile:
        if self.opponent.held:
            return Meanwhile.LATER
        return Meanwhile.AT_ONCE if action and action.at_once else self.view.meanwhile(key)

    def _choose(self, action: AnyAction) -> None:
        session, view = self._session, self.view
        if action.name == HELP.name:
            view.choose(action, lambda: session.windows.append(Help(session, view.chapters)))
        elif action.name == REVIEW.name:
            view.choose(action, lambda: self._review(session.match))
        else:
            view.choose(action)
            if action.name == OTHER_VIEW.name and not session.match.moves:
                self.view.offer_set_up()

    def _paste(self, text: str) -> None:
        if not self._session.windows:
            self.view.interrupted(keys.OTHER)
        front = self._front
        if front.typing == Typing.COMMANDS or self.opponent.held:
            self._session.status.tell(PASTE_IGNORED)
            return
        for char in " ".join(text.split()):
            front.press(char if front.typing == Typing.WORDS else keys.plain(char))

    def _obey_view_flag(self) -> None:
        if chosen := self._session.options.view:
            self._session.match.state.modern = chosen == ViewName.MODERN

    def _sit_down(self, name: str | None) -> None:
        keeper = self._session.keeper
        keeper.file_leftovers()
        resumed = daily.sit_down(self._session, name)
        self._start(resumed, resume.pass_over(self._game, keeper))

    def _start(self, resumed: bool, notice: str) -> None:
        session = self._session
        self._started = True
        self._obey_view_flag()
        session.match.about_to_be_shown()
        self.view.start(resumed)
        start_sharing(session)
        if daily.is_daily(session.match):
            session.status.tell(daily.greeting(session.match, resumed))
        if resumed or session.party:
            return
        self.view.offer_set_up()
        welcome = notice or self.view.guidance
        if (switch := session.table.get(OTHER_VIEW.name)) and not switch.unless(session):
            other = "1988 view" if session.match.state.modern else "modern view"
            is_the_front_door = PLAYERS in session.table and not self._game.seated_by_flags
            if is_the_front_door and not (notice or session.match.state.modern):
                other = "play the computer"
            welcome += f"  {OTHER_VIEW.key_name} {other}"
        session.status.welcome(welcome)

    def _review(self, match: AnyMatch, closed: Task = nothing) -> None:
        from thsdos.front.review.window import ScreenReview

        review = ScreenReview(self._game, self._session, match, self._play_on, closed)
        self._session.windows.append(review)

    def _play_on(self, branch: AnyMatch) -> str:
        notice = play_on(self.view.session, branch)
        if not self._started:
            self._started = True
            self.view.start(resumed=True)
        return notice
