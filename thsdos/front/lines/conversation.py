"""Lines in and out. Nothing is said until what it reports has been saved."""

from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager

from thsdos.pc import keys
from thsdos.pc.refusal import Refusal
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
        self.at_terminal = console.is_interactive()

    def say(self, line: str) -> None:
        """Any thread may call this."""
        if line:
            self._unsaid.append(line)

    def complain(self, line: str) -> None:
        self.say(line)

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
        with self._meanwhile():
            return clean(console.read_line()).strip()

    def confirm(self, question: str, insist: bool = False) -> bool:
        """Any other answer is a no, unless it is to `insist`. A script is asked only once."""
        while True:
            answer = self.ask(f"{question} Yes or no?").lower()
            if answer in (*_YES, *_NO):
                return answer in _YES
            if insist and not self.at_terminal:
                raise Refusal("That was neither yes nor no, so nothing was done.")
            if not insist and (answer or not self.at_terminal):  # an empty line calls a number
                self.say("Taken as no.")
                return False


class Overheard(Conversation):
    """One whose sentences go to a guest, and in which nothing is asked."""

    def __init__(self, say: Callable[[str], None], complain: Callable[[str], None]) -> None:
        self._say, self._complain = say, complain

    def say(self, line: str) -> None:
        if line:
            self._say(line)

    def complain(self, line: str) -> None:
        self._complain(line)
