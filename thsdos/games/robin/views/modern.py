"""The big board's keys: the host's console."""

import math
from collections.abc import Callable
from functools import partial

from thsdos.front.screen.answers import edited
from thsdos.front.screen.dialogs import send_to_printer
from thsdos.games.robin import reports
from thsdos.games.robin.announcing import playing_for, unused_letters
from thsdos.games.robin.cards import ALL_CARDS, listed, read_cards
from thsdos.games.robin.claims import ClaimCheck
from thsdos.games.robin.lettering import paint_sign
from thsdos.games.robin.notation import read_ball
from thsdos.games.robin.pattern_file import all_patterns, find_pattern
from thsdos.games.robin.patterns import Pattern
from thsdos.games.robin.reports import printed_record
from thsdos.games.robin.rules import named
from thsdos.games.robin.state import CLAIM_LIMIT, Step
from thsdos.games.robin.views import modern_prompts, modern_screen, modern_windows
from thsdos.games.robin.views.modern_windows import COLUMNS, LIST_ROWS
from thsdos.games.robin.views.screen_view import CLOSING_KEYS, RobinView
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
        state = self.match.state
        if state.step == Step.MENU and self._may_begin_ball(keys.plain(key)):
            state.ask(Step.BALL, keys.plain(key).upper())
            return True
        return super().interrupted(key)

    def _may_begin_ball(self, key: Key) -> bool:
        """A letter that is no command does too, so that a wrong one is refused with its number."""
        state = self.match.state
        if not (state.cage and keys.is_text(key) and key.isalpha()):
            return False
        is_command = key.upper() in self._actions or key.upper() in _QUESTIONS
        return key.upper() in modern_prompts.ball_letters(state) or not is_command

    def press(self, key: Key) -> None:
        state = self.match.state
        match state.step:
            case Step.MENU if key == keys.PAGE_DOWN:
                self.call()
            case Step.VERDICT | Step.WINNERS | Step.MORE if key == keys.PAGE_DOWN:
                state.ask(Step.MENU)
            case Step.VERDICT if key == keys.SPACE:
                raise Refusal("Enter goes back to the board.")  # the next Space would call
            case Step.MORE if keys.is_typed(key):
                state.ask(Step.MENU)
                if key not in (*CLOSING_KEYS, "m", "M"):
                    self.choose(key.upper())
            case Step.BALL | Step.CARDS_IN_PLAY | Step.CARD | Step.PATTERN if key == keys.ESCAPE:
                state.ask(Step.MENU)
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
        state = self.match.state
        if key in ("n", "N", keys.ESCAPE):
            state.ask(Step.MENU)
        elif key not in keys.ACCEPT:
            raise Refusal("Press Y for yes or N for no.")
        elif state.step == Step.CONFIRM_STAGE:
            self._play_for(find_pattern(state.entry, state.own_patterns))
        else:
            super().press(key)

    @property
    def _actions(self) -> dict[Key, Callable[[], None]]:
        state = self.match.state
        return {
            **dict.fromkeys((keys.SPACE, "N"), self.call),
            **dict.fromkeys(_FASTER, partial(self._change_pace, faster=True)),
            **dict.fromkeys(_SLOWER, partial(self._change_pace, faster=False)),
            "A": self.call_automatically,
            "R": self._repeat,
            "U": self._undo,
            "T": lambda: self.announcer.switch(self.match, not state.speak),
            "W": self._show_winners,
            "P": lambda: state.ask(Step.PATTERN, self.match.pattern.name),
            "G": self._go_on,
            "I": partial(self._ask_for_cards, Step.MENU),
            "O": self._switch_one_away,
            "K": self._switch_skipping,
            "H": self._switch_cage,
            "E": lambda: send_to_printer(self.sitting, printed_record(self.match)),
            "B": partial(setattr, state, "modern", False),
        }

    def choose(self, key: Key) -> None:
        state = self.match.state
        if action := self._actions.get(key):
            action()
        elif key in _QUESTIONS:
            state.ask(_QUESTIONS[key])
        elif key.isdigit() and state.cage:
            state.ask(Step.BALL, key)
        elif key.isdigit():
            raise Refusal("V checks a card's number. H is for typing the balls from a cage.")
        elif key != keys.ESCAPE:
            raise Refusal("The keys are listed below, and M has more.")

    def announce(self, verdict: ClaimCheck) -> None:
        if verdict.wins:
            self.sitting.speaker.play(FANFARE, unless_busy=True)
        super().announce(verdict)

    def call_in(self, seconds: float) -> None:
        """Count down by whole seconds."""
        self._seconds_left, then = seconds, math.ceil(seconds) - 1
        action = partial(self.call_in, then) if then else self.call_automatically
        self.sitting.alarm.set(seconds - then, action)

    def _change_pace(self, faster: bool) -> None:
        state, old = self.match.state, self.match.state.every
        if faster:
            state.every = max((pace for pace in PACES if pace < old), default=old)
        else:
            state.every = min((pace for pace in PACES if pace > old), default=old)
        if self.calling and state.every != old:
            self.call_in(max(1, self._seconds_left + state.every - old))

    def _repeat(self) -> None:
        self.announcer.latest_call(self.match)
        ball = named(self.match.position.called[-1], self.match.state.letters)
        self.sitting.status.tell(f"Again: under the {ball}.")

    def _undo(self) -> None:
        state, wins = self.match.state, len(self.match.state.wins)
        ball = named(self.match.undo().number, state.letters)
        self.sitting.status.tell(f"Taken back: {ball}{', and its win' * (len(state.wins) < wins)}.")

    def _type_ball(self, key: Key) -> None:
        state, entry = self.match.state, self.match.state.entry
        if key == keys.ENTER:
            state.ask(Step.MENU)
            if entry in self._actions or entry in _QUESTIONS:
                self.choose(entry)
            else:
                self.match.play(read_ball(entry, state.letters))
                self.called()
        else:
            entry = edited(entry, key, _BALL_LIMIT)
            state.ask(Step.BALL if entry else Step.MENU, entry)

    def _ask_for_cards(self, then: Step) -> None:
        self._after_cards = then
        self.match.state.ask(Step.CARDS_IN_PLAY, self.match.state.cards)

    def _type_cards(self, key: Key) -> None:
        state = self.match.state
        if key == keys.ENTER:
            state.cards = listed(read_cards(state.entry)) if state.entry.strip() else ""
            state.ask(self._after_cards if state.cards else Step.MENU)
        else:
            state.entry = edited(state.entry, key, CLAIM_LIMIT + len(state.cards))

    def _show_winners(self) -> None:
        self._first_winner_shown = 0
        if self.match.state.cards:
            self.match.state.ask(Step.WINNERS)
        else:
            self._ask_for_cards(Step.WINNERS)

    @property
    def _winners(self) -> list[str]:
        return [row for line in reports.winners(self.match) for row in wrapped(line, COLUMNS)]

    def _read_winners(self, key: Key) -> None:
        if key in _LIST_MOVES:
            first = self._first_winner_shown + (LIST_ROWS if _LIST_MOVES[key] > 0 else -LIST_ROWS)
            if first in range(len(self._winners)):
                self._first_winner_shown = first
        elif key in (*CLOSING_KEYS, "w", "W"):
            self.match.state.ask(Step.MENU)
        elif keys.is_text(key):
            self.begin_claim(key)

    def _switch_one_away(self) -> None:
        state = self.match.state
        state.one_away = not (state.one_away and state.cards)
        if not state.cards:
            self.calling = False
            self.sitting.alarm.cancel()
            self._ask_for_cards(Step.MENU)

    def _switch_skipping(self) -> None:
        state, unused = self.match.state, unused_letters(self.match)
        if not (unused or state.skip):
            raise Refusal("This pattern uses every column, so there is none to skip.")
        state.skip = not state.skip
        self.sitting.status.tell(f"Skipping {unused}." if state.skip else "Every column is called.")

    def _switch_cage(self) -> None:
        state = self.match.state
        state.cage = not state.cage
        how = "Type each ball, then Enter." if state.cage else "Space calls a number."
        self.sitting.status.tell(how)

    def _go_on(self) -> None:
        if not (stage := self.match.next_stage):
            self.match.state.ask(Step.CONFIRM_NEXT)
        elif self.match.prize_unwon:
            self.match.state.ask(Step.CONFIRM_STAGE, stage.pattern)
        else:
            self.match.go_on(stage)
            self._tell_stage()

    def _play_for(self, pattern: Pattern) -> None:
        self.match.state.ask(Step.MENU)
        self.match.play_for(pattern)
        self._tell_stage()

    def _tell_stage(self) -> None:
        state, unused = self.match.state, unused_letters(self.match)
        offer = f" K skips {unused}, which it does not use." * bool(unused and not state.skip)
        self.sitting.status.tell(playing_for(self.match) + offer * (not state.cage))

    def _patterns(self) -> tuple[list[Pattern], int]:
        """And which is picked out."""
        patterns = all_patterns(self.match.state.own_patterns)
        names = [pattern.name for pattern in patterns]
        return patterns, names.index(entry) if (entry := self.match.state.entry) in names else 0

    def _pick_pattern(self, key: Key) -> None:
        state, (patterns, chosen) = self.match.state, self._patterns()
        if key == keys.ENTER and self.match.leaves_prize(patterns[chosen]):
            state.ask(Step.CONFIRM_STAGE, patterns[chosen].name)
        elif key == keys.ENTER:
            self._play_for(patterns[chosen])
        elif key == keys.HOME:
            state.entry = patterns[0].name
        elif key in _LIST_MOVES:
            state.entry = patterns[min(max(0, chosen + _LIST_MOVES[key]), len(patterns) - 1)].name
        elif keys.is_text(key):
            names = (one.name for one in (*patterns[chosen + 1 :], *patterns))
            state.entry = next((n for n in names if n[0].upper() == key.upper()), state.entry)

    def paint(self, screen: Screen) -> None:
        match, step, verdict = self.match, self.match.state.step, self.verdict
        lines = GAME_HEIGHT if self.sitting.overlays else screen.height
        places = modern_screen.layout(screen.width, lines, screen.blocks)
        if verdict:
            modern_windows.paint_verdict(screen, places.stage, match, verdict)
        else:
            modern_screen.paint_board(screen, places, match, self._pace)
        if step == Step.MENU:
            rows = modern_prompts.key_bars(match, self.calling)
        elif step == Step.BALL:
            rows = [modern_prompts.ball_keys(match)]
        else:
            rows = [modern_prompts.ANSWERS.get(step, modern_prompts.YES_OR_NO)]
        if step == Step.BALL:
            paint_sign(screen, places.call, match.state.entry.upper(), modern_screen.QUIET, "B 88")
            screen.prompt(1, places.notice.y, f"Ball: {match.state.entry}", modern_screen.LATEST)
        elif step not in (Step.MENU, Step.VERDICT):
            self._paint_window(screen, places.stage)
        modern_screen.paint_frame(screen, places, match, rows)

    @property
    def _pace(self) -> str:
        if self.calling:
            return f"next in {math.ceil(self._seconds_left)}"
        return "" if self.match.state.cage else f"pace: every {self.match.state.every:g} s"

    def _paint_window(self, screen: Screen, stage: Box) -> None:
        match, state = self.match, self.match.state
        if state.step in (Step.CLAIM, Step.CARD, Step.CARDS_IN_PLAY):
            title, lines, pad = modern_prompts.field(match)
            modern_windows.paint_field(screen, stage, title, lines, state.entry, pad)
        elif state.step == Step.PATTERN:
            modern_windows.paint_patterns(screen, stage, *self._patterns(), state.letters)
        elif state.step == Step.MORE:
            modern_windows.paint_menu(screen, stage, "More", modern_prompts.more_keys(match))
        elif state.step == Step.WINNERS:
            rows = self._winners[self._first_winner_shown :]
            shown = [*rows[:LIST_ROWS], *["Down shows more."] * (len(rows) > LIST_ROWS)]
            modern_windows.paint_message(screen, stage, f"Winners: {match.pattern.name}", shown)
        else:
            lines, answers = modern_prompts.question(self.keeper), modern_prompts.YES_OR_NO
            modern_windows.paint_message(screen, stage, "ROBIN", lines, answers)
