"""A review as JSON. See docs/review.md."""

import json

from thsdos.engine.review import Account, Review, SolvedVerdict, Verdict

PLACES = 4


def as_json(review: Review) -> str:
    players = [_player(account.rounded(PLACES), review) for account in review.players]
    moves = [_move(move) for move in review.moves]
    whole = {"game": review.game, "finished": review.finished, "players": players, "moves": moves}
    return json.dumps(whole, indent=2)


def _player(account: Account, review: Review) -> dict[str, object]:
    # Programs rely on expected + luck - loss = score, so here `expected` takes in the remainder.
    fields: dict[str, object] = {
        "name": account.name,
        "score": account.score,
        "expected": round(account.expected + account.remainder, PLACES),
        "loss": account.loss,
        "exact": all(move.exact for move in review.moves),
    }
    if review.solved:
        return fields
    luck = round(account.luck, PLACES)
    return fields | {"luck": luck, "start": account.expected, "remainder": account.remainder}


def _move(move: Verdict) -> dict[str, object]:
    fields: dict[str, object] = {
        "player": move.player + 1,
        "played": move.played,
        "best": move.best,
        "loss": round(move.loss, PLACES),
        "expected": round(move.expected, PLACES),
        "exact": move.exact,
        "index": move.index,
        "note": move.note,
    }
    if isinstance(move, SolvedVerdict):
        outcomes = {"before": move.before, "after": move.after}
        return fields | {"played": int(move.played), "best": move.best_moves} | outcomes
    return fields
