"""The command `poker`."""

from argparse import SUPPRESS, BooleanOptionalAction
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from thsdos.engine.match import played_out
from thsdos.engine.saves import CURRENT, KEPT, Saves
from thsdos.engine.seats import Seat
from thsdos.front.flag_parser import USAGE_ERROR, Group, add_choice, whole_number
from thsdos.front.game import Game, ReviewBoard
from thsdos.front.options import Options, add_autoplay_flag, print_autoplay
from thsdos.front.screen.view import ScreenView
from thsdos.front.sitting import Table
from thsdos.games.poker import daily
from thsdos.games.poker.actions import ACTIONS
from thsdos.games.poker.cards import Scoring, code
from thsdos.games.poker.match import PokerMatch, computers_try
from thsdos.games.poker.rules import MOST_DISCARDS, Settings, Variation
from thsdos.games.poker.state import BACKS, Choices, PokerState, TableFlags, remembered
from thsdos.pc.folders import MASTER_DISK
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console

if TYPE_CHECKING:
    from thsdos.engine.review import Reviewer
    from thsdos.front.lines.view import LinesView

# Those of version 2.0, each with the field that it sets and the value. Every game has -nosound.
_AUTHORS_FLAGS: dict[str, tuple[str, object]] = {
    **{f"-{scoring}": ("scoring", scoring) for scoring in Scoring},
    **{f"-var{variation}": ("variation", variation) for variation in Variation},
    **{f"-back{back}": ("back", back) for back in BACKS},
    "-fullsound": ("no_songs", False),
    "-partsound": ("no_songs", True),
    "-errormsgon": ("no_messages", False),
    "-errormsgoff": ("no_messages", True),
}
_AUTHORS_FLAGS_HELP = (
    "The author's flags also work: -english -american, -var0 -var1 -var2, -back1 to -back5, "
    "-mouse -nomouse -ask, -fullsound -partsound (no songs), -errormsgon -errormsgoff (beep only)."
)


@dataclass(eq=False, repr=False)
class Poker(TableFlags, Game[PokerMatch]):
    """A field is None where no flag was given, so that the remembered choice stands."""

    command = "poker"
    title = "POKER SOLITAIRE"
    about = "Make ten poker hands from 25 cards. F1 in the game gives the rules."
    manual = MASTER_DISK / "POKER.DOC"
    author = "Eduardo Martins"
    one_dash_flags = (*Game.one_dash_flags, *_AUTHORS_FLAGS, "-mouse", "-nomouse", "-ask")

    daily: bool
    variation: Variation | None
    scoring: Scoring | None
    discards: int | None
    unseen: bool | None
    auto_turn: bool | None
    back: int | None
    autoplay: int | None

    def migrate(self, version: int, state: Any) -> PokerMatch:
        from thsdos.games.poker.migrate import migrated

        return migrated(version, state)

    def actions(self) -> Table[PokerMatch]:
        return ACTIONS

    def screen_view(self, modern: bool) -> type[ScreenView[PokerMatch]]:
        from thsdos.games.poker.views.modern import CardTable

        return CardTable

    def lines_view(self) -> "type[LinesView[PokerMatch]]":
        from thsdos.games.poker.views.lines import PokerLines

        return PokerLines

    def reviewer(self) -> "Reviewer":
        from thsdos.games.poker.computer.review import review

        return review

    def review_board(self) -> ReviewBoard:
        from thsdos.games.poker.views.review_board import paint_verdict

        return paint_verdict

    @classmethod
    def add_flags(cls, group: Group) -> None:
        group.description = _AUTHORS_FLAGS_HELP
        add = group.add_argument
        add("--daily", action="store_true", help="today's deal, the same for everyone")
        add_choice(group, "--variation", Variation, None, "1: cards must touch; 2: swap 25 cards")
        add_choice(group, "--scoring", Scoring, None, "the original's is english")
        discards = whole_number(0, MOST_DISCARDS)
        add("--discards", type=discards, metavar="N", help=f"allow 0 to {MOST_DISCARDS} discards")
        add("--unseen", action=BooleanOptionalAction, help="show the cards not yet seen")
        add("--auto-turn", action=BooleanOptionalAction, help="turn cards up, with no undo")
        mouse = group.add_mutually_exclusive_group().add_argument
        mouse("--mouse", "-mouse", action="store_const", const=True, help="use the mouse")
        mouse("--no-mouse", "-nomouse", dest="mouse", action="store_const", const=False)
        mouse("-ask", action="store_true", help=SUPPRESS)
        for flag, (field, value) in _AUTHORS_FLAGS.items():
            add(flag, dest=field, action="store_const", const=value, help=SUPPRESS)
        add_autoplay_flag(group, "deals")

    @property
    def wants_a_new_match(self) -> bool:
        return self.daily

    @property
    def allows_mouse(self) -> bool:
        return self.mouse is not False

    def run_without_screen(self, options: Options) -> bool:
        if not self.autoplay:
            return False
        try:
            settings, seed = self._settings(Choices()), self._seed(options)
        except Refusal as refusal:
            console.complain(f"{self.command}: {refusal}")
            raise SystemExit(USAGE_ERROR) from None
        print_autoplay(seed, self.autoplay, lambda seed: _autoplayed(settings, seed))
        return True

    def new_match(self, options: Options) -> PokerMatch:
        chosen = remembered()
        # Friends compare their daily scores, so only a flag changes the rules of that deal.
        settings, seed = self._settings(Choices() if self.daily else chosen), self._seed(options)
        state = PokerState(
            seed_chosen=options.seed_chosen or self.daily,
            daily=self.daily,
            back=chosen.back,
            unseen=chosen.unseen,
            auto_turn=chosen.auto_turn,
        )
        unfinished = self._unfinished_daily(seed) if self.daily else None
        match = unfinished or PokerMatch(settings, [Seat()], seed, state)
        self.adjust(match)
        return match

    def adjust(self, resumed: PokerMatch) -> None:
        resumed.state = replace(resumed.state, **self._given("back", "unseen", "auto_turn"))

    def _given(self, *fields: str) -> dict[str, Any]:
        return {field: value for field in fields if (value := getattr(self, field)) is not None}

    def _settings(self, otherwise: Choices) -> Settings:
        if self.discards is not None:
            otherwise = replace(otherwise, variation=Variation.ANYWHERE)
        chosen = replace(otherwise, **self._given("scoring", "variation"))
        if self.discards and chosen.variation != Variation.ANYWHERE:
            raise Refusal(f"variation {chosen.variation} has no discards, so leave out --discards")
        return replace(Settings.usual(chosen.scoring, chosen.variation), **self._given("discards"))

    def _seed(self, options: Options) -> int:
        if self.daily and options.seed_chosen:
            raise Refusal("--daily takes the date for its seed, so --seed cannot go too")
        return daily.todays_seed() if self.daily else options.seed

    def _unfinished_daily(self, seed: int) -> PokerMatch | None:
        """The first try at this deal, if it was left half played."""

        def is_the_first_try(match: PokerMatch) -> bool:
            return match.seed == seed and match.state.daily and not match.state.seen_before

        with closing(Saves(PokerMatch, self.migrate, console.complain)) as saves:
            for saved in saves.unfinished(CURRENT, KEPT, most=1, wanted=is_the_first_try):
                saves.take(saved)
                return saved.match
        return None


def _autoplayed(settings: Settings, seed: int) -> dict[str, object]:
    match = played_out(computers_try(settings, seed))
    if seed == daily.todays_seed():
        daily.note_seen(seed, match.token)
    deal = match.position
    grid = [code(card) for card in deal.grid if card is not None]
    return {"score": deal.score, "discards": len(deal.discarded), "grid": grid}
