"""Paces the computer: it thinks in the background and moves when a person can follow."""

import time
from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import Any

from thsdos.engine.match import computers_thought
from thsdos.front.screen.session import AnyScreenSession
from thsdos.front.screen.view import AnyScreenView
from thsdos.front.session.alarm import Alarm
from thsdos.front.session.requests import Input
from thsdos.pc.errands import Stop
from thsdos.pc.refusal import Refusal


class Opponent:
    def __init__(self, session: AnyScreenSession) -> None:
        self._session = session
        self._task: tuple[AnyScreenView, object] | None = None  # the view and the position in hand
        self._hurried = False
        self.busy = False
        self.alarm = Alarm()
        self.held: deque[Input] = deque()  # keys that wait for a person's turn

    def attend(self, view: AnyScreenView) -> None:
        """Look at the game again: whatever was begun for another position is dropped."""
        match = view.watched
        position = match.position
        if self._session.computer_waits:
            self._task, self.busy = None, False
            self.alarm.cancel()
            return
        if self._task and self._task[0] is view and self._task[1] is position:
            return
        self._task = task = view, position
        self.alarm.cancel()
        think = computers_thought(match)
        self.busy = think is not None
        began = time.monotonic()

        def stale() -> bool:
            return self._task is not task

        def attempt(stop: Stop) -> Any:
            try:
                return think and think(stop)
            except Refusal as refusal:
                return refusal

        def thought(move: Any) -> None:
            if isinstance(move, Refusal):
                self.busy = False  # the keys go back to the players, who may move for it or leave
                raise move
            self._step(view, move, view.lead_up_to(move), time.monotonic() - began)

        if think:
            self._session.think(attempt, thought, stale)
            return
        self._hurried = False
        if match.against_the_computer and not position.over:
            waiting = self._session.thinking.waiting
            work = partial(match.think_ahead, position)
            self._session.think(work, lambda _: None, lambda: stale() or bool(waiting))

    def hurry(self, key: Input | None) -> None:
        """Skip the pauses until a person is to move, and keep `key` for then."""
        if key:
            self.held.append(key)
        self._hurried = True
        self.alarm.ring()

    def _step(
        self, view: AnyScreenView, move: Any, pauses: Iterator[float], spent: float = 0
    ) -> None:
        for pause in pauses:
            if not (self._hurried or self.held):
                self.alarm.set(pause - spent, partial(self._step, view, move, pauses))
                return
        view.play_for_the_computer(move)
