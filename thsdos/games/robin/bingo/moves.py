"""All that can happen in an evening, and its text in the log. A call is in `calls`."""

from typing import NamedTuple

from thsdos.games.robin.bingo.calls import Call
from thsdos.games.robin.bingo.wins import Ruling


class Claim(NamedTuple):
    """The host has checked a card, and found it good. Unless a phone was first, it claims now."""

    card: int | None
    numbers: tuple[int, ...]  # of a shop card, in order, unless it was checked by eye
    call: int
    name: str = ""  # of the guest who holds the card

    def __str__(self) -> str:
        shop = f"numbers {' '.join(map(str, self.numbers))}" if self.numbers else "shop card"
        who = f"card {self.card}" if self.card else shop
        return f"{who} won on {self.call}" + (f" by {self.name}" if self.name else "")


class PhoneClaim(NamedTuple):
    """A guest has pressed BINGO. It is a claim for each of their cards that has the pattern."""

    call: int  # the latest, when it arrived
    cards: str
    name: str

    def __str__(self) -> str:
        return f"bingo on {self.call} with {self.cards} by {self.name}"


class NotYet(NamedTuple):
    """The host has checked a guest's claim, and found it false."""

    name: str

    def __str__(self) -> str:
        return f"not yet for {self.name}"


class Rule(NamedTuple):
    """The host's word on a claim."""

    claim: int  # its place among the game's, from 1
    ruling: Ruling | None  # None takes back the last, and after those the check itself

    def __str__(self) -> str:
        return f"claim {self.claim} {self.ruling or 'taken back'}"


class NameWinner(NamedTuple):
    claim: int
    name: str

    def __str__(self) -> str:
        return f"claim {self.claim} by {self.name}"


class PlayFor(NamedTuple):
    """Change the pattern. It takes over the prize, unless that has been won."""

    pattern: str
    going_on: bool = False  # if so, the present pattern keeps its prize, won or not

    def __str__(self) -> str:
        return f"{'go on to' if self.going_on else 'play for'} {self.pattern}"


class PlayWith(NamedTuple):
    """Change the kind of bingo, before a game's first call."""

    balls: int

    def __str__(self) -> str:
        return f"play with {self.balls} balls"


class Correction(NamedTuple):
    """Of a ball from the cage. It keeps its place among the calls."""

    wrong: int
    right: int

    def __str__(self) -> str:
        return f"correct {self.wrong} to {self.right}"


class NewPrize(NamedTuple):
    pattern: str
    prize: str
    within: int = 0  # calls, for a jackpot

    def __str__(self) -> str:
        limit = f" in {self.within}" if self.within else ""
        return f"prize{limit} for {self.pattern}: {self.prize}"


class NextGame(NamedTuple):
    same_again: bool = False
    chance: int | None = None  # its seed, if that is not where the last call left the generator

    def __str__(self) -> str:
        what = "start over" if self.same_again else "next game"
        return what if self.chance is None else f"{what} from {self.chance}"


Judging = Claim | Rule | NameWinner
Mending = Correction | NewPrize
Move = Call | Judging | Mending | PhoneClaim | NotYet | PlayFor | PlayWith | NextGame


def read_move(text: str) -> Move:
    match text.split(" "):
        case ["card", number, "won", "on", call] | ["card", number, "won", "on", call, "by", *_]:
            return Claim(int(number), (), int(call), text.partition(" by ")[2])
        case ["bingo", "on", call, "with", cards, "by", *name]:
            return PhoneClaim(int(call), cards, " ".join(name))
        case ["not", "yet", "for", *name]:
            return NotYet(" ".join(name))
        case ["numbers", *numbers, "won", "on", call]:
            return Claim(None, tuple(map(int, numbers)), int(call))
        case ["shop", "card", "won", "on", call]:
            return Claim(None, (), int(call))
        case ["correct", wrong, "to", right]:
            return Correction(int(wrong), int(right))
        case ["prize", word, calls, *_]:
            pattern, _, prize = text.partition(" for ")[2].partition(": ")
            return NewPrize(pattern, prize, int(calls) if word == "in" else 0)
        case ["claim", place, "by", *name]:
            return NameWinner(int(place), " ".join(name))
        case ["claim", place, "taken", "back"]:
            return Rule(int(place), None)
        case ["claim", place, ruling]:
            return Rule(int(place), Ruling(ruling))
        case ["play", "for", *name] | ["go", "on", "to", *name]:
            return PlayFor(" ".join(name), going_on=text.startswith("go"))
        case ["play", "with", balls, "balls"]:
            return PlayWith(int(balls))
        case ["next", "game", *chance] | ["start", "over", *chance]:
            return NextGame(text.startswith("start"), int(chance[-1]) if chance else None)
    return Call.read(text)
