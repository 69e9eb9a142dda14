"""The one exception that is meant for a player's eyes."""


class Refusal(Exception):
    """Something cannot be done. The message says why, in one line."""
