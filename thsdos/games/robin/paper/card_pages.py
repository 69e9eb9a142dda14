"""Cards on paper: one, a run of them, or a book for each player."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from thsdos.games.robin.bingo.calls import FREE, LETTERS
from thsdos.games.robin.bingo.cards import LONGEST_WORDS
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.pc.printing.printout import (
    FORM_FEED,
    PAGE_COLUMNS,
    PAGE_LINES,
    Batch,
    Grid,
    Layout,
    Printout,
)
from thsdos.pc.text import counted, dos_text, shortened, width, wrapped


class Run(NamedTuple):
    """Cards that begin a fresh page."""

    kind: Bingo
    cards: Sequence[int]
    layout: Layout
    heading: tuple[str, ...] = ()  # for each of its pages


def layout_for(kind: Bingo, a_page: int | None = None, large: bool = False) -> Layout:
    """The roomiest that takes so many cards."""
    if large:
        return kind.large_layout
    return kind.layouts[min(n for n in kind.layouts if n >= (a_page or kind.usual_a_page))]


def _titled(kind: Bingo, title: str) -> str:
    """A card of a series must say which it is, so the evening's title has what room is left."""
    if not kind.deck:
        return title
    both = " - ".join(filter(None, [title, str(kind.deck)]))
    if width(both) <= LONGEST_WORDS:
        return both
    game = shortened(kind.deck.game, LONGEST_WORDS // 3)
    return f"{shortened(kind.deck.series, LONGEST_WORDS - width(game) - 2)}, {game}"


def _batch(run: Run, letters: str, title: str) -> Batch:
    kind = run.kind

    def table(number: int) -> Grid:
        rows = kind.card_rows(number)
        cells = [[kind.free_square if n == FREE else str(n) for n in row] for row in rows]
        return Grid(
            f"{kind.noun.title()} #{number}", list(kind.heads(letters)), cells, _titled(kind, title)
        )

    return Batch(list(map(table, run.cards)), run.layout, run.heading)


def fits_in_text(kind: Bingo, a_page: int, heading_lines: int = 0) -> bool:
    return heading_lines + a_page * kind.card_text(1, LETTERS, "").count("\n") <= PAGE_LINES


def _text_pages(run: Run, letters: str, title: str) -> Iterator[str]:
    heading = [row for line in run.heading for row in wrapped(line, PAGE_COLUMNS - 1)]
    cards = [run.kind.card_text(number, letters, _titled(run.kind, title)) for number in run.cards]
    room = (n for n in range(run.layout.a_page, 1, -1) if fits_in_text(run.kind, n, len(heading)))
    step = next(room, 1)
    for first in range(0, len(cards), step):
        yield dos_text(heading) + "".join(cards[first : first + step]) + FORM_FEED


def printout_of(name: str, runs: Sequence[Run], letters: str, title: str) -> Printout:
    text = "".join(page for run in runs for page in _text_pages(run, letters, title))
    return Printout(name, text, [_batch(run, letters, title) for run in runs])


def one_card(kind: Bingo, number: int, letters: str, title: str) -> Printout:
    """As in 1988, it does not end the page."""
    batch = _batch(Run(kind, [number], layout_for(kind)), letters, title)
    text = kind.card_text(number, letters, _titled(kind, title))
    return Printout(kind.card_named(number), text, [batch])


def _by_strips(kind: Bingo, numbers: Iterable[int], layout: Layout) -> Iterator[Run]:
    for strip, cards in groupby(numbers, kind.strip_of):
        yield Run(kind, list(cards), layout, (f"Strip {strip}",) if strip else ())


def pages_of_cards(
    kinds: Sequence[Bingo],
    numbers: Sequence[int],
    letters: str,
    title: str,
    a_page: int | None = None,
    large: bool = False,
) -> Printout:
    """Those numbers, for each of the games whose `kinds` are given."""
    kinds[0].require(numbers)
    many = len(numbers) * len(kinds)
    name = counted(many, kinds[0].noun) if many > 1 else kinds[0].card_named(numbers[0])
    runs = [
        run for kind in kinds for run in _by_strips(kind, numbers, layout_for(kind, a_page, large))
    ]
    return printout_of(name, runs, letters, title)
