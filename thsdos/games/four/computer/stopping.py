"""Ways to end a search early."""

import time

from thsdos.engine.cancelled import Stop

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
