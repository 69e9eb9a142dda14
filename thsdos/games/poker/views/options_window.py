"""The window that chooses the rules, the card back and the two aids."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from thsdos.front.screen.dialogs import BUTTON, HEADING, WINDOW, paint_buttons, paint_window
from thsdos.front.screen.sitting import ScreenSitting, Typing
from thsdos.games.poker.cards import Scoring
from thsdos.games.poker.rules import Variation
from thsdos.games.poker.state import BACKS, Choices
from thsdos.games.poker.views import card_art
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import GREY, Box, Screen

_LINE = "LINE "  # with a number, the key that a click on a line types
_COLUMNS, _LABEL_WIDTH, _CHOICE_WIDTH = 64, 15, 30


class _Line(NamedTuple):
    field: str  # of `Choices`
    label: str
    names: dict[Any, str]


_LINES = (
    _Line(
        "variation",
        "Game",
        {
            Variation.ANYWHERE: "Place anywhere, with discards",
            Variation.TOUCHING: "Variation 1: cards must touch",
            Variation.SWAPPING: "Variation 2: swap 25 cards",
        },
    ),
    _Line(
        "scoring",
        "Scoring",
        {Scoring.ENGLISH: "English: 70 wins", Scoring.AMERICAN: "American: 200 wins"},
    ),
    _Line("back", "Card back", {back: f"{back} of {len(BACKS)}" for back in BACKS}),
    _Line("unseen", "Unseen cards", {False: "Hidden", True: "Shown"}),
    _Line("auto_turn", "Turning up", {False: "By hand", True: "Automatic, with no undo"}),
)


class OptionsWindow:
    typing = Typing.COMMANDS

    def __init__(
        self, sitting: ScreenSitting, present: Choices, choose: Callable[[dict[str, Any]], None]
    ) -> None:
        """`choose` is given only the lines that were touched, so that no flag is remembered."""
        self._sitting, self._present, self._choose = sitting, present, choose
        self._changes: dict[str, Any] = {}
        self._at = 0

    @property
    def _chosen(self) -> Choices:
        return replace(self._present, **self._changes)

    def press(self, key: Key) -> None:
        if key in (keys.ENTER, keys.ESCAPE, "o", "O"):
            self._sitting.overlays.pop()
            if key != keys.ESCAPE and self._changes:
                self._choose(self._changes)
        elif key in (keys.DOWN, keys.TAB, keys.UP, keys.BACK_TAB):
            self._at = (self._at + (1 if key in (keys.DOWN, keys.TAB) else -1)) % len(_LINES)
        elif key in (keys.LEFT, keys.RIGHT, keys.SPACE):
            line = _LINES[self._at]
            values = list(line.names)
            place = values.index(getattr(self._chosen, line.field))
            step = -1 if key == keys.LEFT else 1
            self._changes[line.field] = values[(place + step) % len(values)]
        elif key.startswith(_LINE):
            self._at = int(key.removeprefix(_LINE))

    def paint(self, screen: Screen) -> None:
        box, chosen = paint_window(screen, "RULES AND OPTIONS", _COLUMNS, 14), self._chosen
        for index, line in enumerate(_LINES):
            y, here, pick = box.y + 2 * index, index == self._at, f"{_LINE}{index}"
            screen.write(
                box.x, y, f"{'►' if here else ' '}{line.label}", HEADING if here else WINDOW
            )
            x, name = box.x + _LABEL_WIDTH, line.names[getattr(chosen, line.field)]
            end = screen.write(x, y, f"◄ {name:^{_CHOICE_WIDTH}} ►", BUTTON if here else WINDOW)
            screen.button(Box(box.x, y, _LABEL_WIDTH), pick)
            screen.button(Box(x, y, end - x), pick, keys.RIGHT)
            screen.button(Box(x - 1, y, 3), pick, keys.LEFT)
        cloth = Box(box.x + _COLUMNS - 13, box.y, 13, 9)
        screen.fill(cloth, card_art.felt(screen))
        card_art.paint_back(screen, Box(cloth.x + 1, cloth.y, 11, 8), chosen.back)
        how = "Up and Down pick a line; Left and Right change it."
        screen.centre(box._replace(y=box.y + 10), how, WINDOW._replace(ink=GREY))
        present = self._present
        new_rules = (chosen.variation, chosen.scoring) != (present.variation, present.scoring)
        note = "Other rules start a new deal. " * new_rules + "Your choices are remembered."
        screen.centre(box._replace(y=box.y + 11), note, WINDOW)
        buttons = [(keys.ENTER, "Enter OK"), (keys.ESCAPE, "Esc Cancel")]
        paint_buttons(screen, box._replace(y=box.y + 13), buttons)
