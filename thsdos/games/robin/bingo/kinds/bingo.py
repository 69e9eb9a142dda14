"""What a kind of bingo must say about itself."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple
from unicodedata import normalize

from thsdos.games.robin.bingo.calls import Card
from thsdos.games.robin.bingo.cards import ALL_CARDS, NEEDS_A_SERIES, PLAIN_CARDS
from thsdos.games.robin.bingo.pattern_names import PatternBook
from thsdos.games.robin.bingo.patterns import Pattern, Shape
from thsdos.pc.chance import FixedChance
from thsdos.pc.printing.printout import Layout
from thsdos.pc.refusal import Refusal


def folded(name: str) -> str:
    """Letter case and spacing do not matter in the name of a series or a game."""
    return "".join(normalize("NFKC", name).casefold().split())


class Deck(NamedTuple):
    """One game's own cards, in a series."""

    series: str
    game: str  # its label, so that its page stays good if another game is dropped
    namesakes: int = 0  # games before it with that label

    def chance(self, what: str) -> FixedChance:
        return FixedChance("ROBIN", folded(self.series), folded(self.game), self.namesakes, what)

    def __str__(self) -> str:
        return f"{self.series}, {self.game}"


@dataclass(frozen=True)
class Bingo(ABC):
    deck: Deck | None = None

    balls: ClassVar[int]
    rules: ClassVar[str]  # in a few sentences
    why_not_classic: ClassVar[str] = ""

    noun: ClassVar[str]  # what a player holds
    rows: ClassVar[int]
    columns: ClassVar[int]
    most_numbers: ClassVar[int]  # on one card
    free_square: ClassVar[str]  # what a square with no number says

    usual_prizes: ClassVar[tuple[str, ...]]  # patterns, in order

    layouts: ClassVar[dict[int, Layout]]  # of a PDF, by cards a page
    usual_a_page: ClassVar[int]
    large_layout: ClassVar[Layout]

    @abstractmethod
    def card(self, number: int) -> Card:
        """People keep printed cards for years, so a number must give the same card for ever."""

    @abstractmethod
    def card_text(self, number: int, letters: str, title: str) -> str: ...

    @abstractmethod
    def heads(self, letters: str) -> str:
        """The letters over the columns, if they have any."""

    @abstractmethod
    def numbers_under(self, column: int) -> range: ...

    @abstractmethod
    def column_name(self, column: int, letters: str) -> str: ...

    @abstractmethod
    def named(self, number: int, letters: str) -> str:
        """A ball, as in a list."""

    @abstractmethod
    def announced(self, number: int, letters: str, pause: str = "") -> str:
        """A ball, as it is called. `pause` is the mark that makes a voice take a breath."""

    @abstractmethod
    def patterns(self, own: tuple[Pattern, ...] = ()) -> PatternBook: ...

    @abstractmethod
    def line_names(self, letters: str) -> dict[Shape, str]: ...

    @abstractmethod
    def could_be(self, pattern: Pattern, numbers: Collection[int]) -> bool:
        """Whether `numbers` could fill `pattern` on some card, going by their columns."""

    @abstractmethod
    def fewest_calls(self, pattern: Pattern) -> int: ...

    @abstractmethod
    def pattern_in_words(self, pattern: Pattern, letters: str) -> list[str]: ...

    def pattern(self, name: str, own: tuple[Pattern, ...]) -> Pattern:
        return self.patterns(own).saved_as(name)

    def unused_columns(self, pattern: Pattern) -> tuple[int, ...]:
        return ()

    def strip_of(self, card: int) -> int | None:
        """If cards come in strips that belong together."""
        return None

    def leads_on_to(self, played: Sequence[str]) -> str | None:
        """The pattern that comes after these, with no programme."""
        last = max((n for n, name in enumerate(self.usual_prizes) if name in played), default=0)
        return next(iter(self.usual_prizes[last + 1 :]), None)

    @property
    def cards(self) -> range:
        return ALL_CARDS if self.deck else PLAIN_CARDS

    def require(self, cards: Collection[int]) -> None:
        if cards and max(cards) not in self.cards:
            raise Refusal(f"There is no {self.noun} {max(cards)}: {NEEDS_A_SERIES}.")

    @property
    def numbers(self) -> range:
        return range(1, self.balls + 1)

    def column_of(self, number: int) -> int:
        return next(n for n in range(self.columns) if number in self.numbers_under(n))

    def letter(self, number: int, letters: str) -> str:
        return heads[self.column_of(number)] if (heads := self.heads(letters)) else ""

    def card_rows(self, number: int) -> list[Card]:
        squares, across = self.card(number), self.columns
        return [squares[start : start + across] for start in range(0, len(squares), across)]

    def picture_of(self, shape: Shape) -> list[list[bool]]:
        """Five squares a row."""
        starts = range(0, self.rows * self.columns, self.columns)
        return [[bool(shape >> (start + column) & 1) for column in range(5)] for start in starts]

    def card_named(self, number: int | None, tag: str = "") -> str:
        if number:
            return f"{self.noun.title()} {number}"
        return f"Shop {self.noun} {tag}" if tag else f"A shop {self.noun}"
