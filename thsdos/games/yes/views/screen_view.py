"""What the two screens of YES have in common."""

from thsdos.front.screen.view import ScreenView
from thsdos.front.startup.options import ViewName
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.rules import Move, Score, Type
from thsdos.games.yes.wording import in_game

TYPES = {kind.key: kind for kind in Type}


class YesView(ScreenView[YesMatch]):
    seconds_a_move = 0.7

    def moved(self, move: Move) -> None:
        match = self.match
        if isinstance(move, Score) and (
            self.session.party or not match.by_a_person(len(match.moves) - 1)
        ):
            player = match.positions[-2].player
            points = match.position.sheets[player][move.game][move.kind]
            who = {"Computer": "The computer"}.get(name := match.names[player], name)
            kind = move.kind.label if self.name == ViewName.CLASSIC else move.kind.words
            self.tell([f"{who} scores {points} for {kind}{in_game(match.position, move.game)}."])
