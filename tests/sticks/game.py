"""STICKS, the least that a game needs. The shared tests run on it as on the real ones.

A real game has a file for each of these parts: see docs/development/architecture.md.
"""

from dataclasses import dataclass
from pathlib import Path

from thsdos.engine.match import Match, Result, State
from thsdos.engine.seats import Seat
from thsdos.front.lines.view import LinesView
from thsdos.front.screen.drawing.bars import paint_commands, paint_title
from thsdos.front.screen.view import ScreenView
from thsdos.front.session.actions import Action, By
from thsdos.front.session.shared_actions import BOARD, HELP, HINT, NEW, QUIT, UNDO
from thsdos.front.startup.game import Game
from thsdos.front.startup.options import ViewName
from thsdos.pc.colours import Style
from thsdos.pc.refusal import Refusal
from thsdos.pc.screen import Box
from thsdos.pc.text import counted


@dataclass(frozen=True)
class Pile:
    """The rules. A move is the number of sticks taken."""

    sticks: int
    player: int = 0

    @property
    def over(self):
        return self.sticks == 0

    def after(self, taken):
        if taken not in (1, 2) or taken > self.sticks:
            raise Refusal(f"You cannot take {taken} from a pile of {self.sticks}.")
        return Pile(self.sticks - taken, 1 - self.player)


@dataclass(frozen=True)
class Settings:
    sticks: int


class SticksMatch(Match):
    game = "sticks"
    settings_type = Settings
    state_type = State

    def opening(self):
        return Pile(self.settings.sticks)

    def read_move(self, text):
        return int(text)

    def moves_kept_by_undo(self):
        if not self.moves:
            raise Refusal("There is no move to take back.")
        return len(self.moves) - 1

    def successor(self):
        return SticksMatch(self.settings, self.seats, self.seed)

    @property
    def result(self):
        pile = self.position
        return Result(self.names, [pile.player, 1 - pile.player]) if pile.over else None

    @property
    def description(self):
        pile = self.position
        if pile.over:
            return f"{self.names[1 - pile.player]} wins"
        return f"{counted(pile.sticks, 'stick')}, {self.names[pile.player]} to move"


def _taking(number, name):
    return Action(
        name,
        lambda session, _: session.play(number),
        keys=(str(number),),
        label=f"Take {name}",
        usage=f"{name} takes that many.",
        by=By.PLAYER_TO_MOVE,
    )


def _hint(session, _):
    return "Hint: two." if session.match.position.sticks % 3 == 2 else "Hint: one."


ACTIONS = [
    _taking(1, "one"),
    _taking(2, "two"),
    HINT.but(run=_hint),
    BOARD,
    UNDO,
    NEW,
    HELP,
    QUIT,
]


class SticksScreen(ScreenView):
    name = ViewName.MODERN
    chapters = ("STICKS",)

    def paint(self, screen):
        paint_title(screen, "STICKS", self.match.description)
        screen.write(2, 10, "| " * self.match.position.sticks, Style())
        paint_commands(screen, self.buttons())
        screen.spare = [Box(0, 22, screen.width)]  # for notices, in a window of 24 rows


class SticksLines(LinesView):
    rules = "Take one stick or two. Whoever takes the last stick wins."

    def board(self, match):
        return [f"The pile began with {match.settings.sticks}."]

    def next_step(self):
        self.say(f"{self.match.description}.")


@dataclass
class Sticks(Game):
    command = "sticks"
    title = "STICKS"
    about = SticksLines.rules
    has_two_screens = False
    manual = Path(__file__).with_name("STICKS.DOC")

    sticks: int | None

    @classmethod
    def add_flags(cls, group):
        group.add_argument("--sticks", type=int, choices=range(1, 22), help="the size of the pile")

    def new_match(self, options):
        return SticksMatch(Settings(self.sticks or 7), [Seat(), Seat()], options.seed)

    def actions(self):
        return ACTIONS

    def view(self, name):
        return SticksLines if name == ViewName.LINES else SticksScreen
