"""The keys and clicks of the card table."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from thsdos.engine.cancelled import Stop
from thsdos.engine.table import Table
from thsdos.front.screen.dialogs import confirm
from thsdos.front.screen.help import Help
from thsdos.front.screen.services import Dos, Typing
from thsdos.front.screen.view import RIGHT_CLICK, Meanwhile, View
from thsdos.games.poker import classic_screen, pointing
from thsdos.games.poker.flags import Poker, flags_to_deal_again
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.phrases import daily_greeting
from thsdos.games.poker.rival import Rival
from thsdos.games.poker.rules import DISCARD, Action, Move, Put, Swap, space_name
from thsdos.games.poker.songs import songs
from thsdos.games.poker.top_ten import TopTen
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

if TYPE_CHECKING:
    from thsdos.games.poker.scores import Scores

TURN_KEYS = (keys.SPACE, "P", "0", RIGHT_CLICK)


class Classic(View[PokerMatch]):
    chapters = ("POKER SOLITAIRE",)

    def __init__(self, dos: Dos, table: Table[PokerMatch]) -> None:
        super().__init__(dos, table)
        assert isinstance(dos.game, Poker)
        self._flags = dos.game
        self._asking_about_mouse = False
        self._last_rival = Rival(dos, table.match)

    @cached_property
    def _scores(self) -> "Scores":
        from thsdos.games.poker.scores import Scores

        return Scores(self.dos, self.table)

    @property
    def _rival(self) -> Rival:
        if self._last_rival.own is not self.match:
            self._last_rival = Rival(self.dos, self.match)
        return self._last_rival

    @property
    def watched(self) -> PokerMatch:
        rival = self._rival
        return rival.match if rival.match and rival.shown else self.match

    @property
    def wants_mouse(self) -> bool:
        wanted = self.match.notes.mouse or self._asking_about_mouse
        return wanted if self._flags.mouse is None else self._flags.mouse

    @property
    def guidance(self) -> str:
        deal, notes = self.match.position, self.match.notes
        if notes.naming:
            return "Type your name, then press Enter."
        if deal.over:
            return f"poker {flags_to_deal_again(self.match)} deals these cards again."
        if notes.picked is not None:
            return f"Pick the card to swap with {space_name(notes.picked)}. Esc puts it back."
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
        return Typing.WORDS if self.match.notes.naming else Typing.COMMANDS

    @property
    def parting_words(self) -> str:
        return self._scores.line_to_paste

    def paint(self, screen: Screen) -> None:
        match, rival = self.match, self._rival
        sound_on = self.dos.speaker.mode != "off" and not match.notes.muted
        its_deal = rival.match.position if rival.match else None
        classic_screen.paint(screen, match, its_deal, self.watched is not match, sound_on)
        if match.notes.naming:
            self._scores.paint_name_question(screen)

    def start(self, resumed: bool) -> None:
        TopTen(self.dos.disk, self.dos.status.warn).prepare()
        self.dos.speaker.muted = self.match.notes.muted
        self._sing("start")
        if self.match.notes.daily:
            self.match.note_cards_seen()
            self.dos.status.tell(daily_greeting(self.match))
        if self._flags.mouse is not None:
            self._use_mouse(self._flags.mouse)
        elif self._flags.ask or (not resumed and self.dos.terminal.reports_mouse()):
            self._asking_about_mouse = True  # so that the answer can be a click
            answers = partial(self._use_mouse, True), partial(self._use_mouse, False)
            confirm(self.dos, Poker.title, ["Do you want to use the mouse?"], *answers)

    def prepare(self) -> None:
        match = self.match
        if match.turns_up_by_itself:
            match.play(Action.TURN)
            self.table.record()
        match.note_cards_seen()
        if match.position.over and match.settings.swapping:
            self._rival.arrange(lambda: self.match is not match)

    def press(self, key: Key) -> None:
        try:
            self._obey(key)
        except Refusal:
            if not self._flags.no_messages:
                raise
            self.dos.speaker.beep()

    def meanwhile(self, key: Key) -> Meanwhile:
        return Meanwhile.LATER if key.upper() in ("N", "Q") else Meanwhile.HURRY

    def lead_up_to(self, move: Move) -> Iterator[float]:
        if isinstance(move, Put):
            yield self.seconds_a_move

    def computer_moved(self, move: Move) -> None:
        self._rival.compare()

    def _obey(self, key: Key) -> None:
        if self.match.notes.naming:
            self._scores.write_name(key)
            return
        match key.upper():
            case "N":
                self.unless_refused("Leave this deal and start a new one?", self._new_deal)
            case "Q":
                self.unless_refused("Quit?", self.dos.quit, "The deal is kept for next time.")
            case "R":
                self._deal(self.match.again())
            case "H":
                self.dos.overlays.append(Help(self.dos, self))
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
        notes, deal = self.match.notes, self.match.position
        swapping = deal.settings.swapping
        if swapping and key == keys.SPACE:
            key = keys.ENTER
        if key.upper() in TURN_KEYS and not (swapping or deal.face_up):
            self._turn_up()
        elif pointing.points(key):
            if (space := pointing.space_chosen(notes, key)) is not None:
                (self._pick if swapping else self._put)(space)
        elif key.upper() in TURN_KEYS and deal.face_up:
            return
        elif keys.is_typed(key) or key in keys.HINT:
            notes.row_typed = None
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
        self.dos.status.tell(words)

    def _turn_up(self) -> None:
        if self.match.position.full:
            self._accept_result()
        else:
            self.match.play(Action.TURN)
            self._sound("turn")

    def _put(self, place: int) -> None:
        before = self.match.position
        if not before.face_up:
            raise Refusal(self.guidance if before.full else "Turn up a card first: press Space.")
        self._make(Put(place), "discard" if place == DISCARD else "place")
        if place != DISCARD:
            self.match.point_onwards(place)

    def _pick(self, space: int) -> None:
        notes = self.match.notes
        notes.pointer = space
        if notes.picked is None or notes.picked == space:
            notes.picked = space if notes.picked is None else None
        else:
            self._make(Swap(notes.picked, space), "place")

    def _make(self, move: Move, effect: str) -> None:
        before = self.match.position.score
        self.match.play(move)
        self._sound("hand" if self.match.position.score > before else effect)

    def _undo(self) -> None:
        self.match.notes.moved()
        move = self.match.undo()
        if isinstance(move, Put) and move.place != DISCARD:
            self.match.notes.pointer = move.place
        self._sound("undo")

    def _ask_for_hint(self) -> None:
        match = self.match
        if not (match.position.face_up or match.settings.swapping):
            self.dos.status.tell("A hint needs a card face up.")
        elif match.notes.daily and not match.why_unranked:
            lines = ["After a hint, the daily deal will not count.", "Take the hint?"]
            confirm(self.dos, Poker.title, lines, self._hint)
        else:
            self._hint()

    def _hint(self) -> None:
        deal = self.match.position
        self.match.notes.hinted = True

        def think(stop: Stop) -> str:
            from thsdos.games.poker.computer.hints import hint

            return hint(deal)

        self.dos.hint(think)

    def _accept_result(self) -> None:
        self._scores.records.accept_result()
        won = self.match.position.won
        self._sing("win" if won else "top-ten" if self.match.notes.naming else "over")
        self._scores.show_daily()

    def _open_options(self) -> None:
        from thsdos.games.poker.options_window import OptionsWindow

        self.dos.overlays.append(OptionsWindow(self.dos, self.match.choices, self._choose))

    def _choose(self, changes: dict[str, Any]) -> None:
        if match := self.match.choose(changes):
            self._deal(match)

    def _new_deal(self) -> None:
        self._deal(self.match.successor())

    def _deal(self, match: PokerMatch) -> None:
        self.begin(match)
        self._sing("start")

    def _use_mouse(self, wanted: bool) -> None:
        self.match.notes.mouse, self._asking_about_mouse = wanted, False

    def _switch_sound(self) -> None:
        speaker, notes = self.dos.speaker, self.match.notes
        if speaker.mode == "off":
            raise Refusal("Sound was turned off on the command line.")
        speaker.muted = notes.muted = not notes.muted
        speaker.hush()

    def _sing(self, song: str) -> None:
        if not self._flags.no_songs:
            self.dos.speaker.play(songs()[song])

    def _sound(self, effect: str) -> None:
        self.dos.speaker.play(songs()[effect], unless_busy=True)
