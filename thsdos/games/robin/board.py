"""The big board's keys: the host's console."""

import math
from collections.abc import Callable
from functools import partial

from thsdos.front.screen.dialogs import send_to_printer
from thsdos.front.screen.entry import edited
from thsdos.games.robin import board_prompts, board_screen, board_windows, room
from thsdos.games.robin.announcing import playing_for, unused_letters
from thsdos.games.robin.board_windows import COLUMNS, LIST_ROWS
from thsdos.games.robin.cage import read_ball
from thsdos.games.robin.cards import ALL_CARDS, listed, read_cards
from thsdos.games.robin.claims import Verdict
from thsdos.games.robin.notes import CLAIM_LIMIT, Step
from thsdos.games.robin.pattern_file import all_patterns, find_pattern
from thsdos.games.robin.patterns import Pattern
from thsdos.games.robin.record import printed_record
from thsdos.games.robin.rules import named
from thsdos.games.robin.screen_view import CLOSING_KEYS, RobinView
from thsdos.games.robin.signs import paint_sign
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import GAME_HEIGHT, Box, Screen
from thsdos.pc.text import wrapped

PACES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 45, 60)  # seconds
FANFARE = [(523, 0.14), (659, 0.14), (784, 0.14), (1047, 0.3), (784, 0.14), (1047, 0.6)]
_FASTER, _SLOWER = ("+", "="), ("-", "_")
_QUESTIONS = {
    "V": Step.CLAIM,
    "M": Step.MORE,
    "C": Step.CONFIRM_PRINTER,
    "S": Step.CONFIRM_RESTART,
    "Q": Step.CONFIRM_QUIT,
}
_LIST_MOVES = {keys.UP: -1, keys.DOWN: 1, keys.LEFT: -LIST_ROWS, keys.RIGHT: LIST_ROWS}
_YES_OR_NO = (
    Step.CONFIRM_PRINTER,
    Step.CONFIRM_RESTART,
    Step.CONFIRM_QUIT,
    Step.CONFIRM_NEXT,
    Step.CONFIRM_STAGE,
)
_BALL_LIMIT = 8


class BigBoard(RobinView):
    chapters = ("ROBIN, BIG BOARD", "MORE ABOUT ROBIN")
    fills_window = True
    printable = ALL_CARDS
    live_keys = (*_FASTER, *_SLOWER, "R", "T", "O")

    _seconds_left = 0.0
    _first_winner_shown = 0
    _after_cards = Step.MENU  # where W was going when it had to ask for the cards

    @property
    def wants_mouse(self) -> bool:
        return True

    def interrupted(self, key: Key) -> bool:
        """A ball's letter comes before any command, and may be of any alphabet."""
        notes = self.match.notes
        if notes.step == Step.MENU and self._may_begin_ball(keys.plain(key)):
            notes.ask(Step.BALL, keys.plain(key).upper())
            return True
        return super().interrupted(key)

    def _may_begin_ball(self, key: Key) -> bool:
        """A letter that is no command does too, so that a wrong one is refused with its number."""
        notes = self.match.notes
        if not (notes.cage and keys.is_text(key) and key.isalpha()):
            return False
        is_command = key.upper() in self._actions or key.upper() in _QUESTIONS
        return key.upper() in board_prompts.ball_letters(notes) or not is_command

    def press(self, key: Key) -> None:
        notes = self.match.notes
        match notes.step:
            case Step.MENU if key == keys.PAGE_DOWN:
                self.call()
            case Step.VERDICT | Step.WINNERS | Step.MORE if key == keys.PAGE_DOWN:
                notes.ask(Step.MENU)
            case Step.VERDICT if key == keys.SPACE:
                raise Refusal("Enter goes back to the board.")  # the next Space would call
            case Step.MORE if keys.is_typed(key):
                notes.ask(Step.MENU)
                if key not in (*CLOSING_KEYS, "m", "M"):
                    self.choose(key.upper())
            case Step.BALL | Step.CARDS_IN_PLAY | Step.CARD | Step.PATTERN if key == keys.ESCAPE:
                notes.ask(Step.MENU)
            case Step.BALL:
                self._type_ball(key)
            case Step.CARDS_IN_PLAY:
                self._type_cards(key)
            case Step.PATTERN:
                self._pick_pattern(key)
            case Step.WINNERS:
                self._read_winners(key)
            case step if step in _YES_OR_NO and keys.is_typed(key):
                self._answer(key)
            case _:
                super().press(key)

    def _answer(self, key: Key) -> None:
        """A host's hand is on Space, Enter and the digits all evening, so they answer nothing."""
        notes = self.match.notes
        if key in ("n", "N", keys.ESCAPE):
            notes.ask(Step.MENU)
        elif key not in keys.ACCEPT:
            raise Refusal("Press Y for yes or N for no.")
        elif notes.step == Step.CONFIRM_STAGE:
            self._play_for(find_pattern(notes.entry, notes.own_patterns))
        else:
            super().press(key)

    @property
    def _actions(self) -> dict[Key, Callable[[], None]]:
        notes = self.match.notes
        return {
            **dict.fromkeys((keys.SPACE, "N"), self.call),
            **dict.fromkeys(_FASTER, partial(self._change_pace, faster=True)),
            **dict.fromkeys(_SLOWER, partial(self._change_pace, faster=False)),
            "A": self.call_automatically,
            "R": self._repeat,
            "U": self._undo,
            "T": lambda: self.announcer.switch(self.match, not notes.speak),
            "W": self._show_winners,
            "P": lambda: notes.ask(Step.PATTERN, self.match.pattern.name),
            "G": self._go_on,
            "I": partial(self._ask_for_cards, Step.MENU),
            "O": self._switch_one_away,
            "K": self._switch_skipping,
            "H": self._switch_cage,
            "E": lambda: send_to_printer(self.dos, printed_record(self.match)),
            "B": partial(setattr, notes, "modern", False),
        }

    def choose(self, key: Key) -> None:
        notes = self.match.notes
        if action := self._actions.get(key):
            action()
        elif key in _QUESTIONS:
            notes.ask(_QUESTIONS[key])
        elif key.isdigit() and notes.cage:
            notes.ask(Step.BALL, key)
        elif key.isdigit():
            raise Refusal("V checks a card's number. H is for typing the balls from a cage.")
        elif key != keys.ESCAPE:
            raise Refusal("The keys are listed below, and M has more.")

    def announce(self, verdict: Verdict) -> None:
        if verdict.wins:
            self.dos.speaker.play(FANFARE, unless_busy=True)
        super().announce(verdict)

    def call_in(self, seconds: float) -> None:
        """Count down by whole seconds."""
        self._seconds_left, then = seconds, math.ceil(seconds) - 1
        action = partial(self.call_in, then) if then else self.call_automatically
        self.dos.alarm.set(seconds - then, action)

    def _change_pace(self, faster: bool) -> None:
        notes, old = self.match.notes, self.match.notes.every
        if faster:
            notes.every = max((pace for pace in PACES if pace < old), default=old)
        else:
            notes.every = min((pace for pace in PACES if pace > old), default=old)
        if self.calling and notes.every != old:
            self.call_in(max(1, self._seconds_left + notes.every - old))

    def _repeat(self) -> None:
        self.announcer.latest_call(self.match)
        ball = named(self.match.position.called[-1], self.match.notes.letters)
        self.dos.status.tell(f"Again: under the {ball}.")

    def _undo(self) -> None:
        notes, wins = self.match.notes, len(self.match.notes.wins)
        ball = named(self.match.undo().number, notes.letters)
        self.dos.status.tell(f"Taken back: {ball}{', and its win' * (len(notes.wins) < wins)}.")

    def _type_ball(self, key: Key) -> None:
        notes, entry = self.match.notes, self.match.notes.entry
        if key == keys.ENTER:
            notes.ask(Step.MENU)
            if entry in self._actions or entry in _QUESTIONS:
                self.choose(entry)
            else:
                self.match.play(read_ball(entry, notes.letters))
                self.called()
        else:
            entry = edited(entry, key, _BALL_LIMIT)
            notes.ask(Step.BALL if entry else Step.MENU, entry)

    def _ask_for_cards(self, then: Step) -> None:
        self._after_cards = then
        self.match.notes.ask(Step.CARDS_IN_PLAY, self.match.notes.cards)

    def _type_cards(self, key: Key) -> None:
        notes = self.match.notes
        if key == keys.ENTER:
            notes.cards = listed(read_cards(notes.entry)) if notes.entry.strip() else ""
            notes.ask(self._after_cards if notes.cards else Step.MENU)
        else:
            notes.entry = edited(notes.entry, key, CLAIM_LIMIT + len(notes.cards))

    def _show_winners(self) -> None:
        self._first_winner_shown = 0
        if self.match.notes.cards:
            self.match.notes.ask(Step.WINNERS)
        else:
            self._ask_for_cards(Step.WINNERS)

    @property
    def _winners(self) -> list[str]:
        return [row for line in room.winners(self.match) for row in wrapped(line, COLUMNS)]

    def _read_winners(self, key: Key) -> None:
        if key in _LIST_MOVES:
            first = self._first_winner_shown + (LIST_ROWS if _LIST_MOVES[key] > 0 else -LIST_ROWS)
            if first in range(len(self._winners)):
                self._first_winner_shown = first
        elif key in (*CLOSING_KEYS, "w", "W"):
            self.match.notes.ask(Step.MENU)
        elif keys.is_text(key):
            self.begin_claim(key)

    def _switch_one_away(self) -> None:
        notes = self.match.notes
        notes.one_away = not (notes.one_away and notes.cards)
        if not notes.cards:
            self.calling = False
            self.dos.alarm.cancel()
            self._ask_for_cards(Step.MENU)

    def _switch_skipping(self) -> None:
        notes, unused = self.match.notes, unused_letters(self.match)
        if not (unused or notes.skip):
            raise Refusal("This pattern uses every column, so there is none to skip.")
        notes.skip = not notes.skip
        self.dos.status.tell(f"Skipping {unused}." if notes.skip else "Every column is called.")

    def _switch_cage(self) -> None:
        notes = self.match.notes
        notes.cage = not notes.cage
        how = "Type each ball, then Enter." if notes.cage else "Space calls a number."
        self.dos.status.tell(how)

    def _go_on(self) -> None:
        if not (stage := self.match.next_stage):
            self.match.notes.ask(Step.CONFIRM_NEXT)
        elif self.match.prize_unwon:
            self.match.notes.ask(Step.CONFIRM_STAGE, stage.pattern)
        else:
            self.match.go_on(stage)
            self._tell_stage()

    def _play_for(self, pattern: Pattern) -> None:
        self.match.notes.ask(Step.MENU)
        self.match.play_for(pattern)
        self._tell_stage()

    def _tell_stage(self) -> None:
        notes, unused = self.match.notes, unused_letters(self.match)
        offer = f" K skips {unused}, which it does not use." * bool(unused and not notes.skip)
        self.dos.status.tell(playing_for(self.match) + offer * (not notes.cage))

    def _patterns(self) -> tuple[list[Pattern], int]:
        """And which is picked out."""
        patterns = all_patterns(self.match.notes.own_patterns)
        names = [pattern.name for pattern in patterns]
        return patterns, names.index(entry) if (entry := self.match.notes.entry) in names else 0

    def _pick_pattern(self, key: Key) -> None:
        notes, (patterns, chosen) = self.match.notes, self._patterns()
        if key == keys.ENTER and self.match.leaves_prize(patterns[chosen]):
            notes.ask(Step.CONFIRM_STAGE, patterns[chosen].name)
        elif key == keys.ENTER:
            self._play_for(patterns[chosen])
        elif key == keys.HOME:
            notes.entry = patterns[0].name
        elif key in _LIST_MOVES:
            notes.entry = patterns[min(max(0, chosen + _LIST_MOVES[key]), len(patterns) - 1)].name
        elif keys.is_text(key):
            names = (one.name for one in (*patterns[chosen + 1 :], *patterns))
            notes.entry = next((n for n in names if n[0].upper() == key.upper()), notes.entry)

    def paint(self, screen: Screen) -> None:
        match, step, verdict = self.match, self.match.notes.step, self.verdict
        lines = GAME_HEIGHT if self.dos.overlays else screen.height
        places = board_screen.layout(screen.width, lines, screen.blocks)
        if verdict:
            board_windows.paint_verdict(screen, places.stage, match, verdict)
        else:
            board_screen.paint_board(screen, places, match, self._pace)
        if step == Step.MENU:
            rows = board_prompts.key_bars(match, self.calling)
        elif step == Step.BALL:
            rows = [board_prompts.ball_keys(match)]
        else:
            rows = [board_prompts.ANSWERS.get(step, board_prompts.YES_OR_NO)]
        if step == Step.BALL:
            paint_sign(screen, places.call, match.notes.entry.upper(), board_screen.QUIET, "B 88")
            screen.prompt(1, places.notice.y, f"Ball: {match.notes.entry}", board_screen.LATEST)
        elif step not in (Step.MENU, Step.VERDICT):
            self._paint_window(screen, places.stage)
        board_screen.paint_frame(screen, places, match, rows)

    @property
    def _pace(self) -> str:
        if self.calling:
            return f"next in {math.ceil(self._seconds_left)}"
        return "" if self.match.notes.cage else f"pace: every {self.match.notes.every:g} s"

    def _paint_window(self, screen: Screen, stage: Box) -> None:
        match, notes = self.match, self.match.notes
        if notes.step in (Step.CLAIM, Step.CARD, Step.CARDS_IN_PLAY):
            title, lines, pad = board_prompts.field(match)
            board_windows.paint_field(screen, stage, title, lines, notes.entry, pad)
        elif notes.step == Step.PATTERN:
            board_windows.paint_patterns(screen, stage, *self._patterns(), notes.letters)
        elif notes.step == Step.MORE:
            board_windows.paint_menu(screen, stage, "More", board_prompts.more_keys(match))
        elif notes.step == Step.WINNERS:
            rows = self._winners[self._first_winner_shown :]
            shown = [*rows[:LIST_ROWS], *["Down shows more."] * (len(rows) > LIST_ROWS)]
            board_windows.paint_message(screen, stage, f"Winners: {match.pattern.name}", shown)
        else:
            lines, answers = board_prompts.question(self.table), board_prompts.YES_OR_NO
            board_windows.paint_message(screen, stage, "ROBIN", lines, answers)
