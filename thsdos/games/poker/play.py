"""Playing Poker Solitaire."""

import time
from argparse import ArgumentParser, Namespace
from copy import deepcopy
from functools import partial

from thsdos.front.keyed import flags
from thsdos.front.keyed.dialogs import Action, confirm, write_to_disk
from thsdos.front.keyed.entry import edited
from thsdos.front.keyed.game import Game
from thsdos.front.keyed.services import Dos
from thsdos.games.poker import top_ten, view
from thsdos.games.poker.hands import POINTS
from thsdos.games.poker.rival import Rival
from thsdos.games.poker.rules import DISCARD, MOST_DISCARDS, SPACES, Deal
from thsdos.games.poker.songs import songs
from thsdos.games.poker.state import State, Step
from thsdos.games.poker.top_ten import Entry, TopTen
from thsdos.games.poker.top_ten_view import TopTenWindow, paint_name_question
from thsdos.pc import keys
from thsdos.pc.chance import fresh_seed
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Screen
from thsdos.pc.text import counted

ARROWS = {keys.UP: (-1, 0), keys.DOWN: (1, 0), keys.LEFT: (0, -1), keys.RIGHT: (0, 1)}
DIGITS = {str(number): number - 1 for number in range(1, 6)}


class Poker(Game[State]):
    command = saves_as = "poker"
    title = "POKER SOLITAIRE"
    about = "Make ten poker hands from 25 cards. F1 in the game gives the rules."
    manual = "POKER.DOC"
    author = "Eduardo Martins"
    state_type = State

    def __init__(self, dos: Dos, state: State) -> None:
        super().__init__(dos, state)
        self._top_ten = TopTen(dos.disk, dos.status.warn)
        self._rival = Rival(dos)
        dos.terminal.use_mouse(bool(self.options.mouse))

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> None:
        mouse = parser.add_mutually_exclusive_group()
        mouse.add_argument("--mouse", action="store_const", const=True, help="use the mouse")
        mouse.add_argument(
            "--no-mouse", dest="mouse", action="store_const", const=False, help="keys only"
        )
        flags.add_choice(parser, "--scoring", POINTS, "english", "the original's is english")
        parser.add_argument(
            "--discards",
            type=flags.whole_number(0, MOST_DISCARDS),
            default=MOST_DISCARDS,
            metavar="N",
            help=f"allow N discards, 0 to {MOST_DISCARDS}",
        )
        flags.add_autoplay_flag(parser, "deals")

    @classmethod
    def run_without_screen(cls, options: Namespace) -> bool:
        if options.autoplay:
            from thsdos.games.poker.computer.advisor import autoplay

            flags.print_autoplay(
                options, lambda seed: autoplay(Deal(seed, options.scoring, options.discards))
            )
        return bool(options.autoplay)

    @classmethod
    def new_state(cls, options: Namespace) -> State:
        deal = Deal(flags.chosen_seed(options), options.scoring, options.discards)
        return State(deal, seed_chosen=options.seed is not None)

    @staticmethod
    def describe(state: State) -> str:
        placed = len(state.deal.moves) - len(state.deal.discarded)
        return f"{counted(placed, 'card')} placed, {counted(state.deal.score, 'point')}"

    @property
    def unfinished(self) -> bool:
        deal = self.state.deal
        return self.state.step != Step.OVER and (deal.face_up or bool(deal.moves))

    @property
    def seed(self) -> int | None:
        known = self.state.seed_chosen or self.state.step != Step.PLAY
        return self.state.deal.seed if known else None

    @property
    def guidance(self) -> str:
        state = self.state
        if state.step == Step.NAME:
            return "Type your name, then press Enter."
        if state.step == Step.OVER:
            return f"poker --seed {state.deal.seed} deals these cards again."
        if state.deal.full:
            return "Space accepts the result. U takes back the last card."
        if state.deal.face_up:
            return "Arrows and Enter place it, or row and column digits. D discards."
        return "Space turns up a card."

    @property
    def taking_text(self) -> bool:
        return self.state.step == Step.NAME

    def paint(self, screen: Screen) -> None:
        state = self.state
        view.paint(
            screen, state, self._rival.shown, self.dos.speaker.mode != "off" and not state.muted
        )
        if state.step == Step.NAME:
            paint_name_question(screen, state.deal.score, state.name)

    def start(self, resumed: bool) -> None:
        self._top_ten.prepare()
        self.dos.speaker.muted = self.state.muted
        self._sing("start")
        if self.options.mouse is not None:
            self._use_mouse(self.options.mouse)
        elif resumed:
            self._use_mouse(self.state.mouse)
        elif self.dos.terminal.reports_mouse():
            self.dos.terminal.use_mouse(True)  # so that the answer can be a click
            answers = partial(self._use_mouse, True), partial(self._use_mouse, False)
            confirm(self.dos, self.title, ["Do you want to use the mouse?"], *answers)

    def press(self, key: Key) -> None:
        if self._rival.thinking:
            self._rival.hurry(key)
            return
        if self.state.step == Step.NAME:
            self._write_name(key)
            return
        match key.upper():
            case "N":
                self._unless_refused("Give up this deal and start a new one?", self._new_deal)
            case "Q":
                self._unless_refused("Quit? The deal is kept for next time.", self.dos.quit)
            case "T":
                self._show_top_ten(self._top_ten.read())
            case "S":
                self._switch_sound()
            case _ if self.state.step == Step.PLAY:
                self._play(key)
            case "C":
                self._rival.show_or_hide(self.state.deal)
            case "U":
                raise Refusal("Too late to undo: the result has been accepted.")
            case _ if keys.is_typed(key):
                self.dos.status.tell(
                    "This deal is over. N starts another; C shows the computer's try."
                )

    def _play(self, key: Key) -> None:
        state, deal = self.state, self.state.deal
        means_something = keys.is_typed(key) or key in ARROWS or key in keys.HINT
        if not means_something or key == keys.SPACE and deal.face_up:
            return
        row, state.row_typed = state.row_typed, None
        match key.upper():
            case keys.SPACE if deal.full:
                self._accept_result()
            case keys.SPACE:
                deal.turn_up()
                self._sing("turn", effect=True)
            case keys.ENTER:
                self._place(state.pointer)
            case digit if digit in DIGITS and row is None:
                state.row_typed = DIGITS[digit]
            case digit if digit in DIGITS and row is not None:
                self._place(5 * row + DIGITS[digit])
            case digit if digit.isdecimal():
                raise Refusal("Rows and columns run from 1 to 5.")
            case arrow if arrow in ARROWS:
                down, across = ARROWS[arrow]
                row, column = divmod(state.pointer, 5)
                state.pointer = (row + down) % 5 * 5 + (column + across) % 5
            case "D":
                deal.play(DISCARD)
                self._sing("discard", effect=True)
            case "U":
                self._undo()
            case keys.TAB | keys.F2:
                self._hint()
            case other if keys.is_text(other):
                self.dos.status.tell(self.guidance)

    def _place(self, space: int) -> None:
        deal = self.state.deal
        before = deal.score
        deal.play(space)
        onwards = [*SPACES[space:], *SPACES[:space]]
        self.state.pointer = next((free for free in onwards if free not in deal.moves), space)
        self._sing("hand" if deal.score > before else "place", effect=True)

    def _undo(self) -> None:
        move = self.state.deal.undo()
        if move != DISCARD:
            self.state.pointer = move
        self._sing("undo", effect=True)

    def _hint(self) -> None:
        if not self.state.deal.face_up:
            self.dos.status.tell("A hint needs a card face up.")
            return
        self.state.hinted = True
        deal = deepcopy(self.state.deal)

        def think() -> str:
            from thsdos.games.poker.computer.hints import hint

            return hint(deal)

        self.dos.hint(think)

    def _accept_result(self) -> None:
        state = self.state
        ranks = not state.why_unranked and top_ten.qualifies(self._top_ten.read(), state.deal.score)
        state.step = Step.NAME if ranks else Step.OVER
        self._sing("top-ten" if ranks else "over")

    def _write_name(self, key: Key) -> None:
        if key == keys.ENTER:
            aborted = partial(
                self.dos.status.tell, "Not saved. Enter tries again; Esc leaves it out."
            )
            write_to_disk(self.dos, top_ten.NAME, self._enter_top_ten, aborted)
        elif key == keys.ESCAPE:
            confirm(self.dos, "TOP TEN", ["Leave this score out of the top ten?"], self._finish)
        else:
            self.state.name = edited(self.state.name, key, top_ten.NAME_LIMIT)

    def _enter_top_ten(self) -> None:
        name, deal = self.state.name.strip() or "Anonymous", self.state.deal
        entry = Entry(name, deal.score, time.strftime("%Y-%m-%d"), deal.seed)
        self._show_top_ten(self._top_ten.add(entry), entry)
        self._finish()

    def _finish(self) -> None:
        self.state.step = Step.OVER

    def _show_top_ten(self, entries: list[Entry], new: Entry | None = None) -> None:
        self.dos.overlays.append(TopTenWindow(entries, new, self.dos.overlays.pop))

    def _unless_refused(self, question: str, action: Action) -> None:
        if self.unfinished:
            confirm(self.dos, self.title, [question], action)
        else:
            action()

    def _new_deal(self) -> None:
        old = self.state
        deal = Deal(fresh_seed(), old.deal.scoring, old.deal.discards_allowed)
        self.state = State(deal, mouse=old.mouse, muted=old.muted)
        self._rival = Rival(self.dos)
        self._sing("start")

    def _use_mouse(self, wanted: bool) -> None:
        self.state.mouse = wanted
        self.dos.terminal.use_mouse(wanted)

    def _switch_sound(self) -> None:
        speaker = self.dos.speaker
        if speaker.mode == "off":
            raise Refusal("Sound was turned off on the command line.")
        speaker.muted = self.state.muted = not self.state.muted
        speaker.hush()

    def _sing(self, name: str, effect: bool = False) -> None:
        self.dos.speaker.play(songs()[name], unless_busy=effect)
