"""ROBIN in plain lines."""

from thsdos.front.lines.words import Command, Words
from thsdos.games.robin import claims
from thsdos.games.robin.match import ALL_CALLED, RobinMatch
from thsdos.games.robin.rules import LETTERS, NUMBERS, Call, letter
from thsdos.pc.refusal import Refusal


def _named(number: int) -> str:
    return f"{letter(number)} {number}"


class RobinWords(Words[RobinMatch]):
    rules = (
        "This is the caller for bingo. The numbers 1 to 75 stand under five letters, fifteen to "
        "each. Five in a row, a column or a diagonal of a card wins."
    )

    @property
    def commands(self) -> dict[str, Command]:
        return {
            "call": Command(lambda _: self.obvious(), "call, or an empty line, calls a number."),
            "called": Command(lambda _: self._called(), "called lists the calls in order."),
            "check": Command(self._check, "check 57 checks that card, or a list of numbers."),
        }

    def obvious(self) -> None:
        if not (call := self.match.call()):
            raise Refusal(ALL_CALLED)
        self.tell(call)

    def tell(self, move: Call) -> None:
        self.say(f"Call {len(self.match.position.called)}: under the {_named(move.number)}.")

    def next_step(self) -> None:
        if self.match.position.over:
            self.say(f"{ALL_CALLED} Type new or quit.")
        elif not self.match.moves:
            self.say("An empty line calls a number.")

    def board(self) -> None:
        called = sorted(self.match.position.called)
        self.say(f"{len(called)} of {len(NUMBERS)} called.")
        for name in LETTERS:
            under = ", ".join(str(number) for number in called if letter(number) == name)
            self.say(f"{name}: {under or 'none'}.")

    def hint(self) -> None:
        self.say("Bingo is all luck, so there is no hint.")

    def taken_back(self, move: Call) -> str:
        return f"Taken back: {_named(move.number)}."

    def _called(self) -> None:
        self.say((", ".join(map(_named, self.match.position.called)) or "None yet") + ".")

    def _check(self, claim: str) -> None:
        self.say(claims.check(claim, self.match.position.called, self.match.notes.win).words)
