"""Things to do later."""

import time
from collections.abc import Callable


class Alarm:
    """One thing to do later."""

    def __init__(self) -> None:
        self._task: Callable[[], object] | None = None
        self._due = 0.0

    @property
    def is_set(self) -> bool:
        return self._task is not None

    @property
    def seconds_left(self) -> float | None:
        return max(0, self._due - time.monotonic()) if self._task else None

    def set(self, seconds: float, task: Callable[[], object]) -> None:
        self._task, self._due = task, time.monotonic() + seconds

    def cancel(self) -> None:
        self._task = None

    def ring(self) -> None:
        """Do it now, if there is anything to do."""
        task, self._task = self._task, None
        if task:
            task()


def soonest(*waits: float | None) -> float | None:
    return min((wait for wait in waits if wait is not None), default=None)
