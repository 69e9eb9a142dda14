"""Who gets a key: help, a window in front, the computer's turn, an action or the view."""

from functools import partial

from thsdos.engine import preferences
from thsdos.engine.match import AnyMatch
from thsdos.front import daily, resume
from thsdos.front.actions import AnyAction
from thsdos.front.game import AnyGame
from thsdos.front.guests.actions import take_up
from thsdos.front.guests.flags import Sharing
from thsdos.front.options import ViewName
from thsdos.front.screen.daily_windows import WhoIsPlaying, show_result
from thsdos.front.screen.dialogs import RequestWindow
from thsdos.front.screen.help import Help
from thsdos.front.screen.opening import offer_saves
from thsdos.front.screen.opponent import Opponent
from thsdos.front.screen.sitting import AnyScreenSitting, Overlay, Typing
from thsdos.front.screen.view import AnyScreenView, Meanwhile
from thsdos.front.seating import PLAYERS
from thsdos.front.shared_actions import HELP, OTHER_VIEW, REVIEW, play_on, view_preference
from thsdos.front.sitting import HOST
from thsdos.front.view import Task, nothing
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal

PASTE_IGNORED = "Pasted text was ignored: nothing is being asked that it could answer."


class Controls:
    def __init__(self, game: AnyGame, sitting: AnyScreenSitting) -> None:
        self._game, self._sitting = game, sitting
        self._views: dict[bool, AnyScreenView] = {}
        self._started = False
        self._ended: AnyMatch | None = None  # the last daily game whose result was shown
        self.opponent = Opponent(sitting)
        self._request = RequestWindow(sitting)

    @property
    def view(self) -> AnyScreenView:
        """The one that the match calls for, which the sitting's actions then tell."""
        sitting, match = self._sitting, self._sitting.match
        modern = bool(match.state.modern or self._game.why_not_classic(match))
        if modern not in self._views:
            self._views[modern] = self._game.screen_view(modern)(sitting)
        sitting.view = self._views[modern]
        return self._views[modern]

    @property
    def wants_mouse(self) -> bool:
        wanted = self.view.wants_mouse or any(one.wants_mouse for one in self._sitting.overlays)
        return wanted and self._game.allows_mouse

    @property
    def narrowest_modern(self) -> int:
        return self._game.screen_view(modern=True).narrowest

    def go_modern(self) -> None:
        """Whatever window is in front."""
        if self._sitting.overlays:
            self._sitting.match.state.modern = True
        else:
            self.press(OTHER_VIEW.keys[0])

    def open(self, reviewed: AnyMatch | None = None) -> None:
        sitting = self._sitting
        sitting.match.state.modern = preferences.recall(view_preference(sitting), False)
        if isinstance(self._game, Sharing) and self._game.wants_guests:
            sitting.match.state.modern = True
        self._obey_view_flag()
        if reviewed:
            reviewed.state.modern = sitting.options.view != ViewName.CLASSIC
            self._review(reviewed, sitting.quit)
        elif daily.is_daily(sitting.match) and daily.needs_a_name(sitting):
            sitting.overlays.append(WhoIsPlaying(sitting, self._sit_down))
        elif daily.is_daily(sitting.match):
            self.take(partial(self._sit_down, None))
        else:
            self.take(partial(offer_saves, sitting, self._start))

    @property
    def guidance(self) -> str:
        view = self.view
        return view.is_for_a_move and self._sitting.why_not_move(HOST) or view.guidance

    def press(self, key: Key) -> None:
        self._take_input(partial(self._press, key))

    def paste(self, text: str) -> None:
        self._take_input(partial(self._paste, text))

    def take(self, step: Task) -> None:
        """Take a step, and then any keys that were waiting for it. Each is saved as it is made."""
        sitting, opponent = self._sitting, self.opponent
        while True:
            try:
                step()
            except Refusal as refusal:
                self.view.refused(refusal)
            if not self._started:
                return
            view = self.view
            sitting.follow_up()
            view.prepare()
            sitting.keeper.record()
            if daily.is_daily(match := sitting.match) and match.result and match is not self._ended:
                self._ended = match
                show_result(sitting)
            self._request.keep_up()
            opponent.attend(view)
            if opponent.busy or not (sitting.running and opponent.held):
                return
            step = partial(self._press, opponent.held.popleft())

    def _take_input(self, step: Task) -> None:
        self._sitting.keys_pressed += 1
        self._sitting.status.key_pressed()
        self.take(step)

    def _press(self, typed: Key) -> None:
        front, view, key = self._front, self.view, self._as_meant(typed)
        if front is view and (view.looks(key) or view.interrupted(key)):
            return
        if front.typing != Typing.WORDS and not key.isascii():
            raise Refusal(
                f"'{key}' is not 0-9 or A-Z. Hold Shift, or change the keyboard's layout."
            )
        action = None if front is not view or view.claims(key) else view.action_for(key)
        if key in HELP.keys and not self._game_is_hidden:
            self._choose(HELP)
        elif front is not view:
            front.press(key)
        elif self.opponent.busy and (fate := self._fate(key, action)) != Meanwhile.AT_ONCE:
            self.opponent.hurry(typed if fate == Meanwhile.LATER else None)
        elif action:
            self._choose(action)
        elif view.is_for_a_move and (whose := self._sitting.why_not_move(HOST)):
            raise Refusal(whose)
        else:
            view.press(key)

    @property
    def _front(self) -> Overlay | AnyScreenView:
        return self._sitting.overlays[-1] if self._sitting.overlays else self.view

    @property
    def _game_is_hidden(self) -> bool:
        return isinstance(front := self._front, Overlay) and front.hides_the_game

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
        sitting, view = self._sitting, self.view
        if action.name == HELP.name:
            view.choose(action, lambda: sitting.overlays.append(Help(sitting, view.chapters)))
        elif action.name == REVIEW.name:
            view.choose(action, lambda: self._review(sitting.match))
        else:
            view.choose(action)
            if action.name == OTHER_VIEW.name and not sitting.match.moves:
                self.view.offer_set_up()

    def _paste(self, text: str) -> None:
        if not self._sitting.overlays:
            self.view.interrupted(keys.OTHER)
        front = self._front
        if front.typing == Typing.COMMANDS or self.opponent.held:
            self._sitting.status.tell(PASTE_IGNORED)
            return
        for char in " ".join(text.split()):
            front.press(char if front.typing == Typing.WORDS else keys.plain(char))

    def _obey_view_flag(self) -> None:
        if chosen := self._sitting.options.view:
            self._sitting.match.state.modern = chosen == ViewName.MODERN

    def _sit_down(self, name: str | None) -> None:
        keeper = self._sitting.keeper
        keeper.file_leftovers()
        resumed = daily.sit_down(self._sitting, name)
        self._start(resumed, resume.pass_over(self._game, keeper))

    def _start(self, resumed: bool, notice: str) -> None:
        sitting = self._sitting
        self._started = True
        self._obey_view_flag()
        sitting.match.about_to_be_shown()
        self.view.start(resumed)
        take_up(sitting)
        if daily.is_daily(sitting.match):
            sitting.status.tell(daily.greeting(sitting.match, resumed))
        if resumed or sitting.party:
            return
        self.view.offer_set_up()
        welcome = notice or self.view.guidance
        if (switch := sitting.table.get(OTHER_VIEW.name)) and not switch.unless(sitting):
            other = "1988 view" if sitting.match.state.modern else "modern view"
            is_the_front_door = PLAYERS in sitting.table and not self._game.seated_by_flags
            if is_the_front_door and not (notice or sitting.match.state.modern):
                other = "play the computer"
            welcome += f"  {OTHER_VIEW.key_name} {other}"
        sitting.status.welcome(welcome)

    def _review(self, match: AnyMatch, closed: Task = nothing) -> None:
        from thsdos.front.screen.review import ScreenReview

        review = ScreenReview(self._game, self._sitting, match, self._play_on, closed)
        self._sitting.overlays.append(review)

    def _play_on(self, branch: AnyMatch) -> str:
        notice = play_on(self.view.sitting, branch)
        if not self._started:
            self._started = True
            self.view.start(resumed=True)
        return notice
