"""Five DOS shareware games of 1988 for today's terminal.

The commands are the public surface; every module in this package is private.
"""

__version__ = "1.1.0"
