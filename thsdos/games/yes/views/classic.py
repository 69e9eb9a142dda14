"""The keys of 1988: shake, keep, shake, keep, shake, assign, with each entry read back."""

from collections.abc import Iterator
from functools import partial

from thsdos.front.screen.answers import HOW_TO_ACCEPT, edited, is_accepted
from thsdos.front.screen.session import Typing
from thsdos.front.session.session import Task
from thsdos.front.session.shared_actions import HINT, REVIEW
from thsdos.front.startup.options import ViewName
from thsdos.games.yes import saving
from thsdos.games.yes.rules import DICE, SHAKES, Move, Score, Shake
from thsdos.games.yes.stat_file import TEXT_LIMITS
from thsdos.games.yes.state import Step
from thsdos.games.yes.views import classic_screen
from thsdos.games.yes.views.screen_view import TYPES, YesView
from thsdos.games.yes.wording import results
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import Screen

SHAKE_AGAIN = "0"
READ_BACK = {  # by action
    "shake": Step.CONFIRM_SHAKE,
    "totals": Step.CONFIRM_TOTALS,
    "save": Step.CONFIRM_SAVE,
    "new": Step.CONFIRM_RESTART,
    "quit": Step.CONFIRM_QUIT,
}
ASIDE_FROM_PLAY = {*READ_BACK.values(), Step.NAMES, Step.CONFIRM_NAMES} - {Step.CONFIRM_SHAKE}
ASKED_AGAIN = {Step.CONFIRM_TYPE: Step.TYPE, Step.CONFIRM_GAME: Step.GAME}
GUIDANCE = {
    Step.MENU: "Press S to shake, then Y to accept.",
    Step.KEEP: "Type five marks: 0 shakes that die again, 1 keeps it.",
    Step.TYPE: "Type the letter of a type, from the list at the bottom.",
    Step.GAME: "Type the number of the game to score in.",
    Step.NAMES: "Type it, then press Enter.",
}
FULL = f"The sheet is full: T names the winners, V saves, Z restarts, {REVIEW.key_name} reviews."


class Classic(YesView):
    name = ViewName.CLASSIC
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

    @property
    def is_for_a_move(self) -> bool:
        return self.match.step not in ASIDE_FROM_PLAY

    def start(self, resumed: bool) -> None:
        if self.match.step == Step.CONFIRM_RESTART:
            self.match.state.step = None

    @property
    def prompts(self) -> dict[str, Task]:
        prompts: dict[str, Task] = {HINT.name: lambda: self.act(HINT.name, self.match.step)}
        return prompts | {name: partial(self._read_back, step) for name, step in READ_BACK.items()}

    def captures(self, key: Key) -> bool:
        """The computer answers the same prompts, so the menu waits for it too."""
        step = self.match.step
        asking = step != Step.MENU or self.match.computers_level is not None
        return step == Step.NAMES if key in HINT.keys else asking and keys.is_typed(key)

    def press(self, key: Key) -> None:
        if keys.is_typed(key):
            self._answer(key)

    def lead_up_to(self, move: Move) -> Iterator[float]:
        """The computer answers the same questions as a person does, so it is easy to follow."""
        state, shakes = self.match.state, self.match.position.shakes
        yield self.seconds_a_move
        if 0 < shakes < SHAKES:
            kept = move.kept if isinstance(move, Shake) else [True] * DICE
            state.marks = "".join("1" if face else SHAKE_AGAIN for face in kept)
            state.step = Step.CONFIRM_KEEP
            yield self.seconds_a_move
        if isinstance(move, Score):
            state.kind, state.game = move.kind, move.game
            for state.step in (Step.CONFIRM_TYPE, Step.CONFIRM_GAME):
                yield self.seconds_a_move

    def moved(self, move: Move) -> None:
        super().moved(move)
        position = self.match.position
        if position.over:
            self.tell([FULL])
        elif isinstance(move, Score) and move.game in position.finished_games:
            over = f"Game {move.game + 1} is over"
            self.tell([f"{over}: T names the winner, {REVIEW.key_name} reviews."])

    def _answer(self, key: Key) -> None:
        state, position, tell = self.match.state, self.match.position, self.session.status.tell
        match step := self.match.step:
            case Step.KEEP:
                self._mark(key)
            case Step.TYPE if key.upper() in TYPES:
                state.kind, state.step = TYPES[key.upper()], Step.CONFIRM_TYPE
            case Step.GAME if key in list("123456"[: position.games]):
                state.game, state.step = int(key) - 1, Step.CONFIRM_GAME
            case Step.GAME if key.isdecimal():
                tell(f"There is no game {key}: this sheet has {position.games}.")
            case Step.MENU | Step.TYPE | Step.GAME:
                if key != keys.ENTER:
                    tell(self.guidance)
            case Step.NAMES:
                self._write_name(key)
            case _ if is_accepted(key, self.session.status):
                self._accept(step)
            case _:
                state.marks, state.step = "", ASKED_AGAIN.get(step)

    def _read_back(self, question: Step) -> None:
        if question == Step.CONFIRM_SHAKE and self.match.position.over:
            self.tell([FULL])
            return
        self.match.state.step = question
        if question == Step.CONFIRM_SAVE:
            self.session.status.tell(saving.unfinished_notice(self.match))
        elif question == Step.CONFIRM_QUIT:
            self.session.status.tell(saving.unsaved_notice(self.match))

    def _accept(self, question: Step) -> None:
        state, position = self.match.state, self.match.position
        match question:
            case Step.CONFIRM_SHAKE:
                self.act("shake")
            case Step.CONFIRM_KEEP if SHAKE_AGAIN in state.marks:
                held = [mark != SHAKE_AGAIN for mark in state.marks]
                self.act("keep", Shake.keeping(position.dice, held))
            case Step.CONFIRM_KEEP:
                state.marks, state.step = "", Step.TYPE
            case Step.CONFIRM_TYPE:
                state.step = Step.GAME
            case Step.CONFIRM_GAME:
                self.act("score", Score(state.game, state.kind), otherwise=self._ask_type_again)
            case Step.CONFIRM_TOTALS:
                state.step = None
                self.act("totals", done=lambda _: self.tell([results(position)]))
            case Step.CONFIRM_SAVE:
                state.texts, state.step = [""], Step.NAMES
            case Step.CONFIRM_NAMES:
                state.totalled = position.sheets
                heading = saving.Heading(state.texts[:2], state.texts[2])
                back = partial(setattr, state, "step", None)
                self.act("save", heading, otherwise=back, typed=True)
            case Step.CONFIRM_RESTART | Step.CONFIRM_QUIT:
                state.step = None
                self.act("new" if question == Step.CONFIRM_RESTART else "quit", typed=True)

    def _mark(self, key: Key) -> None:
        state = self.match.state
        if key == keys.BACKSPACE:
            state.marks = state.marks[:-1]
        elif keys.is_text(key) and key.isalnum():
            state.marks += key
        elif key != keys.ENTER:
            self.session.status.tell(self.guidance)
        if len(state.marks) == DICE:
            state.step = Step.CONFIRM_KEEP

    def _ask_type_again(self) -> None:
        self.match.state.step = Step.TYPE
        self.session.status.add("Choose a type again.")

    def _write_name(self, key: Key) -> None:
        match, texts = self.match, self.match.state.texts
        asked = len(texts) - 1
        if key != keys.ENTER:
            texts[asked] = edited(texts[asked], key, TEXT_LIMITS[asked], any_blanks=True)
            return
        if asked < len(match.seats) and match.seats[asked].level and not texts[asked]:
            texts[asked] = match.names[asked]
        if len(texts) < len(TEXT_LIMITS):
            texts.append("")
        else:
            match.state.step = Step.CONFIRM_NAMES
