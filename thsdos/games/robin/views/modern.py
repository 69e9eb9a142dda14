"""The big board's keys: the host's console."""

import math
from functools import partial

from thsdos.front.screen.answers import edited
from thsdos.front.screen.drawing.bars import Button
from thsdos.front.screen.drawing.frames import TEXT_WIDTH, paint_message
from thsdos.front.screen.drawing.lettering import paint_sign
from thsdos.front.screen.view import Ways
from thsdos.front.session.actions import AnyAction, Question, Weight
from thsdos.front.session.view import Task, nothing
from thsdos.front.startup.options import ViewName
from thsdos.games.robin import reports
from thsdos.games.robin.actions.common import GAME_KEYS, MORE_KEYS, RULING_KEYS, VOICE_KEYS
from thsdos.games.robin.actions.sharing import if_a_claim_waits
from thsdos.games.robin.actions.speech import FANFARE
from thsdos.games.robin.bingo.calls import LETTERS
from thsdos.games.robin.bingo.cards import ALL_CARDS, only_one_card, read_cards
from thsdos.games.robin.bingo.moves import Claim, Move, Rule
from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.games.robin.bingo.wins import Ruling
from thsdos.games.robin.state import CLAIM_LIMIT, Step
from thsdos.games.robin.views import modern_screen, modern_windows
from thsdos.games.robin.views.modern_windows import LIST_ROWS
from thsdos.games.robin.views.screen_view import CLOSING_KEYS, RobinView
from thsdos.games.robin.views.verdict import paint_verdict
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Box, Screen
from thsdos.pc.text import shortened, wrapped

_BACK = Button(keys.ESCAPE, "Back")
_ANSWERS = {
    Step.CLAIM: [Button(keys.ENTER, "Check"), _BACK],
    Step.VERDICT: [Button("V", "Check another"), Button(keys.ENTER, "Back to the board")],
    Step.CARD: [Button(keys.ENTER, "Print"), _BACK],
    Step.CARDS_IN_PLAY: [Button(keys.ENTER, "OK"), _BACK],
    Step.PATTERN: [Button(keys.ENTER, "Play for it"), Button(keys.RIGHT, "Next column"), _BACK],
    Step.WINNERS: [Button(keys.DOWN, "Later calls"), Button(keys.UP, "Earlier calls"), _BACK],
    Step.MORE: [_BACK],
    Step.VOICE: [_BACK],
    Step.NAME: [Button(keys.ENTER, "OK"), _BACK],
}
_LIST_MOVES = {keys.UP: -1, keys.DOWN: 1, keys.LEFT: -LIST_ROWS, keys.RIGHT: LIST_ROWS}
_BALL_LIMIT = 8


class BigBoard(RobinView):
    name = ViewName.MODERN
    chapters = ("ROBIN, BIG BOARD", "MORE ABOUT ROBIN")
    has_status_line = False
    needs_y_or_n = True  # a host's hand is on Space, Enter and the digits all evening
    printable = ALL_CARDS
    steps = (Step.MENU, Step.BALL, *_ANSWERS)
    stray_key = "The keys are listed below, and M has more."

    _first_winner_shown = 0
    _after_cards: Task = nothing  # what had to wait to be told the cards in play

    @property
    def wants_mouse(self) -> bool:
        return True

    @property
    def ways(self) -> Ways:
        ask, printer_ready = self.match.state.ask, Question(Weight.SLIP, ["Is your printer ready?"])
        return super().ways | {
            "winners": partial(self._once_cards_are_known, self._show_winners),
            "pattern": lambda: ask(Step.PATTERN, self.match.position.pattern.name),
            "more": partial(ask, Step.MORE),
            "voice": partial(ask, Step.VOICE),
            "cards": partial(self._ask_for_cards, nothing),
            "show away": self._switch_one_away,
            "print": partial(self.ask, printer_ready, partial(ask, Step.CARD), nothing),
        }

    def choose(self, action: AnyAction, way: Task | None = None) -> None:
        if self.match.state.step == Step.MORE and not way:
            self.match.state.ask(Step.MENU)
        super().choose(action, way)

    def prepare(self) -> None:
        super().prepare()
        if (left := self.session.timer.seconds_left or 0) > 1:
            self.session.alarm.set(left % 1 or 1, nothing)  # to repaint the countdown

    def interrupted(self, key: Key) -> bool:
        """A ball's letter comes before any command, and may be of any alphabet."""
        state = self.match.state
        if state.step == Step.MENU and self._may_begin_ball(key):
            state.ask(Step.BALL, key.upper())
            return True
        return super().interrupted(key)

    def _may_begin_ball(self, key: Key) -> bool:
        """A letter that is no command does too, so that a wrong one is refused with its number."""
        state = self.match.state
        if not (state.cage and keys.is_text(key) and key.isalnum()):
            return False
        # Real balls have BINGO on them, whatever heads the cards.
        return key.upper() in f"{state.letters}BINGO{LETTERS}" or not self.action_for(key)

    def press(self, key: Key) -> None:
        state = self.match.state
        match state.step:
            case Step.MENU if key.isdigit():
                raise Refusal("V checks a card's number. H is for typing the balls from a cage.")
            case Step.VERDICT | Step.WINNERS | Step.MORE if key == keys.PAGE_DOWN:
                state.ask(Step.MENU)
            case Step.NAME:
                super().press(key)
            case _ if key == keys.ESCAPE:
                state.ask(Step.MENU)
            case Step.VERDICT if key == keys.SPACE:
                raise Refusal("Enter goes back to the board.")  # the next Space would call
            case Step.MORE if keys.is_typed(key):
                state.ask(Step.MENU)
                if key not in (*CLOSING_KEYS, "m", "M"):
                    self._command(key, otherwise=partial(self.press, key))
            case Step.BALL:
                self._type_ball(key)
            case Step.CARDS_IN_PLAY:
                self._type_cards(key)
            case Step.PATTERN:
                self._pick_pattern(key)
            case Step.WINNERS:
                self._read_winners(key)
            case _:
                super().press(key)

    def moved(self, move: Move) -> None:
        win = self.match.position.on_record(*move[:2]) if isinstance(move, Claim) else None
        is_awarded = isinstance(move, Rule) and move.ruling == Ruling.AWARDED
        if (is_awarded or win and win.awarded) and not self.match.state.private:
            self.session.speaker.play(FANFARE, unless_busy=True)
        super().moved(move)

    def _command(self, typed: str, otherwise: Task) -> None:
        if action := keys.is_text(typed) and self.action_for(typed):
            self.choose(action)
        else:
            otherwise()

    def _type_ball(self, key: Key) -> None:
        state, entry = self.match.state, self.match.state.entry
        if key == keys.ENTER:
            state.ask(Step.MENU)
            self._command(entry, otherwise=partial(self.act, "ball", entry))
        else:
            entry = edited(entry, key, _BALL_LIMIT)
            state.ask(Step.BALL if entry else Step.MENU, entry)

    def _ask_for_cards(self, then: Task) -> None:
        self.session.timer.cancel()
        self._after_cards = then
        self.match.state.ask(Step.CARDS_IN_PLAY, self.match.cards)

    def _once_cards_are_known(self, then: Task) -> None:
        if self.match.all_cards:
            then()
        else:
            self._ask_for_cards(then)

    def _type_cards(self, key: Key) -> None:
        state = self.match.state
        if key != keys.ENTER:
            state.entry = edited(state.entry, key, CLAIM_LIMIT + len(self.match.cards))
            return
        self.act("cards", read_cards(state.entry) if state.entry.strip() else [], nothing)
        state.ask(Step.MENU)
        self.tell(list(filter(None, [only_one_card(self.match.cards)])))
        if self.match.cards:
            self._after_cards()

    def _switch_one_away(self) -> None:
        word = "" if self.match.all_cards else "on"
        self._once_cards_are_known(partial(self.act, "show away", word))

    def _show_winners(self) -> None:
        self._first_winner_shown = 0
        self.match.state.ask(Step.WINNERS)

    @property
    def _winners(self) -> list[str]:
        return [row for line in reports.winners(self.match) for row in wrapped(line, TEXT_WIDTH)]

    def _read_winners(self, key: Key) -> None:
        if key in _LIST_MOVES:
            first = self._first_winner_shown + (LIST_ROWS if _LIST_MOVES[key] > 0 else -LIST_ROWS)
            if first in range(len(self._winners)):
                self._first_winner_shown = first
        elif key in (*CLOSING_KEYS, "w", "W"):
            self.match.state.ask(Step.MENU)
        elif keys.is_text(key):
            self.begin_claim(key)

    def _patterns(self) -> tuple[list[Pattern], int]:
        """And which is picked out."""
        patterns = self.match.position.patterns.all
        names = [pattern.name for pattern in patterns]
        return patterns, names.index(entry) if (entry := self.match.state.entry) in names else 0

    def _pick_pattern(self, key: Key) -> None:
        state, (patterns, chosen) = self.match.state, self._patterns()
        if key == keys.ENTER:
            state.ask(Step.MENU)
            self.act("pattern", patterns[chosen])
        elif key == keys.HOME:
            state.entry = patterns[0].name
        elif key in _LIST_MOVES:
            state.entry = patterns[min(max(0, chosen + _LIST_MOVES[key]), len(patterns) - 1)].name
        elif keys.is_text(key):
            names = (one.name for one in (*patterns[chosen + 1 :], *patterns))
            state.entry = next((n for n in names if n[0].upper() == key.upper()), state.entry)

    def paint(self, screen: Screen) -> None:
        match, step, verdict = self.match, self.match.state.step, self.verdict
        balls = match.position.kind.balls
        places = modern_screen.layout(screen.width, screen.height, screen.blocks, balls)
        screen.stage = places.stage
        if not match.state.private and not verdict:
            match = match.for_the_room()
        if verdict:
            paint_verdict(screen, places.stage, match, verdict)
        elif match.state.interval and step != Step.BALL:
            modern_windows.paint_interval(screen, places.stage, match)
        else:
            modern_screen.paint_board(screen, places, match, self._pace)
        if step == Step.BALL:
            paint_sign(screen, places.call, match.state.entry.upper(), modern_screen.QUIET, "B 88")
            screen.prompt(1, places.notice.y, f"Ball: {match.state.entry}", modern_screen.LATEST)
        elif step not in (Step.MENU, Step.VERDICT):
            self._paint_window(screen)
        modern_screen.paint_frame(screen, places, match, self._key_bars)
        if step != Step.BALL:
            self._paint_news(screen, places.notice)

    def _paint_news(self, screen: Screen, row: Box) -> None:
        """Of the phones, and of whatever the room is not to see."""
        state, claim = self.match.state, self.session.table["claim"]
        if self.session.windows:
            return  # Y answers the question
        if self.match.position.claims_waiting:
            screen.fill(row, modern_screen.ALERT)
            screen.centre(
                row, shortened(if_a_claim_waits(self.session), row.width), modern_screen.ALERT
            )
            Button.of(claim, "").place(screen, row)
        elif state.private:
            if state.step == Step.VERDICT:
                words = (
                    "The room sees this."
                    if state.shown
                    else "The room does not see this until you show it."
                )
            else:
                words = (
                    f"Private. {reports.who_is_close(self.match, row.width // 12)}"
                    if self.match.all_cards
                    else "Private."
                )
            screen.centre(row, shortened(words, row.width), modern_screen.CALLED)

    @property
    def _key_bars(self) -> list[list[Button]]:
        state = self.match.state
        if state.step == Step.BALL:
            action = keys.is_text(state.entry) and self.action_for(state.entry)
            label = action and action.label_for(self.session) or "Call it"
            return [[Button(keys.ENTER, shortened(label, 60)), _BACK]]
        if (verdict := self.verdict) and verdict.win:
            done = {Ruling.AWARDED: "Award", Ruling.REFUSED: "Refuse"}.get(verdict.win.ruling)
            rulings = [button for button in self.buttons(RULING_KEYS) if button.label != done]
            return [rulings, _ANSWERS[state.step]]
        if verdict and state.private:
            show = [one for one in self.buttons(RULING_KEYS) if one.click.endswith("show")]
            return [show, _ANSWERS[state.step]]
        if state.step in _ANSWERS:
            return [_ANSWERS[state.step]]
        if state.interval:
            more = [one for one in self.buttons(GAME_KEYS) if one.key in "MQ"]
            return [[Button.of(self.session.table["call"], "End the interval"), *more]]
        calling = self.buttons()
        if state.cage:
            calling.insert(
                0, Button.of(self.session.table["cage"], "Cage: type or click each ball")
            )
        return [calling, self.buttons(GAME_KEYS)]

    @property
    def _pace(self) -> str:
        if (left := self.session.timer.seconds_left) is not None:
            return f"next in {max(1, math.ceil(left))}"
        return "" if self.match.state.cage else f"pace: every {self.match.state.every:g} s"

    def _paint_window(self, screen: Screen) -> None:
        match, state = self.match, self.match.state
        if state.step == Step.PATTERN:
            modern_windows.paint_patterns(screen, *self._patterns(), match)
        elif state.step == Step.MORE:
            modern_windows.paint_menu(screen, "More", self.buttons(MORE_KEYS))
        elif state.step == Step.VOICE:
            modern_windows.paint_menu(screen, "Calls", self.buttons(VOICE_KEYS))
        elif state.step == Step.NAME:
            self.paint_name_field(screen)
        elif state.step == Step.WINNERS:
            rows = self._winners[self._first_winner_shown :]
            shown = [*rows[:LIST_ROWS], "Down shows more."] if rows[LIST_ROWS:] else rows
            paint_message(screen, f"Winners: {match.position.pattern.name}", shown, [])
        elif state.step in _ANSWERS:
            modern_windows.paint_question(screen, match)
