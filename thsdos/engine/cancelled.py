"""How long work ends when it is no longer wanted."""


class Cancelled(Exception):
    """Raised by work whose `stop` has come true."""
