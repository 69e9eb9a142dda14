"""A book for each player, with a page for each game of the programme."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thsdos.games.robin.bingo.cards import MOST_HELD, listed, read_cards
from thsdos.games.robin.bingo.kinds.bingo import Bingo
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.paper.card_pages import Run, layout_for, printout_of
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted, shortened


class BookPage(NamedTuple):
    book: int
    game: int
    kind: Bingo
    cards: Sequence[int]


class Books:
    """Each game's cards are dealt out equally and in order, so that strips stay whole."""

    def __init__(self, match: RobinMatch, players: int, only: int | None = None) -> None:
        if only and only > players:
            raise Refusal(f"there is no book {only} among {players}")
        self._state, self._players, self._only = match.state, players, only
        self._games = match.settings.programme
        self._kinds = [
            match.settings.kind_of(place, game.balls) for place, game in enumerate(self._games, 1)
        ]
        self._cards = [
            self._cards_of(match.settings.label_of(place), kind, game.cards or match.state.cards)
            for place, (game, kind) in enumerate(zip(self._games, self._kinds, strict=True), 1)
        ]

    def _cards_of(self, label: str, kind: Bingo, in_play: str) -> list[int]:
        players, noun = self._players, kind.noun
        if not in_play:
            how = f"Cards: 1-{players} in the programme, for the evening or for each game"
            raise Refusal(f"{label} has no {noun}s to put in a book: write {how}")
        cards = read_cards(in_play)
        has = f"{label} has {counted(len(cards), noun)} ({shortened(in_play, 30)})"
        if len(cards) < players:
            raise Refusal(f"{has}, which is too few for {players} books")
        hands = (self._hand(cards, book) for book in range(1, players + 1))
        if any(kind.strip_of(hand[0]) != kind.strip_of(hand[-1]) for hand in hands):
            raise Refusal(f"{has}, so {players} books would break the strips: {self._for_strips}")
        return cards

    @property
    def _for_strips(self) -> str:
        return f"for a whole strip each, write Cards: 1-{MOST_HELD * self._players}"

    def _each(self, cards: Sequence[int]) -> int:
        return min(MOST_HELD, len(cards) // self._players)

    def _hand(self, cards: Sequence[int], book: int) -> Sequence[int]:
        return cards[self._each(cards) * (book - 1) : self._each(cards) * book]

    @property
    def pages(self) -> Iterator[BookPage]:
        for book in [self._only] if self._only else range(1, self._players + 1):
            for game, (kind, cards) in enumerate(zip(self._kinds, self._cards, strict=True), 1):
                yield BookPage(book, game, kind, self._hand(cards, book))

    @property
    def cards(self) -> set[int]:
        return {card for page in self.pages for card in page.cards}

    def printout(self, a_page: int | None, large: bool) -> Printout:
        def run(page: BookPage) -> Run:
            game = self._games[page.game - 1]
            heading = f"Book {page.book} - {game.heading(page.game, len(self._games))}"
            layout = layout_for(page.kind, a_page or len(page.cards), large)
            return Run(page.kind, page.cards, layout, (heading, *map(str, game.stages)))

        name = f"Book {self._only}" if self._only else counted(self._players, "book")
        return printout_of(name, [*map(run, self.pages)], self._state.letters, self._state.title)

    def remarks(self) -> list[str]:
        """What the host should know before handing them out."""
        games = list(zip(self._kinds, self._cards, strict=True))
        remarks = []
        if len({(kind, cards[0]) for kind, cards in games}) < len(games):
            remarks.append(
                f"A book's pages repeat the same {games[0][0].noun}s. For fresh ones in each game, "
                "add a line such as Series: March 2027 to the programme."
            )
        for kind, cards in games:
            if kind.strip_of(1) and (each := self._each(cards)) < MOST_HELD:
                has = f"A page has {counted(each, kind.noun)}, and not a whole strip"
                remarks.append(f"{has}: {self._for_strips}.")
            if spare := listed(cards[self._each(cards) * self._players :]):
                remarks.append(f"These are in play but in no book: {spare}.")
        return list(dict.fromkeys(remarks))
