"""The form that chooses the rules, the card back and the two aids."""

from thsdos.front.screen.view import ScreenView
from thsdos.front.screen.windows.form import COLUMNS, Form, Row
from thsdos.games.poker.actions import RULES
from thsdos.games.poker.cards import Scoring
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.rules import Variation
from thsdos.games.poker.state import BACKS
from thsdos.games.poker.views import card_art
from thsdos.pc import keys
from thsdos.pc.keys import Key
from thsdos.pc.screen import Box, Screen

_GAMES = {
    Variation.ANYWHERE: "Place anywhere, with discards",
    Variation.TOUCHING: "Variation 1: cards must touch",
    Variation.SWAPPING: "Variation 2: swap 25 cards",
}
_SCORINGS = {Scoring.ENGLISH: "English: 70 wins", Scoring.AMERICAN: "American: 200 wins"}


class OptionsWindow(Form):
    def __init__(self, view: ScreenView[PokerMatch]) -> None:
        self._view, self._present = view, vars(view.match.choices)
        super().__init__(view.session, "RULES AND OPTIONS", {**self._present})

    @property
    def rows(self) -> list[Row]:
        return [
            Row("variation", "Game", _GAMES),
            Row("scoring", "Scoring", _SCORINGS),
            Row("back", "Card back", {back: f"{back} of {len(BACKS)}" for back in BACKS}),
            Row("unseen", "Unseen cards", {False: "Hidden", True: "Shown"}),
            Row("auto_turn", "Turning up", {False: "By hand", True: "Automatic, with no undo"}),
        ]

    @property
    def remarks(self) -> list[str]:
        note = "Your choices are remembered."
        if any(self.values[rule] != self._present[rule] for rule in ("variation", "scoring")):
            note = f"Other rules start a new deal. {note}"
        return ["Up and Down pick a line; Left and Right change it.", note]

    def press(self, key: Key) -> None:
        super().press(keys.ENTER if key.upper() in RULES.keys else key)

    def finish(self) -> None:
        """Only the lines that were touched count, so that no flag is remembered."""
        self.close()
        self._view.act(RULES.name, {field: self.values[field] for field in self.touched})

    def paint(self, screen: Screen) -> None:
        box = self.paint_rows(screen)
        cloth = Box(box.x + COLUMNS - 13, box.y, 13, 9)
        screen.fill(cloth, card_art.felt(screen))
        card_art.paint_back(screen, Box(cloth.x + 1, cloth.y, 11, 8), self.values["back"])
