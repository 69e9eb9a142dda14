"""Ways to end a search early."""

import time
from collections.abc import Callable

Stop = Callable[[], bool]  # polled often; true once the work is no longer wanted
POLL_EVERY = 256  # positions searched, which is a few milliseconds


class OutOfTime(Exception):
    pass


def never() -> bool:
    return False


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
