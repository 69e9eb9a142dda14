"""Paces a computer player: it thinks in the background and moves when a person can follow."""

import time
from collections.abc import Callable
from typing import TypeVar

from thsdos.front.keyed.services import Dos
from thsdos.pc.keys import Key

Move = TypeVar("Move")


class Opponent:
    def __init__(self, dos: Dos, seconds_a_move: float) -> None:
        self._dos, self._pace = dos, seconds_a_move
        self._turn: object | None = None
        self._hurried = False
        self.held: list[Key] = []  # keys that wait for the player's turn

    @property
    def busy(self) -> bool:
        return self._turn is not None

    def move(self, think: Callable[[], Move], play: Callable[[Move], None]) -> None:
        """`play` must end by calling `move` again, or `rest`."""
        self._dos.alarm.cancel()
        self._turn = turn = object()
        due = time.monotonic() + self._pace

        def thought(move: Move) -> None:
            if turn is self._turn:
                self._dos.alarm.set(
                    0 if self._hurried else due - time.monotonic(), lambda: play(move)
                )

        self._dos.thinking.start(think, thought)

    def hurry(self, then: Key | None = None) -> None:
        """Skip the pauses of this turn. `then` is a key to act on when the turn is over."""
        if then:
            self.held.append(then)
        self._hurried = True
        self._dos.alarm.ring()

    def rest(self) -> None:
        """The player's turn has come, or the computer's has been called off."""
        self._turn, self._hurried = None, False
        self._dos.alarm.cancel()
        self._dos.typed_ahead.extend(self.held)
        self.held.clear()
