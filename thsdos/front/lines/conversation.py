"""Lines in and out. Nothing is said until what it reports has been saved."""

from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from thsdos.pc import keys
from thsdos.pc.terminal import console
from thsdos.pc.text import clean, wrapped

_YES, _NO = (*keys.ACCEPT, "yes"), ("n", "no")
_NARROWEST = 20  # columns worth breaking lines to


class Conversation:
    def __init__(
        self, save: Callable[[], None], meanwhile: Callable[[], AbstractContextManager[object]]
    ) -> None:
        """`meanwhile` is entered for as long as a line is waited for."""
        self._save, self._meanwhile = save, meanwhile
        self._unsaid: deque[str] = deque()
        self._read_ahead: deque[str] = deque()
        self.at_terminal = console.is_interactive()

    def say(self, line: str) -> None:
        """Any thread may call this."""
        if line:
            self._unsaid.append(line)

    def flush(self) -> None:
        self._save()
        while self._unsaid:
            line = self._unsaid.popleft()
            columns = console.columns() if self.at_terminal else 0
            for part in wrapped(line, columns - 1) if columns > _NARROWEST else [line]:
                console.say(part)

    def ask(self, question: str = "") -> str:
        """The next line. There is no prompt, as it would be spoken. Raises EOFError at the end."""
        self.say(question)
        self.flush()
        if self._read_ahead:
            return self._read_ahead.popleft()
        with self._meanwhile():
            return clean(console.read_line()).strip()

    def confirm(self, question: str, insist: bool = False) -> bool:
        while True:
            answer = self.ask(f"{question} Yes or no?").lower()
            # An empty line is how a host calls a number.
            if not self.at_terminal or (answer in (*_YES, *_NO) if insist else answer):
                break
        if answer not in (*_YES, *_NO):
            self.say("Taken as no.")
        return answer in _YES

    def confirm_or_go_on(self, question: str, insist: bool = False) -> bool:
        """For a question that earlier releases did not ask: a script that ignores it goes on."""
        if self.at_terminal:
            return self.confirm(question, insist)
        try:
            line = self.ask(f"{question} Yes or no?")
        except EOFError:
            return True
        if line.lower() not in (*_YES, *_NO):
            self._read_ahead.append(line)
        return line.lower() not in _NO


class Overheard(Conversation):
    """One whose sentences go to a guest, and in which nothing is asked."""

    def __init__(self, listener: Callable[[str], None]) -> None:
        super().__init__(lambda: None, nullcontext)
        self._listener = listener

    def say(self, line: str) -> None:
        if line:
            self._listener(line)
