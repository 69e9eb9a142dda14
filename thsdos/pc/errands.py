"""Slow work: doing it on another thread, so that the keyboard stays alive, and ending it early."""

import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from math import inf
from typing import TypeVar

Stop = Callable[[], bool]  # asked often: is the work no longer wanted?
_LONGEST_JOIN = 0.2  # seconds; on some systems Ctrl-C is not noticed during one


class Cancelled(Exception):
    """Raised by work whose `stop` has come true."""


def never() -> bool:
    return False


Result = TypeVar("Result")
Report = Callable[[], None]


def _raise(error: Exception) -> None:
    raise error


def _ignore(*_: object) -> None:
    pass


class Errands:
    """One line of errands: they run in the order given, on one thread."""

    def __init__(self, wake: Callable[[], None] = _ignore, most_waiting: int | None = None) -> None:
        """Past `most_waiting`, the oldest errand that has not begun is dropped."""
        self.wake = wake
        self.waiting: deque[Callable[[], Report]] = deque(maxlen=most_waiting)
        self.reports: deque[Report] = deque()  # for the main thread to call
        self._lock = threading.Lock()
        self._worker: threading.Thread | None = None

    def start(self, work: Callable[[], Result], done: Callable[[Result], None] = _ignore) -> None:
        self.waiting.append(lambda: partial(done, work()))

    @property
    def busy(self) -> bool:
        return bool(self._worker or self.waiting)

    def drop_waiting(self) -> None:
        with self._lock:
            self.waiting.clear()

    def set_going(self) -> None:
        """Called after a frame has gone out, so that no errand holds one up."""
        with self._lock:
            if self.waiting and not self._worker:
                # A daemon, so that a printer that hangs cannot hold the program open.
                self._worker = threading.Thread(target=self._work, daemon=True)
                self._worker.start()

    def wait(self, seconds: float | None) -> bool:
        """Whether everything was finished in time."""
        self.set_going()
        deadline = time.monotonic() + (inf if seconds is None else seconds)
        while (worker := self._worker) and (left := deadline - time.monotonic()) > 0:
            worker.join(min(left, _LONGEST_JOIN))
        return not self._worker

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self.waiting:
                    self._worker = None
                    return
                errand = self.waiting.popleft()
            try:
                self.reports.append(errand())
            except Exception as error:
                self.reports.append(partial(_raise, error))
            self.wake()


POLL_EVERY = 256  # positions searched, which is a few milliseconds


class OutOfTime(Exception):
    pass


def within(seconds: float, stop: Stop) -> Stop:
    """Like `stop`, but polling it raises `OutOfTime` once `seconds` have passed."""
    deadline = time.monotonic() + seconds

    def stop_in_time() -> bool:
        if stop():
            return True
        if time.monotonic() >= deadline:
            raise OutOfTime
        return False

    return stop_in_time
