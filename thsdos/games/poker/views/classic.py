"""The keys and clicks of the card table."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from thsdos.engine.keeper import Keeper
from thsdos.engine.match import played_out
from thsdos.front.screen.dialogs import confirm
from thsdos.front.screen.help import Help
from thsdos.front.screen.sitting import ScreenSitting, Typing
from thsdos.front.screen.view import RIGHT_CLICK, Meanwhile, View
from thsdos.games.poker.game import Poker, flags_to_deal_again
from thsdos.games.poker.match import PokerMatch, PokerState, computers_try
from thsdos.games.poker.rules import DISCARD, Move, Plain, Put, Swap, read_space, space_name
from thsdos.games.poker.top_ten import TopTen
from thsdos.games.poker.views import card_table
from thsdos.games.poker.views.card_table import CLICKED
from thsdos.games.poker.wording import comparison, daily_greeting
from thsdos.pc import keys
from thsdos.pc.errands import Stop
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen
from thsdos.pc.speaker import songs

if TYPE_CHECKING:
    from thsdos.games.poker.views.top_ten_windows import Scores

TURN_KEYS = (keys.SPACE, "P", "0", RIGHT_CLICK)


class Rival:
    """The computer's go at the cards of one match."""

    def __init__(self, sitting: ScreenSitting, own: PokerMatch) -> None:
        self._sitting, self.own = sitting, own
        self.match: PokerMatch | None = None
        self.shown = False
        self._arranging = False

    def arrange(self, unwanted: Callable[[], bool]) -> None:
        """In variation 2 there is nothing to watch, so its grid is worked out unasked."""
        if not self._arranging:
            self._arranging, match = True, self._new_try
            self._sitting.think(lambda _: played_out(match), self._arranged, unwanted)

    def show_or_hide(self) -> None:
        self.shown = not self.shown
        if not self.own.settings.swapping:
            self.match = self._new_try
        if self.shown and self.match:
            self._sitting.status.tell("The computer plays the same cards. Any key skips ahead.")
            self.compare()
        elif self.shown:
            self._sitting.status.tell("Thinking...")

    def compare(self) -> None:
        if self.match and self.match.position.over:
            self._sitting.status.tell(comparison(self.match.position, self.own.position))

    @cached_property
    def _new_try(self) -> PokerMatch:
        return computers_try(self.own.settings, self.own.seed)

    def _arranged(self, match: PokerMatch) -> None:
        self.match = match
        if self.shown:
            self.compare()


class Classic(View[PokerMatch]):
    chapters = ("POKER SOLITAIRE",)

    def __init__(self, sitting: ScreenSitting, keeper: Keeper[PokerMatch]) -> None:
        super().__init__(sitting, keeper)
        assert isinstance(sitting.game, Poker)
        self._flags = sitting.game
        self._asking_about_mouse = False
        self._last_rival = Rival(sitting, keeper.match)

    @cached_property
    def _scores(self) -> "Scores":
        from thsdos.games.poker.views.top_ten_windows import Scores

        return Scores(self.sitting, self.keeper)

    @property
    def _rival(self) -> Rival:
        if self._last_rival.own is not self.match:
            self._last_rival = Rival(self.sitting, self.match)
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
            discard = " D discards." * bool(deal.settings.discards)
            return f"Arrows and Enter place it, or row and column digits.{discard}"
        return "Space turns up a card."

    @property
    def typing(self) -> Typing:
        return Typing.WORDS if self.match.state.naming else Typing.COMMANDS

    @property
    def parting_words(self) -> str:
        return self._scores.line_to_paste

    def paint(self, screen: Screen) -> None:
        match, rival = self.match, self._rival
        sound_on = self.sitting.speaker.mode != "off" and not match.state.muted
        its_deal = rival.match.position if rival.match else None
        card_table.paint(screen, match, its_deal, self.watched is not match, sound_on)
        if match.state.naming:
            self._scores.paint_name_question(screen)

    def start(self, resumed: bool) -> None:
        TopTen(self.sitting.disk, self.sitting.status.warn).prepare()
        self.sitting.speaker.muted = self.match.state.muted
        self._sing("start")
        if self.match.state.daily:
            self.match.note_cards_seen()
            self.sitting.status.tell(daily_greeting(self.match))
        if self._flags.mouse is not None:
            self._use_mouse(self._flags.mouse)
        elif self._flags.ask or (not resumed and self.sitting.terminal.reports_mouse()):
            self._asking_about_mouse = True  # so that the answer can be a click
            answers = partial(self._use_mouse, True), partial(self._use_mouse, False)
            confirm(self.sitting, Poker.title, ["Do you want to use the mouse?"], *answers)

    def prepare(self) -> None:
        match = self.match
        if match.turns_up_by_itself:
            match.play(Plain.TURN)
            self.keeper.record()
        match.note_cards_seen()
        if match.position.over and match.settings.swapping:
            self._rival.arrange(lambda: self.match is not match)

    def press(self, key: Key) -> None:
        try:
            self._obey(key)
        except Refusal:
            if not self._flags.no_messages:
                raise
            self.sitting.speaker.beep()

    def meanwhile(self, key: Key) -> Meanwhile:
        return Meanwhile.LATER if key.upper() in ("N", "Q") else Meanwhile.HURRY

    def lead_up_to(self, move: Move) -> Iterator[float]:
        if isinstance(move, Put):
            yield self.seconds_a_move

    def computer_moved(self, move: Move) -> None:
        self._rival.compare()

    def _obey(self, key: Key) -> None:
        if self.match.state.naming:
            self._scores.write_name(key)
            return
        match key.upper():
            case "N":
                self.unless_refused("Leave this deal and start a new one?", self._new_deal)
            case "Q":
                self.unless_refused("Quit?", self.sitting.quit, "The deal is kept for next time.")
            case "R":
                self._deal(self.match.again())
            case "H":
                self.sitting.overlays.append(Help(self.sitting, self))
            case "O":
                self._open_options()
            case "T":
                self._scores.show()
                self._scores.show_daily()
            case "S":
                self._switch_sound()
            case "U":
                self._undo()
            case _ if not self.match.position.over:
                self._play(key)
            case "C":
                self._rival.show_or_hide()
            case _ if keys.is_typed(key):
                self._guide("This deal is over. N starts another; C shows the computer's try.")

    def _play(self, key: Key) -> None:
        state, deal = self.match.state, self.match.position
        swapping = deal.settings.swapping
        if swapping and key == keys.SPACE:
            key = keys.ENTER
        if key.upper() in TURN_KEYS and not (swapping or deal.face_up):
            self._turn_up()
        elif points(key):
            if (space := space_chosen(state, key)) is not None:
                (self._pick if swapping else self._put)(space)
        elif key.upper() in TURN_KEYS and deal.face_up:
            return
        elif keys.is_typed(key) or key in keys.HINT:
            state.row_typed = None
            if key in keys.HINT:
                self._ask_for_hint()
            elif key.upper() == "D" and swapping:
                self._accept_result()
            elif key.upper() == "D":
                self._put(DISCARD)
            elif keys.is_text(key):
                self._guide(self.guidance)

    def _guide(self, words: str) -> None:
        """After a key that means nothing here."""
        if self._flags.no_messages:
            raise Refusal(words)
        self.sitting.status.tell(words)

    def _turn_up(self) -> None:
        if self.match.position.full:
            self._accept_result()
        else:
            self.match.play(Plain.TURN)
            self._sound("turn")

    def _put(self, place: int) -> None:
        before = self.match.position
        if not before.face_up:
            raise Refusal(self.guidance if before.full else "Turn up a card first: press Space.")
        self._make(Put(place), "discard" if place == DISCARD else "place")
        if place != DISCARD:
            self.match.point_onwards(place)

    def _pick(self, space: int) -> None:
        state = self.match.state
        state.pointer = space
        if state.picked is None or state.picked == space:
            state.picked = space if state.picked is None else None
        else:
            self._make(Swap(state.picked, space), "place")

    def _make(self, move: Move, effect: str) -> None:
        before = self.match.position.score
        self.match.play(move)
        self._sound("hand" if self.match.position.score > before else effect)

    def _undo(self) -> None:
        self.match.state.moved()
        move = self.match.undo()
        if isinstance(move, Put) and move.place != DISCARD:
            self.match.state.pointer = move.place
        self._sound("undo")

    def _ask_for_hint(self) -> None:
        match = self.match
        if not (match.position.face_up or match.settings.swapping):
            self.sitting.status.tell("A hint needs a card face up.")
        elif match.state.daily and not match.why_unranked:
            lines = ["After a hint, the daily deal will not count.", "Take the hint?"]
            confirm(self.sitting, Poker.title, lines, self._hint)
        else:
            self._hint()

    def _hint(self) -> None:
        deal = self.match.position
        self.match.state.hinted = True

        def think(stop: Stop) -> str:
            from thsdos.games.poker.computer.hints import hint

            return hint(deal)

        self.sitting.hint(think)

    def _accept_result(self) -> None:
        self._scores.records.accept_result()
        won = self.match.position.won
        self._sing("win" if won else "top-ten" if self.match.state.naming else "over")
        self._scores.show_daily()

    def _open_options(self) -> None:
        from thsdos.games.poker.views.options_window import OptionsWindow

        self.sitting.overlays.append(OptionsWindow(self.sitting, self.match.choices, self._choose))

    def _choose(self, changes: dict[str, Any]) -> None:
        if match := self.match.choose(changes):
            self._deal(match)

    def _new_deal(self) -> None:
        self._deal(self.match.successor())

    def _deal(self, match: PokerMatch) -> None:
        self.begin(match)
        self._sing("start")

    def _use_mouse(self, wanted: bool) -> None:
        self.match.state.mouse, self._asking_about_mouse = wanted, False

    def _switch_sound(self) -> None:
        speaker, state = self.sitting.speaker, self.match.state
        if speaker.mode == "off":
            raise Refusal("Sound was turned off on the command line.")
        speaker.muted = state.muted = not state.muted
        speaker.hush()

    def _sing(self, song: str) -> None:
        if not self._flags.no_songs:
            self.sitting.speaker.play(songs()[song])

    def _sound(self, effect: str) -> None:
        self.sitting.speaker.play(songs()[effect], unless_busy=True)


_ARROWS = {keys.UP: (-1, 0), keys.DOWN: (1, 0), keys.LEFT: (0, -1), keys.RIGHT: (0, 1)}
_DIGITS = {str(number): number - 1 for number in range(1, 6)}


def points(key: Key) -> bool:
    return key in (*_ARROWS, keys.ENTER, keys.ESCAPE) or key.isdecimal() or key.startswith(CLICKED)


def space_chosen(state: PokerState, key: Key) -> int | None:
    """Act on a key that `points`, and give the space if that settles on one."""
    row, state.row_typed = state.row_typed, None
    if key == keys.ENTER:
        return state.pointer
    if key.startswith(CLICKED):
        return read_space(key.removeprefix(CLICKED))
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
