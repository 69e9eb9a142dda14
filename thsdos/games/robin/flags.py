"""The flags of `robin`, and the files that they name."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from thsdos.front.guests.flags import Sharing, add_sharing_flags
from thsdos.front.startup.flag_parser import Group, add_choice, refusing, whole_number
from thsdos.games.robin.bingo.cards import ALL_CARDS, read_cards, read_letters, read_words
from thsdos.games.robin.bingo.patterns import Pattern
from thsdos.games.robin.notation import read_balls, read_seconds
from thsdos.games.robin.programme.pattern_file import parse_patterns
from thsdos.games.robin.programme.text_file import read_file

if TYPE_CHECKING:
    from thsdos.games.robin.bingo.plan import Programme


@dataclass
class Flags(Sharing):
    is_a_hall = True

    balls: int | None
    programme: str | None
    series: str | None
    heading: str | None
    letters: str | None
    cards: list[int] | None
    win: str | None
    patterns: str | None
    every: float | None
    cage: bool
    speak: bool
    slow_voice: bool
    twice: bool
    chime: bool
    traditional: bool
    print: list[int] | None
    books: int | None
    book: int | None
    per_page: str | None
    large: bool
    check_programme: str | None
    json: bool
    list_patterns: bool
    example_programme: bool

    @cached_property
    def own_patterns(self) -> tuple[Pattern, ...]:
        return () if self.patterns is None else read_file(self.patterns, parse_patterns)

    @cached_property
    def plan(self) -> "Programme | None":
        if (
            name := self.programme if self.check_programme is None else self.check_programme
        ) is None:
            return None
        from thsdos.games.robin.programme.reader import read_programme

        plan = read_programme(name, self.own_patterns, self.balls, self.series or "")
        plan.balls_assumed &= not self.letters  # which only 75-ball bingo has
        return plan


def add_flags(group: Group) -> None:
    flag, cards = group.add_argument, refusing(read_cards)
    switch = partial(flag, action="store_true")
    flag("--balls", type=refusing(read_balls), metavar="75|90", help="the kind of bingo")
    flag("--programme", metavar="FILE", help="the evening's games, patterns and prizes")
    flag(
        "--series",
        type=refusing(read_words),
        metavar="NAME",
        help="such as 'March 2027': each game then has its own cards, up to 9999",
    )
    flag(
        "--title",
        dest="heading",
        type=refusing(read_words),
        metavar="TEXT",
        help="for the cards, the big board and the record",
    )
    flag("--letters", type=refusing(read_letters), metavar="BINGO", help="over the columns")
    flag("--cards", type=cards, help="which are in play, such as 1-60, to know the winners")
    flag("--win", metavar="PATTERN", help="such as corners, blackout or kite (default: line)")
    flag("--patterns", metavar="FILE", help="add patterns of your own")
    flag(
        "--every",
        type=refusing(read_seconds),
        metavar="SECONDS",
        help="the time between calls after A is pressed (default: 5)",
    )
    switch("--cage", help="you draw real balls, and type their numbers")
    switch("--speak", help="read the calls, rulings and new games aloud")
    switch("--slow-voice", help="speak, and more slowly")
    switch("--twice", help="speak, and say each number twice")
    switch("--chime", help="sound one before each call")
    switch("--traditional", help="add the old calls, such as two little ducks")
    add_sharing_flags(group)
    flag(
        "--print",
        type=cards,
        metavar="CARDS",
        help="print cards, such as 1-33 or 3,7,12-15, and do not play",
    )
    flag(
        "--books",
        type=whole_number(1, ALL_CARDS[-1]),
        metavar="PLAYERS",
        help="print a book of the programme for each player, and do not play",
    )
    flag(
        "--book",
        type=whole_number(1, ALL_CARDS[-1]),
        metavar="NUMBER",
        help="print only that one of the --books",
    )
    add_choice(group, "--per-page", "1246", None, "in a PDF (default: 4 cards, or 6 tickets)")
    switch("--large", help="print in large type, to a PDF")
    flag("--check-programme", metavar="FILE", help="show how it is understood, and do not play")
    switch("--json", help="give --print, --books or --check-programme as JSON, and print nothing")
    switch("--list-patterns", help="draw ROBIN's own, and do not play")
    switch("--example-programme", help="show one to copy, and do not play")
