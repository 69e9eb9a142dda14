"""Where a deal's points went. Each move is judged from `Seen`, which holds only the table."""

from thsdos.engine.review import Account, Progress, Review, Verdict
from thsdos.games.poker.cards import card_name
from thsdos.games.poker.computer import advisor
from thsdos.games.poker.computer.advisor import ranked_places, seen
from thsdos.games.poker.computer.search import card_luck, expected, is_exact
from thsdos.games.poker.match import PokerMatch
from thsdos.games.poker.rules import DISCARD, Deal, Move, Plain, Put, Swap, space_in_words
from thsdos.pc.errands import Cancelled, Stop
from thsdos.pc.text import counted

_SWAPPING = "Swaps are free, so only Done is judged: against the best grid found."


def review(match: PokerMatch, progress: Progress, stop: Stop) -> Review:
    choices = [index for index, move in enumerate(match.moves) if _is_choice(match, move)]
    verdicts: list[Verdict] = []
    for index in choices:
        if stop():
            raise Cancelled
        progress(len(verdicts), len(choices))
        verdicts.append(_verdict(match, index))
    progress(len(choices), len(choices))
    score, loss = match.position.score, sum(verdict.loss for verdict in verdicts)
    if match.settings.swapping:
        account = Account(match.names[0], score, float(_attainable(match)), loss)
        return Review(match.game, [account], verdicts, _SWAPPING, judge_last=_judge_last)
    start = expected(seen(match.positions[0]))
    luck = sum(_luck(match.positions[index]) for index in choices)
    account = Account(match.names[0], score, start, loss, remainder=score - (start + luck - loss))
    return Review(match.game, [account], verdicts, unit="card", judge_last=_judge_last)


def _verdict(match: PokerMatch, index: int) -> Verdict:
    deal, move = match.positions[index], match.moves[index]
    return _placing(index, deal, move) if isinstance(move, Put) else _arranging(index, match)


def _judge_last(match: PokerMatch) -> Verdict | None:
    """Swaps are free, so a try goes on until it is done."""
    return None if isinstance(match.moves[-1], Swap) else _verdict(match, len(match.moves) - 1)


def _luck(deal: Deal) -> float:
    assert deal.card is not None
    return card_luck(seen(deal), deal.card)


def _is_choice(match: PokerMatch, move: Move) -> bool:
    return match.settings.swapping or isinstance(move, Put)


def _placing(index: int, deal: Deal, move: Put) -> Verdict:
    assert deal.card is not None
    ranked = ranked_places(deal, also=[move.place])
    (place, most), value = ranked[0], dict(ranked)[move.place]
    best = Put(place) if most > value else move
    return Verdict(
        index=index,
        player=0,
        played=str(move),
        best=str(best),
        played_in_words=_in_words(move),
        best_in_words=_in_words(best),
        loss=most - value,
        exact=all(is_exact(seen(deal).after(one, deal.card)) for one, _ in ranked),
        expected=value,
        seen=f"the {card_name(deal.card)}",
    )


def _in_words(move: Move) -> str:
    if isinstance(move, Swap):
        return f"swap {space_in_words(move.one)} with {space_in_words(move.other)}"
    return (
        space_in_words(move.place) if isinstance(move, Put) and move.place != DISCARD else str(move)
    )


def _attainable(match: PokerMatch) -> int:
    """The search is not exhaustive, so the player may have found more."""
    return max(advisor.best_score(match.position), match.position.score)


def _arranging(index: int, match: PokerMatch) -> Verdict:
    deal, move, most = match.positions[index], match.moves[index], _attainable(match)
    loss = most - deal.score if move == Plain.DONE else 0
    best = (advisor.next_swap(deal) if loss else None) or move
    played = f"done at {counted(deal.score, 'point')}" if move == Plain.DONE else _in_words(move)
    return Verdict(
        index=index,
        player=0,
        played=str(move),
        best=str(best),
        played_in_words=played,
        best_in_words=f"more swaps, on to {most}" if best != move else played,
        loss=float(loss),
        exact=False,
        expected=float(most - loss),
        note=f"{_in_words(best).capitalize()} first." if best != move else "",
    )
