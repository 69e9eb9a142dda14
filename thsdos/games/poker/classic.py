"""The keys and clicks of the card table."""

from collections.abc import Iterator
from functools import partial

from thsdos.engine.cancelled import Stop
from thsdos.engine.table import Table
from thsdos.front.screen.dialogs import confirm, write_to_disk
from thsdos.front.screen.entry import edited
from thsdos.front.screen.services import Dos, Typing
from thsdos.front.screen.view import Meanwhile, View
from thsdos.games.poker import classic_screen, top_ten
from thsdos.games.poker.flags import Poker
from thsdos.games.poker.match import PokerMatch, computers_try
from thsdos.games.poker.rules import DISCARD, SPACES, Action, Move, Put
from thsdos.games.poker.songs import songs
from thsdos.games.poker.top_ten import Entry, TopTen
from thsdos.games.poker.top_ten_view import TopTenWindow, paint_name_question
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

ARROWS = {keys.UP: (-1, 0), keys.DOWN: (1, 0), keys.LEFT: (0, -1), keys.RIGHT: (0, 1)}
DIGITS = {str(number): number - 1 for number in range(1, 6)}


class Classic(View[PokerMatch]):
    chapters = ("POKER SOLITAIRE",)

    def __init__(self, dos: Dos, table: Table[PokerMatch]) -> None:
        super().__init__(dos, table)
        assert isinstance(dos.game, Poker)
        self._mouse_flag = dos.game.mouse
        self._asking_about_mouse = False
        self._top_ten = TopTen(dos.disk, dos.status.warn)
        self._rival: PokerMatch | None = None  # the computer's go at the same deal
        self._rival_shown = False

    @property
    def watched(self) -> PokerMatch:
        return self._rival if self._rival and self._rival_shown else self.match

    @property
    def wants_mouse(self) -> bool:
        wanted = self.match.notes.mouse or self._asking_about_mouse
        return wanted if self._mouse_flag is None else self._mouse_flag

    @property
    def guidance(self) -> str:
        deal = self.match.position
        if self.match.notes.naming:
            return "Type your name, then press Enter."
        if deal.over:
            return f"poker --seed {deal.seed} deals these cards again."
        if deal.full:
            return "Space accepts the result. U takes back the last card."
        if deal.face_up:
            return "Arrows and Enter place it, or row and column digits. D discards."
        return "Space turns up a card."

    @property
    def typing(self) -> Typing:
        return Typing.WORDS if self.match.notes.naming else Typing.COMMANDS

    def paint(self, screen: Screen) -> None:
        match = self.match
        rival = self.watched.position if self._rival_shown else None
        sound_on = self.dos.speaker.mode != "off" and not match.notes.muted
        classic_screen.paint(screen, match, rival, sound_on)
        if match.notes.naming:
            paint_name_question(screen, match.position.score, match.notes.name)

    def start(self, resumed: bool) -> None:
        self._top_ten.prepare()
        self.dos.speaker.muted = self.match.notes.muted
        self._sing("start")
        if self._mouse_flag is not None:
            self._use_mouse(self._mouse_flag)
        elif not resumed and self.dos.terminal.reports_mouse():
            self._asking_about_mouse = True  # so that the answer can be a click
            answers = partial(self._use_mouse, True), partial(self._use_mouse, False)
            confirm(self.dos, Poker.title, ["Do you want to use the mouse?"], *answers)

    def press(self, key: Key) -> None:
        if self.match.notes.naming:
            self._write_name(key)
            return
        match key.upper():
            case "N":
                self.unless_refused("Leave this deal and start a new one?", self._new_deal)
            case "Q":
                self.unless_refused("Quit? The deal is kept for next time.", self.dos.quit)
            case "T":
                self._show_top_ten(self._top_ten.read())
            case "S":
                self._switch_sound()
            case "U":
                self._undo()
            case _ if not self.match.position.over:
                self._play(key)
            case "C":
                self._show_or_hide_rival()
            case _ if keys.is_typed(key):
                self.dos.status.tell(
                    "This deal is over. N starts another; C shows the computer's try."
                )

    def meanwhile(self, key: Key) -> Meanwhile:
        return Meanwhile.LATER if key.upper() in ("N", "Q") else Meanwhile.HURRY

    def lead_up_to(self, move: Move) -> Iterator[float]:
        if isinstance(move, Put):
            yield self.seconds_a_move

    def computer_moved(self, move: Move) -> None:
        if self.watched.position.over:
            its, yours = self.watched.position.score, self.match.position.score
            self.dos.status.tell(f"The computer scores {its} on this deal; you scored {yours}.")

    def _play(self, key: Key) -> None:
        notes, deal = self.match.notes, self.match.position
        means_something = keys.is_typed(key) or key in ARROWS or key in keys.HINT
        if not means_something or key == keys.SPACE and deal.face_up:
            return
        row, notes.row_typed = notes.row_typed, None
        match key.upper():
            case keys.SPACE if deal.full:
                self._accept_result()
            case keys.SPACE:
                self.match.play(Action.TURN)
                self._sing("turn", effect=True)
            case keys.ENTER:
                self._put(notes.pointer)
            case digit if digit in DIGITS and row is None:
                notes.row_typed = DIGITS[digit]
            case digit if digit in DIGITS and row is not None:
                self._put(5 * row + DIGITS[digit])
            case digit if digit.isdecimal():
                raise Refusal("Rows and columns run from 1 to 5.")
            case arrow if arrow in ARROWS:
                down, across = ARROWS[arrow]
                row, column = divmod(notes.pointer, 5)
                notes.pointer = (row + down) % 5 * 5 + (column + across) % 5
            case "D":
                self._put(DISCARD)
            case keys.TAB | keys.F2:
                self._hint()
            case other if keys.is_text(other):
                self.dos.status.tell(self.guidance)

    def _put(self, place: int) -> None:
        before = self.match.position
        if not before.face_up:
            raise Refusal(self.guidance if before.full else "Turn up a card first: press Space.")
        self.match.play(Put(place))
        deal = self.match.position
        if place == DISCARD:
            self._sing("discard", effect=True)
            return
        onwards = [*SPACES[place:], *SPACES[:place]]
        self.match.notes.pointer = next(
            (free for free in onwards if free not in deal.places), place
        )
        self._sing("hand" if deal.score > before.score else "place", effect=True)

    def _undo(self) -> None:
        self.match.notes.row_typed = None
        move = self.match.undo()
        if isinstance(move, Put) and move.place != DISCARD:
            self.match.notes.pointer = move.place
        self._sing("undo", effect=True)

    def _hint(self) -> None:
        deal = self.match.position
        if not deal.face_up:
            self.dos.status.tell("A hint needs a card face up.")
            return
        self.match.notes.hinted = True

        def think(stop: Stop) -> str:
            from thsdos.games.poker.computer.hints import hint

            return hint(deal)

        self.dos.hint(think)

    def _accept_result(self) -> None:
        match = self.match
        match.play(Action.DONE)
        match.notes.naming = not match.why_unranked and top_ten.qualifies(
            self._top_ten.read(), match.position.score
        )
        self._sing("top-ten" if match.notes.naming else "over")

    def _write_name(self, key: Key) -> None:
        notes = self.match.notes
        if key == keys.ENTER:
            aborted = partial(
                self.dos.status.tell, "Not saved. Enter tries again; Esc leaves it out."
            )
            write_to_disk(self.dos, top_ten.NAME, self._enter_top_ten, aborted)
        elif key == keys.ESCAPE:
            confirm(self.dos, "TOP TEN", ["Leave this score out of the top ten?"], self._leave_out)
        else:
            notes.name = edited(notes.name, key, top_ten.NAME_LIMIT)

    def _enter_top_ten(self) -> None:
        self._show_top_ten(*self.match.enter_top_ten(self._top_ten))

    def _leave_out(self) -> None:
        self.match.notes.naming = False

    def _show_top_ten(self, entries: list[Entry], new: Entry | None = None) -> None:
        self.dos.overlays.append(TopTenWindow(entries, new, self.dos.overlays.pop))

    def _show_or_hide_rival(self) -> None:
        self._rival = self._rival or computers_try(self.match.settings, self.match.seed)
        self._rival_shown = not self._rival_shown
        if self._rival_shown:
            self.dos.status.tell("The computer plays the same cards. Any key skips ahead.")
            self.computer_moved(Action.DONE)

    def _new_deal(self) -> None:
        self.begin(self.match.successor())
        self._rival, self._rival_shown = None, False
        self._sing("start")

    def _use_mouse(self, wanted: bool) -> None:
        self.match.notes.mouse, self._asking_about_mouse = wanted, False

    def _switch_sound(self) -> None:
        speaker, notes = self.dos.speaker, self.match.notes
        if speaker.mode == "off":
            raise Refusal("Sound was turned off on the command line.")
        speaker.muted = notes.muted = not notes.muted
        speaker.hush()

    def _sing(self, name: str, effect: bool = False) -> None:
        self.dos.speaker.play(songs()[name], unless_busy=effect)
