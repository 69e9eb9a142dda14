"""Printing in the background, so that a slow printer never holds up a game."""

from collections import deque
from collections.abc import Callable
from functools import partial

from thsdos.front.screen.status import Status
from thsdos.pc.errands import Errands
from thsdos.pc.printing.printer import Printer
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.system.interface import INTERRUPTED
from thsdos.pc.terminal import console

FAILURE_SECONDS = 2  # on show, so that keys meant for the next card do not sweep it away


class PrintQueue:
    def __init__(self, status: Status, wake: Callable[[], None]) -> None:
        self._status = status
        self.errands = Errands(wake)
        self._titles: deque[str] = deque()  # of what is not yet reported, oldest first
        self._say: Callable[[str], None] = status.mention
        self._fail: Callable[[str], None] = self._keep_on_show

    def send(self, printer: Printer, printout: Printout) -> None:
        printer.reserve()
        self._titles.append(printout.title)
        self._status.mention(f"{printout.title} is on its way to the printer...")
        self.errands.start(partial(self._print, printer, printout), self._report)

    def finish(self, patiently: bool) -> int:
        """Once the screen is gone: see the queue out, and give the exit status."""
        failures: list[str] = []

        def fail(words: str) -> None:
            failures.append(words)
            console.complain(words)

        self._say, self._fail = console.say, fail
        announced = False
        try:
            while self._titles and (patiently or self.errands.reports):
                if self.errands.reports:
                    self.errands.reports.popleft()()
                elif not self.errands.wait(0.1) and not announced:
                    announced = True
                    console.say(f"Still printing: {len(self._titles)} to go. Ctrl-C abandons them.")
        except KeyboardInterrupt:
            self._abandon()
            return INTERRUPTED
        self._abandon()
        return int(bool(failures))

    def _abandon(self) -> None:
        self.errands.drop_waiting()
        while self.errands.reports:
            self.errands.reports.popleft()()
        if self._titles:
            first, *others = self._titles
            console.complain(f"{first} may not have been printed.")
            if others:
                console.complain(f"Not printed: {', '.join(others)}.")

    def _print(self, printer: Printer, printout: Printout) -> str | Refusal:
        try:
            return printer.print(printout)
        except Refusal as refusal:
            return refusal

    def _report(self, outcome: str | Refusal) -> None:
        title = self._titles.popleft()
        if isinstance(outcome, Refusal):
            self._fail(f"{title}: {outcome}")
        else:
            self._say(f"{outcome} {len(self._titles)} to go." if self._titles else outcome)

    def _keep_on_show(self, words: str) -> None:
        self._status.tell("")
        self._status.warn(words, FAILURE_SECONDS)
