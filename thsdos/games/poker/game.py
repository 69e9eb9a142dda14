"""The command `poker`."""

from argparse import SUPPRESS, BooleanOptionalAction
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from thsdos.engine import daily
from thsdos.engine.match import played_out
from thsdos.engine.seats import Seat
from thsdos.front.startup.daily import DailyFlags, add_daily_flags
from thsdos.front.startup.flag_parser import USAGE_ERROR, Group, add_choice, whole_number
from thsdos.front.startup.game import Game
from thsdos.front.startup.options import Options, add_autoplay_flag, print_autoplay
from thsdos.games.poker.cards import Scoring, code
from thsdos.games.poker.match import PokerMatch, computers_try
from thsdos.games.poker.rules import MOST_DISCARDS, Settings, Variation
from thsdos.games.poker.state import BACKS, Choices, PokerState, TableFlags, remembered
from thsdos.pc.folders import MASTER_DISK
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console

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
class Poker(TableFlags, DailyFlags, Game[PokerMatch]):
    """A field is None where no flag was given, so that the remembered choice stands."""

    command = "poker"
    title = "POKER SOLITAIRE"
    about = "Make ten poker hands from 25 cards. F1 in the game gives the rules."
    manual = MASTER_DISK / "POKER.DOC"
    author = "Eduardo Martins"
    has_two_screens = False
    one_dash_flags = (*Game.one_dash_flags, *_AUTHORS_FLAGS, "-mouse", "-nomouse", "-ask")

    variation: Variation | None
    scoring: Scoring | None
    discards: int | None
    unseen: bool | None
    auto_turn: bool | None
    back: int | None
    autoplay: int | None

    @classmethod
    def add_flags(cls, group: Group) -> None:
        group.description = _AUTHORS_FLAGS_HELP
        add = group.add_argument
        add_daily_flags(group, "deal", "NAME")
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

    def par(self, day: int) -> int:
        return played_out(computers_try(Settings(), day)).position.score

    @property
    def allows_mouse(self) -> bool:
        return self.mouse is not False

    def run_without_screen(self, options: Options) -> bool:
        if not self.autoplay:
            return False
        try:
            settings, seed = self._settings(Choices()), self._seed(options)
            if self.only_name is None and self.daily:
                raise Refusal("--autoplay shows the day's cards, so say whose try it uses: --names")
        except Refusal as refusal:
            console.complain(f"{self.command}: {refusal}")
            raise SystemExit(USAGE_ERROR) from None
        print_autoplay(seed, self.autoplay, partial(self._autoplayed, settings))
        return True

    def new_match(self, options: Options) -> PokerMatch:
        chosen = remembered()
        # Friends compare their daily scores, so only a flag changes the rules of that deal.
        settings, seed = self._settings(Choices() if self.daily else chosen), self._seed(options)
        state = PokerState(
            seed_chosen=options.seed_chosen or bool(self.daily),
            daily=bool(self.daily),
            player=self.only_name or "",
            back=chosen.back,
            unseen=chosen.unseen,
            auto_turn=chosen.auto_turn,
        )
        match = PokerMatch(settings, [Seat(state.player)], seed, state)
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
        if self.daily:
            self.require_daily_alone(options)
        return self.daily or options.seed

    def _autoplayed(self, settings: Settings, seed: int) -> dict[str, object]:
        match = played_out(computers_try(settings, seed))
        if seed in (self.daily, daily.todays_seed()):
            daily.Sightings(match.game).note(seed, self.only_name or "", match.token)
        deal = match.position
        grid = [code(card) for card in deal.grid if card is not None]
        return {"score": deal.score, "discards": len(deal.discarded), "grid": grid}
