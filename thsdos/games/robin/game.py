"""The command `robin`, and its flags for the host of a bingo evening."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from thsdos.engine.seats import Seat
from thsdos.front.flag_parser import USAGE_ERROR, Group, add_choice, refusing
from thsdos.front.game import Game
from thsdos.front.options import Options
from thsdos.front.screen.view import ScreenView
from thsdos.front.sitting import Table
from thsdos.games.robin.actions import ACTIONS
from thsdos.games.robin.cards import listed, read_cards, read_letters, read_words
from thsdos.games.robin.evening import PlayFor, Settings, log_of
from thsdos.games.robin.host_files import read_file
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.notation import read_seconds
from thsdos.games.robin.pattern_file import SHIPPED_FILE, find_pattern, parse_patterns
from thsdos.games.robin.patterns import Pattern
from thsdos.games.robin.printing import CARDS_A_PAGE, pages_of_cards
from thsdos.pc.folders import DATA
from thsdos.pc.printing.printer import print_now
from thsdos.pc.printing.printout import LAYOUTS
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console

if TYPE_CHECKING:
    from thsdos.front.lines.view import LinesView
    from thsdos.games.robin.programme import Programme

EXAMPLE_FILE = DATA / "robin-programme.txt"


@dataclass
class Robin(Game[RobinMatch]):
    command = "robin"
    title = "ROBIN"
    about = "A bingo caller and card printer. F1 in the game gives the rules."

    print: list[int] | None
    per_page: str | None
    heading: str | None
    letters: str | None
    cards: list[int] | None
    win: str | None
    patterns: str | None
    list_patterns: bool
    programme: str | None
    example_programme: bool
    every: float | None
    speak: bool
    cage: bool

    def migrate(self, version: int, state: Any) -> RobinMatch:
        from thsdos.games.robin.migrate import migrated

        return migrated(version, state)

    def actions(self) -> Table[RobinMatch]:
        return ACTIONS

    def screen_view(self, modern: bool) -> type[ScreenView[RobinMatch]]:
        if modern:
            from thsdos.games.robin.views.modern import BigBoard

            return BigBoard
        from thsdos.games.robin.views.classic import Classic

        return Classic

    def lines_view(self) -> "type[LinesView[RobinMatch]]":
        from thsdos.games.robin.views.lines import RobinLines

        return RobinLines

    @classmethod
    def add_flags(cls, group: Group) -> None:
        flag, cards = group.add_argument, refusing(read_cards)
        flag(
            "--print",
            type=cards,
            metavar="CARDS",
            help="print cards, such as 1-33 or 3,7,12-15 (up to 999), and do not play",
        )
        add_choice(group, "--per-page", map(str, LAYOUTS), None, "cards in a PDF (default: 4)")
        flag(
            "--title",
            dest="heading",
            type=refusing(read_words),
            metavar="TEXT",
            help="for the cards, the big board and the record",
        )
        flag("--letters", type=refusing(read_letters), metavar="BINGO", help="over the columns")
        flag("--cards", type=cards, help="which are in play, so that the winners are known")
        flag("--win", metavar="PATTERN", help="such as corners, blackout or kite (default: line)")
        flag("--patterns", metavar="FILE", help="add patterns of your own")
        flag("--list-patterns", action="store_true", help="draw ROBIN's own, and do not play")
        flag("--programme", metavar="FILE", help="the evening's games, patterns and prizes")
        flag("--example-programme", action="store_true", help="show one to copy, and do not play")
        flag(
            "--every",
            type=refusing(read_seconds),
            metavar="SECONDS",
            help="the time between calls after A is pressed (default: 5)",
        )
        flag("--speak", action="store_true", help="read each call aloud")
        flag("--cage", action="store_true", help="you draw real balls, and type their numbers")

    @cached_property
    def _own_patterns(self) -> tuple[Pattern, ...]:
        return () if self.patterns is None else read_file(self.patterns, parse_patterns)

    @cached_property
    def _plan(self) -> "Programme | None":
        if self.programme is None:
            return None
        from thsdos.games.robin.programme import parse_programme

        return read_file(self.programme, partial(parse_programme, own=self._own_patterns))

    def run_without_screen(self, options: Options) -> bool:
        try:
            state = self.new_match(options).state
            self._check_per_page(options)
        except Refusal as refusal:
            console.complain(f"{self.command}: {refusal}")
            raise SystemExit(USAGE_ERROR) from None
        if self.print:
            a_page = int(self.per_page) if self.per_page else None
            print_now(
                options.printer, pages_of_cards(self.print, state.letters, state.title, a_page)
            )
        elif self.list_patterns or self.example_programme:
            shown = SHIPPED_FILE if self.list_patterns else EXAMPLE_FILE
            for line in shown.read_text("ascii").splitlines():
                console.say(line)
        return bool(self.print or self.list_patterns or self.example_programme)

    def _check_per_page(self, options: Options) -> None:
        if self.per_page and not self.print:
            raise Refusal("--per-page goes with --print")
        if int(self.per_page or 0) > CARDS_A_PAGE and not options.printer.is_pdf:
            raise Refusal(f"--per-page {self.per_page} needs a PDF: add --printer cards.pdf")

    def new_match(self, options: Options) -> RobinMatch:
        match = RobinMatch(Settings(), [Seat()], options.seed)
        self.adjust(match)
        return match

    def adjust(self, resumed: RobinMatch) -> None:
        plan, now, own = self._plan, resumed.position, resumed.settings.own_patterns
        # Until the evening has begun, the host may still be correcting the files.
        afresh = bool(plan) and not now.called and now.number == 1
        if afresh:
            own, resumed.state.flags = (), ()
        saved = {pattern.name for pattern in own}
        own += tuple(one for one in self._own_patterns if one.name not in saved)
        if plan and (afresh or not resumed.settings.programme):
            _take_up(resumed, plan, own)
        elif own != resumed.settings.own_patterns:
            resumed.reopen(replace(resumed.settings, own_patterns=own), resumed.seed, resumed.log)
        given = {
            "title": self.heading,
            "letters": self.letters,
            "cards": listed(self.cards or ()),
            "every": self.every,
            "speak": self.speak,
            "cage": self.cage,
            "win": self.win,
        }
        flags = dict(flag.partition("=")[::2] for flag in resumed.state.flags)
        for name, value in given.items():
            if value and flags.get(name) != str(value):
                flags[name] = str(value)
                if name == "win":
                    _play_for(resumed, str(value))
                else:
                    setattr(resumed.state, name, value)
        resumed.state.flags = tuple(map("=".join, flags.items()))


def _take_up(match: RobinMatch, plan: "Programme", own: tuple[Pattern, ...]) -> None:
    """The game in play becomes the programme's first."""
    now, state = match.position, match.state
    state.title, state.cards = plan.title or state.title, plan.cards or state.cards
    state.letters = plan.letters or state.letters
    stages = now.stages if now.wins else plan.games[0].stages
    last = now.stage if now.wins else stages[0]
    part = match.settings.first_part + now.played
    log = log_of(now.drawn, now.wins, stages[0].pattern, last.pattern)
    match.reopen(Settings(tuple(plan.games), own, stages, first_part=part), now.seed, log)


def _play_for(match: RobinMatch, name: str) -> None:
    """Before any move it is how the game opens, and so cannot be taken back."""
    move = PlayFor(find_pattern(name, match.settings.own_patterns).name)
    if match.log:
        match.play(move)
    else:
        then = match.position.after(move)
        settings = replace(match.settings, stages=then.stages, stage=then.stage_index)
        match.reopen(settings, match.seed, [])
