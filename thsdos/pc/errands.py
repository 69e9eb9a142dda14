"""Slow work, done on other threads so that the keyboard stays alive."""

import sys
import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar

Result = TypeVar("Result")


def _raise(error: Exception) -> None:
    raise error


class Errands:
    """One line of errands: they run in the order given, one at a time."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._latest: threading.Thread | None = None
        self.reports: deque[Callable[[], None]] = deque()  # for the main thread to call

    def start(self, work: Callable[[], Result], done: Callable[[Result], None]) -> None:
        def run(previous: threading.Thread | None) -> None:
            if previous:
                previous.join()
            try:
                self.reports.append(partial(done, work()))
            except Exception as error:
                self.reports.append(partial(_raise, error))
            self._wake()

        # The main thread waits this long for a thinking one after each of its system calls.
        sys.setswitchinterval(0.0005)
        # A daemon, so that a printer that hangs cannot hold the program open.
        self._latest = threading.Thread(target=run, args=[self._latest], daemon=True)
        self._latest.start()

    def wait(self, seconds: float) -> bool:
        """Whether everything was finished in time."""
        if self._latest:
            self._latest.join(seconds)
        return not (self._latest and self._latest.is_alive())
