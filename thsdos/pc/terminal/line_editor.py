"""A line being typed at the console, with its history.

It is blessed's editor rather than readline, which on many Pythons is libedit and runs a paste.
"""

import os
from itertools import zip_longest

from blessed.keyboard import Keystroke
from blessed.line_editor import LineEditor, LineHistory

from thsdos.pc import keys
from thsdos.pc.keys import Key, Paste
from thsdos.pc.text import cells, width

_NARROWEST = 10  # columns


class _History(LineHistory):
    def search_prefix(self, prefix: str) -> None:
        """Nothing is suggested."""


_HISTORY = _History()


class Line:
    """It moves the cursor only by backspaces, so any terminal will do."""

    def __init__(self, prompt: str, limit: int) -> None:
        self._prompt = prompt
        self._editor = LineEditor(_HISTORY, limit=limit, ellipsis=">")
        self._shown: tuple[str, ...] = ()
        self._cursor = 0

    def take(self, event: Key | Paste) -> str | None:
        """The line, once Enter ends it. Raises EOFError for Ctrl-D on an empty one."""
        if isinstance(event, Paste):
            self._editor.insert_text(event.text.strip("\n").replace("\n", " "))
            return None
        key = event if keys.is_text(event) else Keystroke(name=f"KEY_{event.replace('-', '_')}")
        result = self._editor.feed_key(key)
        if result.eof:
            raise EOFError
        return result.line

    def afresh(self) -> str:
        self._shown, self._cursor = (), 0
        return self._prompt + self.changes()

    def changes(self) -> str:
        """What to write to bring the screen up to date. A long line scrolls sideways."""
        columns = os.get_terminal_size(1).columns or 80
        self._editor.max_width = max(_NARROWEST, columns - width(self._prompt) % columns - 1)
        view = self._editor.display
        text = ("<" if view.overflow_left else "") + view.text
        return self.showing(text + (">" if view.overflow_right else ""), view.cursor)

    def showing(self, text: str, cursor: int) -> str:
        new, old = cells(text), self._shown
        pairs = enumerate(zip_longest(old, new))
        changed = next((column for column, (was, now) in pairs if was != now), cursor)
        start = min(self._cursor, cursor, changed)
        end = cursor if new == old else max(len(old), len(new))
        written = "".join((*new, *" " * len(old))[start:end])
        output = "\b" * (self._cursor - start) + written + "\b" * (end - cursor)
        self._shown, self._cursor = new, cursor
        return output
