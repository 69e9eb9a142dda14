"""A book for each player, with a page for each game of the programme."""

from collections.abc import Iterator, Sequence

from thsdos.games.robin.bingo.cards import MOST_HELD, listed, read_cards
from thsdos.games.robin.bingo.kinds import KINDS
from thsdos.games.robin.bingo.plan import PlannedGame
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.paper.card_pages import Run, layout_for, printout_of
from thsdos.pc.printing.printout import Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted, shortened


class Books:
    """Each game's cards are dealt out equally and in order, so that strips stay whole."""

    def __init__(self, match: RobinMatch, players: int) -> None:
        self._state, self._players = match.state, players
        self._games = match.settings.programme
        self._cards = [self._cards_of(place, game) for place, game in enumerate(self._games, 1)]

    def _cards_of(self, place: int, game: PlannedGame) -> list[int]:
        label, noun = game.label or f"Game {place}", KINDS[game.balls].noun
        if not (in_play := game.cards or self._state.cards):
            how = f"Cards: 1-{self._players} in the programme, for the evening or for each game"
            raise Refusal(f"{label} has no {noun}s to put in a book: write {how}")
        if len(cards := read_cards(in_play)) < self._players:
            has = f"{counted(len(cards), noun)} ({shortened(in_play, 30)})"
            raise Refusal(f"{label} has {has}, which is too few for {self._players} books")
        return cards

    def _each(self, cards: Sequence[int]) -> int:
        return min(MOST_HELD, len(cards) // self._players)

    @property
    def cards(self) -> set[int]:
        return {
            card for cards in self._cards for card in cards[: self._each(cards) * self._players]
        }

    def printout(self, a_page: int | None, large: bool) -> Printout:
        runs = [run for book in range(self._players) for run in self._book(book, a_page, large)]
        name = counted(self._players, "book")
        return printout_of(name, runs, self._state.letters, self._state.title)

    def _book(self, book: int, a_page: int | None, large: bool) -> Iterator[Run]:
        for place, (game, cards) in enumerate(zip(self._games, self._cards, strict=True), 1):
            kind, each = KINDS[game.balls], self._each(cards)
            heading = f"Book {book + 1} - {game.heading(place, len(self._games))}"
            layout = layout_for(kind, a_page or each, large)
            held = cards[each * book : each * (book + 1)]
            yield Run(kind, held, layout, (heading, *map(str, game.stages)))

    def left_over(self) -> list[str]:
        """They would be counted among the cards in play, so the host should know."""
        spare = (listed(cards[self._each(cards) * self._players :]) for cards in self._cards)
        return [f"These are in play but in no book: {one}." for one in dict.fromkeys(spare) if one]
