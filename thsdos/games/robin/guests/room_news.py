"""What the room may see and hear. Each page catches up with it after the host's own frame."""

import time
from collections import deque

from thsdos.front.guests.register import Register
from thsdos.games.robin.actions.common import RobinSession
from thsdos.games.robin.match import RobinMatch

_MOST_REMEMBERED = 10  # sentences


class RoomNews:
    def __init__(self, host: RobinSession, register: Register) -> None:
        self.host, self.register = host, register
        self.told = 0
        self._sentences: deque[str] = deque(maxlen=_MOST_REMEMBERED)
        self._calls, self._called_at = len(host.match.position.called), dict[int, float]()
        self._public: tuple[object, RobinMatch] | None = None

    @property
    def match(self) -> RobinMatch:
        """Without the claims that the host has not shown."""
        real = self.host.match
        basis = real, real.position, real.state.told
        if not self._public or self._public[0] != basis or self._public[1].state is not real.state:
            self._public = basis, real.for_the_room()
        return self._public[1]

    def tell(self, words: str) -> bool:
        """Whether they are about a new call."""
        self._sentences.append(words)
        self.told += 1
        before, self._calls = self._calls, len(self.host.match.position.called)
        if self._calls > before:
            self._called_at[self._calls] = time.perf_counter()
        return self._calls > before

    def calls_made_by(self, moment: float) -> int:
        """A tap may wait its turn behind the host's next call."""
        calls = len(self.host.match.position.called)
        while self._called_at.get(calls, moment) > moment:
            calls -= 1
        return calls

    def since(self, told: int) -> list[str]:
        return list(self._sentences)[told - self.told :] if told < self.told else []
