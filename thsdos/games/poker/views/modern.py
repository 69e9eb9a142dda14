"""The keys and clicks of the card table."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from thsdos.engine.match import played_out
from thsdos.front.screen.drawing.bars import paint_commands
from thsdos.front.screen.session import ScreenSession, Typing
from thsdos.front.screen.view import Meanwhile, ScreenView
from thsdos.front.screen.windows.dialogs import confirm
from thsdos.front.session.requests import Input, Request
from thsdos.front.session.session import Task
from thsdos.front.session.shared_actions import HINT
from thsdos.front.startup.options import ViewName
from thsdos.games.poker.match import PokerMatch, computers_try
from thsdos.games.poker.rules import DISCARD, Move, Plain, Put, Swap, space_name
from thsdos.games.poker.state import PokerState, TableFlags
from thsdos.games.poker.views import card_table
from thsdos.games.poker.views.options_window import OptionsWindow
from thsdos.games.poker.views.top_ten_windows import Scores
from thsdos.games.poker.wording import comparison, flags_to_deal_again
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen
from thsdos.pc.speaker import songs

OVER = "This deal is over. N starts another; C shows the computer's try."


class Rival:
    """The computer's go at the cards of one match."""

    def __init__(self, session: ScreenSession[PokerMatch], own: PokerMatch) -> None:
        self._session, self.own = session, own
        self.match: PokerMatch | None = None
        self.shown = False
        self._arranging = False

    def arrange(self, unwanted: Callable[[], bool]) -> None:
        """In variation 2 there is nothing to watch, so its grid is worked out unasked."""
        if not self._arranging:
            self._arranging, match = True, self._new_try
            self._session.think(lambda _: played_out(match), self._arranged, unwanted)

    def show_or_hide(self) -> None:
        self.shown = not self.shown
        if not self.own.settings.swapping:
            self.match = self._new_try
        if self.shown and self.match:
            self._session.status.tell("The computer plays the same cards. Any key skips ahead.")
            self.compare()
        elif self.shown:
            self._session.status.tell("Thinking...")

    def compare(self) -> None:
        if self.match and self.match.position.over:
            self._session.status.tell(comparison(self.match.position, self.own.position))

    @cached_property
    def _new_try(self) -> PokerMatch:
        return computers_try(self.own.settings, self.own.seed)

    def _arranged(self, match: PokerMatch) -> None:
        self.match = match
        if self.shown:
            self.compare()


class Modern(ScreenView[PokerMatch]):
    name = ViewName.MODERN
    chapters = ("POKER SOLITAIRE",)

    def __init__(self, session: ScreenSession[PokerMatch]) -> None:
        super().__init__(session)
        assert isinstance(session.game, TableFlags)
        self._flags: TableFlags = session.game
        self._asking_about_mouse = False
        self._last_rival = Rival(session, session.match)
        self._scores = Scores(self)

    @property
    def _rival(self) -> Rival:
        if self._last_rival.own is not self.match:
            self._last_rival = Rival(self.session, self.match)
        return self._last_rival

    @property
    def watched(self) -> PokerMatch:
        rival = self._rival
        return rival.match if rival.match and rival.shown else self.match

    @property
    def wants_mouse(self) -> bool:
        wanted = self.match.state.mouse or self._asking_about_mouse
        return wanted if self._flags.mouse is None else self._flags.mouse

    @property
    def guidance(self) -> str:
        deal, state = self.match.position, self.match.state
        if state.naming:
            return "Type your name, then press Enter."
        if deal.over:
            return f"poker {flags_to_deal_again(self.match)} deals these cards again."
        if state.picked is not None:
            return f"Pick the card to swap with {space_name(state.picked)}. Esc puts it back."
        if deal.settings.swapping:
            return "Pick two cards to swap them. D says that you are done."
        if deal.full:
            return "Space accepts the result. U takes back the last card."
        if deal.face_up:
            discard = " D discards." if deal.settings.discards else ""
            return f"Arrows and Enter place it, or row and column digits.{discard}"
        return "Space turns up a card."

    @property
    def typing(self) -> Typing:
        return Typing.WORDS if self.match.state.naming else Typing.COMMANDS

    @property
    def prompts(self) -> dict[str, Task]:
        return {
            "turn": self._turn_up,
            "place": partial(self.press, keys.ENTER),
            "swap": partial(self.press, keys.ENTER),
            "discard": partial(self._put, DISCARD),
            "computer": self._rival.show_or_hide,
            "rules": lambda: self.session.windows.append(OptionsWindow(self)),
            "hint": partial(self.act, "hint", False),  # in brief, and not for speaking
            "top": self._scores.show,
        }

    def paint(self, screen: Screen) -> None:
        match, rival = self.match, self._rival
        its_deal = rival.match.position if rival.match else None
        card_table.paint(screen, match, its_deal, self.watched is not match)
        paint_commands(screen, self.buttons())
        if match.state.naming:
            self._scores.paint_name_question(screen)

    def start(self, resumed: bool) -> None:
        self._scores.records.prepare()
        self.session.speaker.muted = self.match.state.muted
        self._sing("start")
        if self._flags.mouse is not None:
            self._use_mouse(self._flags.mouse)
        elif self._flags.ask or (not resumed and self.session.terminal.reports_mouse()):
            self._asking_about_mouse = True  # so that the answer can be a click
            yes, no = partial(self._use_mouse, True), partial(self._use_mouse, False)
            question = ["Do you want to use the mouse?"]
            confirm(self.session, self.session.game.title, question, yes, no, otherwise=no)

    def prepare(self) -> None:
        match = self.match
        if match.position.over and match.settings.swapping:
            self._rival.arrange(lambda: self.match is not match)

    def interrupted(self, given: Input) -> bool:
        """A row that was typed lapses, unless its column may be on the way."""
        is_a_command = isinstance(given, Request) or given in HINT.keys
        if is_a_command or keys.is_typed(key := str(given)) and not (points(key) or key == " "):
            self.match.state.row_typed = None
        return False

    def pick(self, request: Request) -> None:
        (self._pick if self.match.settings.swapping else self._put)(request.argument)

    def captures(self, key: Key) -> bool:
        is_a_digit = key == "0" and self.match.position.face_up
        return is_a_digit or super().captures(key)

    def press(self, key: Key) -> None:
        state, deal = self.match.state, self.match.position
        if state.naming:
            self._scores.write_name(key)
        elif deal.over:
            if keys.is_typed(key):
                self._guide(OVER)
        elif points(key):
            if (space := space_chosen(state, key)) is not None:
                self.pick(Request("space", space))
        elif keys.is_text(key):
            self._guide(self.guidance)

    def refused(self, refusal: Refusal) -> None:
        if self._flags.no_messages and not self.session.windows:
            self.session.speaker.beep()
        else:
            super().refused(refusal)

    def moved(self, move: Move) -> None:
        match = self.match
        before, deal = match.positions[-2:]
        if move == Plain.DONE:
            self._sing("win" if deal.won else "top-ten" if match.state.naming else "over")
        elif move == Plain.TURN:
            self._sound("turn")
        elif move == Put(DISCARD):
            self._sound("discard")
        else:
            self._sound("hand" if deal.score > before.score else "place")
            if isinstance(move, Put):
                match.point_onwards(move.place)

    def taken_back(self, move: Move) -> None:
        if isinstance(move, Put) and move.place != DISCARD:
            self.match.state.pointer = move.place
        self._sound("undo")

    def point_at(self, move: Move) -> None:
        state = self.match.state
        if isinstance(move, Swap):
            state.picked, state.pointer = move
        elif isinstance(move, Put) and move.place != DISCARD:
            state.pointer = move.place

    def begun(self) -> None:
        self._sing("start")

    def meanwhile(self, key: Input) -> Meanwhile:
        return Meanwhile.HURRY

    def lead_up_to(self, move: Move) -> Iterator[float]:
        if isinstance(move, Put):
            yield self.seconds_a_move

    def play_for_the_computer(self, move: Move) -> None:
        self.watched.play(move)
        self._rival.compare()

    def _guide(self, words: str) -> None:
        """After a key that means nothing here."""
        if self._flags.no_messages:
            raise Refusal(words)
        self.tell([words])

    def _turn_up(self) -> None:
        deal = self.match.position
        if not deal.over and not deal.face_up:
            self.act("done" if deal.full else "turn")
        elif deal.over and not self.match.state.naming:
            self._guide(OVER)

    def _put(self, place: int) -> None:
        deal = self.match.position
        if not deal.face_up:
            advice = OVER if deal.over else self.guidance
            raise Refusal(advice if deal.full else "Turn up a card first: press Space.")
        self.act("discard" if place == DISCARD else "place", Put(place))

    def _pick(self, space: int) -> None:
        state = self.match.state
        state.pointer = space
        if state.picked is None or state.picked == space:
            state.picked = space if state.picked is None else None
        else:
            self.act("swap", Swap(state.picked, space))

    def _use_mouse(self, wanted: bool) -> None:
        self.match.state.mouse, self._asking_about_mouse = wanted, False

    def _sing(self, song: str) -> None:
        if not self._flags.no_songs:
            self.session.speaker.play(songs()[song])

    def _sound(self, effect: str) -> None:
        self.session.speaker.play(songs()[effect], unless_busy=True)


_ARROWS = {keys.UP: (-1, 0), keys.DOWN: (1, 0), keys.LEFT: (0, -1), keys.RIGHT: (0, 1)}
_DIGITS = {str(number): number - 1 for number in range(1, 6)}


def points(key: Key) -> bool:
    return key in (*_ARROWS, keys.ENTER, keys.ESCAPE) or key.isdecimal()


def space_chosen(state: PokerState, key: Key) -> int | None:
    """Act on a key that `points`, and give the space if that settles on one."""
    row, state.row_typed = state.row_typed, None
    if key == keys.ENTER:
        return state.pointer
    if key in _ARROWS:
        down, across = _ARROWS[key]
        row, column = divmod(state.pointer, 5)
        state.pointer = (row + down) % 5 * 5 + (column + across) % 5
    elif key == keys.ESCAPE:
        state.picked = None if row is None else state.picked
    elif key not in _DIGITS:
        raise Refusal("Rows and columns run from 1 to 5.")
    elif row is None:
        state.row_typed = _DIGITS[key]
    else:
        return 5 * row + _DIGITS[key]
    return None
