"""The big board's keys: the host's console."""

import math
from collections.abc import Sequence
from functools import partial

from thsdos.front.screen.drawing.bars import Button
from thsdos.front.session.actions import Question, nothing
from thsdos.front.session.events import Event, Show
from thsdos.front.session.requests import Input
from thsdos.front.session.session import Task
from thsdos.front.startup.options import ViewName
from thsdos.games.robin import audience, reports, wording
from thsdos.games.robin.actions.common import GAME_KEYS
from thsdos.games.robin.bingo.calls import LETTERS
from thsdos.games.robin.state import Step
from thsdos.games.robin.views import modern_screen
from thsdos.games.robin.views.modern_windows import WINDOWS, BallField, BoardWindow, CardsInPlay
from thsdos.games.robin.views.screen_view import RobinView, RobinWindow
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Box, Screen
from thsdos.pc.speaker import FANFARE
from thsdos.pc.text import shortened


class Modern(RobinView):
    name = ViewName.MODERN
    chapters = ("ROBIN, BIG BOARD", "MORE ABOUT ROBIN")
    has_status_line = False
    needs_y_or_n = True  # a host's hand is on Space, Enter and the digits all evening
    stray_key = "The keys are listed below, and M has more."

    @property
    def wants_mouse(self) -> bool:
        return True

    def window_types(self) -> Sequence[type[RobinWindow]]:
        return WINDOWS

    @property
    def prompts(self) -> dict[str, Task]:
        printer_ready = Question(["Is your printer ready?"])
        one_away = partial(self.act, "show away", "" if self.match.all_cards else "on")
        return super().prompts | {
            "winners": partial(self._once_cards_are_known, partial(self.open, Step.WINNERS)),
            "pattern": partial(self.open, Step.PATTERN, self.match.position.pattern.name),
            "more": partial(self.open, Step.MORE),
            "correct": partial(self.open, Step.CORRECTION),
            "prize": partial(self.open, Step.PRIZE),
            "voice": partial(self.open, Step.VOICE),
            "cards": partial(self._ask_for_cards, nothing),
            "show away": partial(self._once_cards_are_known, one_away),
            "print": partial(self.ask, printer_ready, partial(self.open, Step.CARD), nothing),
        }

    def prepare(self) -> None:
        super().prepare()
        if (left := self.session.timer.seconds_left or 0) > 1:
            self.session.alarm.set(left % 1 or 1, nothing)  # to repaint the countdown

    def interrupted(self, given: Input) -> bool:
        """A ball's letter comes before any command, and may be of any alphabet."""
        if isinstance(given, str) and self._may_begin_ball(given):
            self.open(Step.BALL, given.upper())
            return True
        return super().interrupted(given)

    def _may_begin_ball(self, key: Key) -> bool:
        """A letter that is no command does too, so that a wrong one is refused with its number."""
        state = self.match.state
        if not (state.cage and keys.is_text(key) and key.isalnum()):
            return False
        # Real balls have BINGO on them, whatever heads the cards.
        letters = self.match.position.kind.heads(f"{state.letters}BINGO{LETTERS}")
        return key.upper() in letters or not self.request_for(key)

    def press(self, key: Key) -> None:
        if key.isdigit():
            raise Refusal("V checks a card's number. H is for typing the balls from a cage.")
        if key != keys.ESCAPE:
            super().press(key)

    def happened(self, event: Event) -> None:
        if event is Show.WIN:
            self.session.speaker.play(FANFARE, unless_busy=True)
        super().happened(event)

    def _ask_for_cards(self, then: Task) -> None:
        self.session.timer.cancel()
        self.session.windows.append(CardsInPlay(self, self.match.cards, then))

    def _once_cards_are_known(self, then: Task) -> None:
        if self.match.all_cards:
            then()
        else:
            self._ask_for_cards(then)

    def paint(self, screen: Screen) -> None:
        match, window = audience.on_the_hosts_screen(self.match), self.window
        places = modern_screen.layout_of(screen, match)
        screen.stage = places.stage
        is_typing_a_ball = isinstance(window, BallField)
        if match.state.interval and not is_typing_a_ball:
            modern_screen.paint_interval(screen, places.stage, match)
        else:
            modern_screen.paint_board(screen, places, match, self._pace)
        key_bars = window.key_bars if isinstance(window, BoardWindow) else self._key_bars
        modern_screen.paint_frame(screen, places, match, key_bars)
        if not is_typing_a_ball and self.session.windows in ([], [window]):  # or Y is an answer
            self._paint_news(screen, places.notice)

    def _paint_news(self, screen: Screen, row: Box) -> None:
        """Of the phones, and of whatever the room is not to see."""
        match, state = self.match, self.match.state
        if cry := " ".join(self.worded([wording.if_a_claim_waits(match.position)])):
            screen.fill(row, modern_screen.ALERT)
            screen.centre(row, shortened(cry, row.width), modern_screen.ALERT)
            Button.of(self.session.table["claim"], "").place(screen, row)
        elif state.private:
            if state.step != Step.VERDICT:
                close = reports.who_is_close(match, row.width // 12) if match.all_cards else ""
                words = f"Private. {close}".strip()
            elif state.shown:
                words = "The room sees this."
            else:
                words = "The room does not see this until you show it."
            screen.centre(row, shortened(words, row.width), modern_screen.CALLED)

    @property
    def _key_bars(self) -> list[list[Button]]:
        state = self.match.state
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
