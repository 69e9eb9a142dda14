"""The computer's move in a deal."""

from collections.abc import Collection

from thsdos.games.poker.computer import swaps
from thsdos.games.poker.computer.search import Seen, ranked_moves
from thsdos.games.poker.rules import Action, Deal, Move, Put, Variation


def seen(deal: Deal) -> Seen:
    settings = deal.settings
    touching = settings.variation == Variation.TOUCHING
    return Seen(settings.scoring, settings.discards, deal.played, touching)


def ranked_places(deal: Deal, also: Collection[int] = ()) -> list[tuple[int, float]]:
    """The places worth a thought and those in `also`, best first, each with the score to expect."""
    assert deal.card is not None
    return ranked_moves(seen(deal), deal.card, also)


def best_move(deal: Deal) -> Move:
    if deal.settings.swapping:
        return swaps.next_swap(deal) or Action.DONE
    if deal.face_up:
        return Put(ranked_places(deal)[0][0])
    return Action.DONE if deal.full else Action.TURN
