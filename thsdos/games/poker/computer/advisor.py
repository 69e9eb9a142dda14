"""The computer's move in a deal."""

from thsdos.games.poker.computer.search import Seen, ranked_moves
from thsdos.games.poker.rules import Action, Deal, Move, Put


def seen(deal: Deal) -> Seen:
    return Seen(deal.settings.scoring, deal.settings.discards, deal.played)


def ranked_places(deal: Deal) -> list[tuple[int, float]]:
    """The places worth a thought, best first, each with the final score to expect."""
    assert deal.card is not None
    return ranked_moves(seen(deal), deal.card)


def best_move(deal: Deal) -> Move:
    if deal.face_up:
        return Put(ranked_places(deal)[0][0])
    return Action.DONE if deal.full else Action.TURN
