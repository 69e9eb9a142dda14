"""Who gets a key: help, a window in front, the computer's turn or the view."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from thsdos.engine import preferences
from thsdos.engine.keeper import Keeper
from thsdos.engine.match import AnyMatch
from thsdos.front.options import ViewName
from thsdos.front.screen.dialogs import nothing
from thsdos.front.screen.help import Help
from thsdos.front.screen.opening import offer_saves
from thsdos.front.screen.opponent import Opponent
from thsdos.front.screen.set_up import SetUp
from thsdos.front.screen.sitting import Overlay, ScreenSitting, Typing
from thsdos.front.screen.view import AnyView, Meanwhile
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

if TYPE_CHECKING:
    from thsdos.front.screen.review import ScreenReview

PASTE_IGNORED = "Pasted text was ignored: nothing is being asked that it could answer."


class Controls:
    def __init__(self, sitting: ScreenSitting, keeper: Keeper[Any]) -> None:
        self._sitting, self._keeper = sitting, keeper
        self._views: dict[type, AnyView] = {}
        self._preference = f"{keeper.match.game}-modern"
        self._started = False
        self._review: ScreenReview | None = None  # the latest, which may have been closed
        self.opponent = Opponent(sitting)

    @property
    def view(self) -> AnyView:
        game, match = self._sitting.game, self._keeper.match
        modern = match.state.modern or game.why_not_classic(match)
        kind = game.view_type(ViewName.MODERN if modern else ViewName.CLASSIC)
        if kind not in self._views:
            self._views[kind] = kind(self._sitting, self._keeper)
        return self._views[kind]

    @property
    def wants_mouse(self) -> bool:
        return (self._review if self._review and self._review.is_open else self.view).wants_mouse

    def open(self, reviewed: AnyMatch | None = None) -> None:
        self._keeper.match.state.modern = preferences.recall(self._preference, False)
        self._obey_view_flag()
        if reviewed:
            reviewed.state.modern = self._sitting.options.view != ViewName.CLASSIC
            self._open_review(reviewed, self._sitting.quit)
            return
        self.do(partial(offer_saves, self._sitting, self._keeper, self._start))

    def paint(self, screen: Screen) -> None:
        self.view.paint(screen)
        for overlay in self._sitting.overlays:
            overlay.paint(screen)

    def press(self, key: Key) -> None:
        self._sitting.keys_pressed += 1
        self._sitting.status.key_pressed()
        self.do(partial(self._press, key))

    def paste(self, text: str) -> None:
        self._sitting.keys_pressed += 1
        self._sitting.status.key_pressed()
        self.do(partial(self._paste, text))

    def do(self, action: Callable[[], None]) -> None:
        """Act, then on any keys that were waiting for that. Each step is saved as it is made."""
        sitting, opponent = self._sitting, self.opponent
        while True:
            try:
                action()
            except Refusal as refusal:
                sitting.speaker.beep()
                sitting.status.tell(str(refusal))
            if not self._started:
                return
            self._keeper.record()
            self.view.prepare()
            opponent.attend(self.view)
            if opponent.busy or not (sitting.running and opponent.held):
                return
            action = partial(self._press, opponent.held.popleft())

    @property
    def _front(self) -> Overlay:
        return self._sitting.overlays[-1] if self._sitting.overlays else self.view

    @property
    def _has_two_views(self) -> bool:
        views = self._sitting.game.views
        return views[ViewName.CLASSIC] != views[ViewName.MODERN]

    def _obey_view_flag(self) -> None:
        if chosen := self._sitting.options.view:
            self._keeper.match.state.modern = chosen == ViewName.MODERN

    def _start(self, resumed: bool, notice: str) -> None:
        self._started = True
        self._obey_view_flag()
        self.view.start(resumed)
        if not resumed:
            match = self._keeper.match
            other = "1988" if match.state.modern else "modern"
            can_switch = self._has_two_views and not self._sitting.game.why_not_classic(match)
            mention = f"  # or F3 {other} view" * can_switch
            self._sitting.status.welcome((notice or self.view.guidance) + mention)

    def _press(self, key: Key) -> None:
        sitting, front = self._sitting, self._front
        if front.typing == Typing.COMMANDS and not self.opponent.held:
            key = keys.STANDS_FOR.get(keys.plain(key), key)
        if key == keys.F4 and not (sitting.overlays or self.opponent.held):
            self._review_this_game()
            return
        if not sitting.overlays and self.view.interrupted(key):
            return
        if front.typing != Typing.WORDS:
            key = _command(key)
        if key == keys.F3 and isinstance(front, SetUp):
            sitting.overlays.pop()
        if key == keys.F1 or key == "?" and front.typing != Typing.WORDS:
            if isinstance(front, Help) or front is self._review:
                front.press(key)
            else:
                sitting.overlays.append(Help(sitting, self.view))
        elif sitting.overlays:
            front.press(key)
        elif self.opponent.busy and (self.opponent.held or key != keys.F3):
            self._press_meanwhile(key)
        elif key == keys.F3:
            self._switch_view()
        else:
            front.press(key)

    def _press_meanwhile(self, key: Key) -> None:
        opponent = self.opponent
        fate = Meanwhile.LATER if opponent.held else self.view.meanwhile(key)
        if fate == Meanwhile.AT_ONCE:
            self.view.press(key)
            return
        if fate == Meanwhile.LATER:
            opponent.held.append(key)
        opponent.hurry()

    def _paste(self, text: str) -> None:
        if not self._sitting.overlays:
            self.view.interrupted(keys.OTHER)
        front = self._front
        if front.typing == Typing.COMMANDS or self.opponent.held:
            self._sitting.status.tell(PASTE_IGNORED)
            return
        for char in " ".join(text.split()):
            front.press(char if front.typing == Typing.WORDS else keys.plain(char))

    def _review_this_game(self) -> None:
        from thsdos.front.reviewing import why_not

        if why := why_not(self._keeper.match, keys.F4):
            self._sitting.status.tell(why)
        else:
            self._open_review(self._keeper.match)

    def _open_review(self, match: AnyMatch, closed: Callable[[], None] = nothing) -> None:
        from thsdos.front.screen.review import ScreenReview

        self._review = ScreenReview(self._sitting, self._keeper, match, self._played_on, closed)
        self._sitting.overlays.append(self._review)

    def _played_on(self) -> None:
        self._sitting.alarm.cancel()
        self._views.clear()  # they may hold on to something of the game that is left
        self._started = True
        self.view.start(resumed=True)

    def _switch_view(self) -> None:
        match = self._keeper.match
        if not self._has_two_views:
            self._sitting.status.tell("This game has one screen, so there is no other to show.")
            return
        if why := self._sitting.game.why_not_classic(match):
            raise Refusal(why)
        self._sitting.alarm.cancel()
        match.state.modern = not match.state.modern
        preferences.remember(self._preference, match.state.modern)


def _command(key: Key) -> Key:
    key = keys.plain(key)
    if not key.isascii():
        raise Refusal(f"'{key}' is not 0-9 or A-Z. Hold Shift, or change the keyboard's layout.")
    return key
