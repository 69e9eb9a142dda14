"""What the two screens of YES have in common."""

from thsdos.front.screen.view import ScreenView
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.rules import Move, Score, Type

TYPES = {kind.key: kind for kind in Type}


class YesView(ScreenView[YesMatch]):
    seconds_a_move = 0.7

    def moved(self, move: Move) -> None:
        match = self.match
        if isinstance(move, Score) and not match.by_a_person(len(match.moves) - 1):
            player = match.positions[-2].player
            points = match.position.sheets[player][move.game][move.kind]
            who = {"Computer": "The computer"}.get(name := match.names[player], name)
            self.tell([f"{who} scores {points} for {move.kind.label} in game {move.game + 1}."])
