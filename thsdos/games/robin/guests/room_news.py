"""What the room may see and hear. Each page catches up with it after the host's own frame."""

import time
from collections import deque
from collections.abc import Callable, Collection

from thsdos.front.guests.register import Register
from thsdos.games.robin.actions.common import RobinSession
from thsdos.games.robin.bingo.wins import Win
from thsdos.games.robin.match import RobinMatch

_MOST_REMEMBERED = 10  # sentences


class RoomNews:
    def __init__(self, host: RobinSession, register: Register) -> None:
        self.host, self.register = host, register
        self.told = 0
        self._sentences: deque[str] = deque(maxlen=_MOST_REMEMBERED)
        self._calls, self._called_at = len(host.match.position.called), dict[int, float]()
        self._public: tuple[object, RobinMatch] | None = None
        self._written: dict[str, tuple[object, str]] = {}
        self._rulings: tuple[object, dict[int | None, tuple[int, Win]]] = None, {}

    @property
    def match(self) -> RobinMatch:
        """Without the claims that the host has not shown."""
        real = self.host.match
        basis = real, real.position, real.state.told
        if not self._public or self._public[0] != basis or self._public[1].state is not real.state:
            self._public = basis, real.for_the_room()
        return self._public[1]

    def once(self, name: str, write: Callable[[RobinMatch], str]) -> str:
        """A part that is the same on every phone."""
        match, state = self.match, self.host.match.state
        basis = match, match.position, state.interval, state.title, state.letters, state.traditional
        if self._written.get(name, (None, ""))[0] != basis:
            self._written[name] = basis, write(match)
        return self._written[name][1]

    def latest_ruling(self, cards: Collection[int]) -> tuple[int, Win] | None:
        """On any of these, in this game or the last, with its game. The room may not know it."""
        now = self.host.match.position
        if self._rulings[0] is not now.rulings:
            games = [one for one in (now.before, now) if one]
            ruled = {
                win.card: (one.begun, win) for one in games for win in one.wins if not win.waiting
            }
            self._rulings = now.rulings, ruled
        own = filter(None, map(self._rulings[1].get, cards))
        return max(own, key=lambda one: (one[0], one[1].awarded, one[1].place), default=None)

    def tell(self, words: str) -> None:
        self._sentences.append(words)
        self.told += 1
        before, self._calls = self._calls, len(self.host.match.position.called)
        if self._calls > before:
            self._called_at[self._calls] = time.perf_counter()

    def calls_made_by(self, moment: float) -> int:
        """A tap may wait its turn behind the host's next call."""
        calls = len(self.host.match.position.called)
        while self._called_at.get(calls, moment) > moment:
            calls -= 1
        return calls

    def since(self, told: int) -> list[str]:
        return list(self._sentences)[told - self.told :] if told < self.told else []
