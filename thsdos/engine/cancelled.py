"""How long work ends when it is no longer wanted."""

from collections.abc import Callable

Stop = Callable[[], bool]  # asked often: is the work no longer wanted?


class Cancelled(Exception):
    """Raised by work whose `stop` has come true."""


def never() -> bool:
    return False
