"""The keys of 1988: shake, keep, shake, keep, shake, assign, with each entry read back."""

from collections.abc import Iterator
from dataclasses import replace

from thsdos.engine.cancelled import Stop
from thsdos.front.screen.entry import HOW_TO_ACCEPT, edited, is_accepted
from thsdos.front.screen.services import Typing
from thsdos.games.yes import classic_screen, saving
from thsdos.games.yes.notes import Step
from thsdos.games.yes.results import results
from thsdos.games.yes.rules import DICE, SHAKES, Move, Score, Shake
from thsdos.games.yes.screen_view import NO_HINT, TYPES, YesView
from thsdos.games.yes.stat_file import TEXT_LIMITS
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen

SHAKE_AGAIN = "0"
MENU = {
    "S": Step.CONFIRM_SHAKE,
    "T": Step.CONFIRM_TOTALS,
    "V": Step.CONFIRM_SAVE,
    "Z": Step.CONFIRM_RESTART,
    "Q": Step.CONFIRM_QUIT,
}
ASKED_AGAIN = {Step.CONFIRM_TYPE: Step.TYPE, Step.CONFIRM_GAME: Step.GAME}
GUIDANCE = {
    Step.MENU: "Press S to shake the dice, then Y to accept.",
    Step.KEEP: "Type five marks: 0 shakes that die again, 1 keeps it.",
    Step.TYPE: "Type the letter of a type, from the list at the bottom.",
    Step.GAME: "Type the number of the game to score in.",
    Step.NAMES: "Type it, then press Enter.",
}
FULL = "The sheet is full: T names the winners, V saves, Z restarts, $ or F4 reviews."


class Classic(YesView):
    chapters = ("YES", "MORE ABOUT YES")

    def paint(self, screen: Screen) -> None:
        classic_screen.paint(screen, self.match)

    @property
    def guidance(self) -> str:
        match = self.match
        if match.computers_level:
            return "The computer is playing. Any key skips ahead."
        if match.step == Step.MENU and match.position.over:
            return FULL
        return GUIDANCE.get(match.step, HOW_TO_ACCEPT)

    @property
    def typing(self) -> Typing:
        return Typing.WORDS if self.match.step == Step.NAMES else Typing.COMMANDS

    def start(self, resumed: bool) -> None:
        if self.match.step == Step.CONFIRM_RESTART:
            self.match.notes.step = None

    def press(self, key: Key) -> None:
        if key in keys.HINT and self.match.step != Step.NAMES:
            self._hint()
        elif keys.is_typed(key):
            self._answer(key)

    def lead_up_to(self, move: Move) -> Iterator[float]:
        """The computer answers the same questions as a person does, so it is easy to follow."""
        notes, shakes = self.match.notes, self.match.position.shakes
        yield self.seconds_a_move
        if 0 < shakes < SHAKES:
            kept = move.kept if isinstance(move, Shake) else [True] * DICE
            notes.marks = "".join("1" if face else SHAKE_AGAIN for face in kept)
            notes.step = Step.CONFIRM_KEEP
            yield self.seconds_a_move
        if isinstance(move, Score):
            notes.kind, notes.game = move.kind, move.game
            for notes.step in (Step.CONFIRM_TYPE, Step.CONFIRM_GAME):
                yield self.seconds_a_move

    def computer_moved(self, move: Move) -> None:
        super().computer_moved(move)
        self._tell_of_an_ending(move)

    def _tell_of_an_ending(self, move: Move) -> None:
        position = self.match.position
        if position.over:
            self.dos.status.tell(FULL)
        elif isinstance(move, Score) and move.game in position.finished_games:
            self.dos.status.tell(
                f"Game {move.game + 1} is over: T names the winner, $ or F4 reviews."
            )

    def _answer(self, key: Key) -> None:
        notes, position, tell = self.match.notes, self.match.position, self.dos.status.tell
        match step := self.match.step:
            case Step.MENU if key.upper() == "S" and position.over:
                tell(FULL)
            case Step.MENU if key.upper() in MENU:
                self._ask(MENU[key.upper()])
            case Step.KEEP:
                self._mark(key)
            case Step.TYPE if key.upper() in TYPES:
                notes.kind, notes.step = TYPES[key.upper()], Step.CONFIRM_TYPE
            case Step.GAME if key in list("123456"[: position.games]):
                notes.game, notes.step = int(key) - 1, Step.CONFIRM_GAME
            case Step.GAME if key.isdecimal():
                tell(f"There is no game {key}: this sheet has {position.games}.")
            case Step.MENU | Step.TYPE | Step.GAME:
                if key != keys.ENTER:
                    tell(self.guidance)
            case Step.NAMES:
                self._write_name(key)
            case _ if is_accepted(key, self.dos.status):
                self._accept(step)
            case _:
                notes.marks, notes.step = "", ASKED_AGAIN.get(step)

    def _ask(self, question: Step) -> None:
        self.match.notes.step = question
        if question == Step.CONFIRM_SAVE:
            self.dos.status.tell(saving.unfinished_notice(self.match))
        elif question == Step.CONFIRM_QUIT:
            self.dos.status.tell(saving.unsaved_notice(self.match))

    def _accept(self, question: Step) -> None:
        match, notes, position = self.match, self.match.notes, self.match.position
        match question:
            case Step.CONFIRM_SHAKE:
                match.play(Shake())
            case Step.CONFIRM_KEEP if SHAKE_AGAIN in notes.marks:
                held = [mark != SHAKE_AGAIN for mark in notes.marks]
                match.play(Shake.keeping(position.dice, held))
            case Step.CONFIRM_KEEP:
                notes.marks, notes.step = "", Step.TYPE
            case Step.CONFIRM_TYPE:
                notes.step = Step.GAME
            case Step.CONFIRM_GAME:
                self._assign()
            case Step.CONFIRM_TOTALS:
                notes.totalled, notes.step = position.sheets, None
                self.dos.status.tell(results(position))
            case Step.CONFIRM_SAVE:
                notes.texts, notes.step = [""], Step.NAMES
            case Step.CONFIRM_NAMES:
                notes.totalled = position.sheets
                self.save_totals(notes.texts[:2], notes.texts[2])
            case Step.CONFIRM_RESTART:
                notes.step = None
                self.begin(match.successor())
            case Step.CONFIRM_QUIT:
                notes.step = None
                self.dos.quit()

    def _mark(self, key: Key) -> None:
        notes = self.match.notes
        if key == keys.BACKSPACE:
            notes.marks = notes.marks[:-1]
        elif keys.is_text(key) and key.isalnum():
            notes.marks += key
        elif key != keys.ENTER:
            self.dos.status.tell(self.guidance)
        if len(notes.marks) == DICE:
            notes.step = Step.CONFIRM_KEEP

    def _assign(self) -> None:
        notes = self.match.notes
        try:
            self.match.play(Score(notes.game, notes.kind))
        except Refusal as refusal:
            notes.step = Step.TYPE
            raise Refusal(f"{refusal} Choose a type again.") from None
        self._tell_of_an_ending(self.match.moves[-1])

    def _write_name(self, key: Key) -> None:
        match, texts = self.match, self.match.notes.texts
        asked = len(texts) - 1
        if key != keys.ENTER:
            texts[asked] = edited(texts[asked], key, TEXT_LIMITS[asked], any_blanks=True)
            return
        if asked < len(match.seats) and match.seats[asked].level and not texts[asked]:
            texts[asked] = match.names[asked]
        if len(texts) < len(TEXT_LIMITS):
            texts.append("")
        else:
            match.notes.step = Step.CONFIRM_NAMES

    def _hint(self) -> None:
        position, step, kind = self.match.position, self.match.step, self.match.notes.kind
        if not position.shakes:
            self.dos.status.tell(NO_HINT)
            return
        if step not in (Step.KEEP, Step.CONFIRM_KEEP):
            position = replace(position, shakes=SHAKES)

        def think(stop: Stop) -> str:
            from thsdos.games.yes.computer import advisor, teaching

            turn = advisor.turn_in(position)
            if step in (Step.GAME, Step.CONFIRM_GAME):
                return teaching.game_hint(turn, kind)
            return teaching.hint(turn, marks=True)

        self.dos.hint(think)
