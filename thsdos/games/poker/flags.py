"""The command `poker`."""

from dataclasses import dataclass
from typing import ClassVar

from thsdos.engine.seats import Seat
from thsdos.engine.turns import played_out
from thsdos.front.autoplay import add_autoplay_flag, print_autoplay
from thsdos.front.flags import Group, add_choice, whole_number
from thsdos.front.game import Game
from thsdos.front.options import Options, ViewName
from thsdos.games.poker.cards import code
from thsdos.games.poker.hands import Scoring
from thsdos.games.poker.match import PokerMatch, PokerNotes, computers_try
from thsdos.games.poker.rules import MOST_DISCARDS, Settings


@dataclass
class Poker(Game[PokerMatch]):
    command = "poker"
    title = "POKER SOLITAIRE"
    about = "Make ten poker hands from 25 cards. F1 in the game gives the rules."
    manual = "POKER.DOC"
    author = "Eduardo Martins"
    views: ClassVar = {
        ViewName.CLASSIC: "thsdos.games.poker.classic:Classic",
        ViewName.MODERN: "thsdos.games.poker.classic:Classic",
        ViewName.LINES: "thsdos.games.poker.words:PokerWords",
    }

    mouse: bool | None
    scoring: Scoring
    discards: int
    autoplay: int | None

    @classmethod
    def add_flags(cls, group: Group) -> None:
        mouse = group.add_mutually_exclusive_group()
        mouse.add_argument("--mouse", action="store_const", const=True, help="use the mouse")
        mouse.add_argument(
            "--no-mouse", dest="mouse", action="store_const", const=False, help="keys only"
        )
        add_choice(group, "--scoring", Scoring, Scoring.ENGLISH, "the original's is english")
        group.add_argument(
            "--discards",
            type=whole_number(0, MOST_DISCARDS),
            default=MOST_DISCARDS,
            metavar="N",
            help=f"allow N discards, 0 to {MOST_DISCARDS}",
        )
        add_autoplay_flag(group, "deals")

    @property
    def _settings(self) -> Settings:
        return Settings(self.scoring, self.discards)

    def run_without_screen(self, options: Options) -> bool:
        if self.autoplay:
            print_autoplay(options.seed, self.autoplay, self._autoplayed)
        return bool(self.autoplay)

    def new_match(self, options: Options) -> PokerMatch:
        notes = PokerNotes(seed_chosen=options.seed_chosen)
        return PokerMatch(self._settings, [Seat()], options.seed, notes)

    def _autoplayed(self, seed: int) -> dict[str, object]:
        deal = played_out(computers_try(self._settings, seed)).position
        grid = [code(card) for card in deal.grid if card is not None]
        return {"score": deal.score, "discards": len(deal.discarded), "grid": grid}
