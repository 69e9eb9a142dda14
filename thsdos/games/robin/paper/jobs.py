"""What `robin` does before the evening, with no screen: it prints, checks and shows."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import closing
from functools import partial

from thsdos.engine.saves import Saves
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.flags import Flags
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.paper.card_pages import fits_in_text, pages_of_cards
from thsdos.games.robin.programme.pattern_file import SHIPPED_FILE
from thsdos.games.robin.wording import on_phones
from thsdos.pc.folders import DATA
from thsdos.pc.printing.printer import Printer, print_now
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console

EXAMPLE_FILE = DATA / "robin-programme.txt"


def job_for(flags: Flags, match: RobinMatch, printer: Printer) -> Callable[[], None] | None:
    """None if the flags ask for play. Raises `Refusal` if they do not go together."""
    _require_agreement(flags)
    state, a_page = match.state, int(flags.per_page) if flags.per_page else None
    kinds = _kinds_to_print(flags, match)
    if flags.check_programme is not None and (plan := flags.plan):
        from thsdos.games.robin.programme import report

        plan.title, plan.cards, plan.letters = state.title, state.cards, state.letters
        lines = [json.dumps(report.as_data(plan))] if flags.json else report.as_lines(plan)
        return partial(_say, lines)
    books = None
    if flags.books:
        from thsdos.games.robin.paper.books import Books

        books = Books(match, flags.books, flags.book)
    if flags.print and flags.json:
        kinds[0].require(flags.print)
        places = [
            {"game": game} if match.settings.series else {} for game in range(1, len(kinds) + 1)
        ]
        cards = ((at, kind, flags.print) for at, kind in zip(places, kinds, strict=True))
        return partial(_say_as_json, cards, [])
    if books and flags.json:
        pages = (({"book": one.book, "game": one.game}, *one[2:]) for one in books.pages)
        return partial(_say_as_json, pages, books.remarks())
    if flags.large and not printer.is_pdf:
        raise Refusal("--large needs a PDF: add --printer cards.pdf")
    if a_page and not (printer.is_pdf or fits_in_text(kinds[0], a_page)):
        raise Refusal(f"--per-page {a_page} needs a PDF: add --printer cards.pdf")
    if flags.print:
        printout = pages_of_cards(
            kinds, flags.print, state.letters, state.title, a_page, flags.large
        )
        return partial(_print, printer, lambda: printout, flags.print, [])
    if books:
        made = partial(books.printout, a_page, flags.large)
        return partial(_print, printer, made, books.cards, books.remarks())
    if flags.list_patterns or flags.example_programme:
        shown = SHIPPED_FILE if flags.list_patterns else EXAMPLE_FILE
        return partial(_say, shown.read_text("ascii").splitlines())
    return None


def _kinds_to_print(flags: Flags, match: RobinMatch) -> list[Bingo]:
    """In a series, a number stands for a card in every game."""
    settings = match.settings
    if not flags.plan:
        return [match.position.kind]
    if not settings.series:
        return [KINDS[flags.plan.balls]]
    return [settings.kind_of(place, one.balls) for place, one in enumerate(settings.programme, 1)]


def _require_agreement(flags: Flags) -> None:
    checks = flags.check_programme is not None
    if sum(map(bool, (flags.print, flags.books, checks))) > 1:
        raise Refusal("give only one of --print, --books and --check-programme")
    if (flags.per_page or flags.large) and not (flags.print or flags.books):
        raise Refusal(f"{'--large' if flags.large else '--per-page'} goes with --print or --books")
    if flags.per_page and flags.large:
        raise Refusal("--large chooses how many go on a page, so --per-page cannot go too")
    if flags.json and not (flags.print or flags.books or checks):
        raise Refusal("--json goes with --print, --books or --check-programme")
    if flags.book and not flags.books:
        raise Refusal("--book needs to know how many there are: add --books PLAYERS")
    if flags.books and not flags.plan:
        raise Refusal("--books needs the evening's games: add --programme FILE")


def _say_as_json(
    pages: Iterable[tuple[dict[str, int], Bingo, Sequence[int]]], remarks: Sequence[str]
) -> None:
    for remark in remarks:
        console.complain(remark)
    cards = [
        where | {"card": card, "rows": [[n or None for n in row] for row in kind.card_rows(card)]}
        for where, kind, numbers in pages
        for card in numbers
    ]
    console.say(json.dumps(cards))


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        console.say(line)


def _print(
    printer: Printer, made: Callable[[], Printout], cards: Collection[int], remarks: Sequence[str]
) -> None:
    from thsdos.games.robin.guests import printed
    from thsdos.games.robin.migrate import migrated

    with closing(Saves(RobinMatch, migrated, console.complain)) as saves:
        running = list(saves.in_use_elsewhere())
    for match in running:
        if clash := on_phones(match, cards):
            raise Refusal(f"Not printed, since an evening is running. {clash}")
    printed.note(cards, running)
    _say(remarks)
    print_now(printer, made())
