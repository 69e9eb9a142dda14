"""A review as JSON. See docs/review.md."""

import json

from thsdos.engine.review import Account, Review, SolvedVerdict, Verdict

PLACES = 4


def as_json(review: Review) -> str:
    players = [_player(account.rounded(PLACES), review) for account in review.players]
    moves = [_move(move) for move in review.moves]
    return json.dumps({"game": review.game, "players": players, "moves": moves}, indent=2)


def _player(account: Account, review: Review) -> dict[str, object]:
    luck = {} if review.solved else {"luck": round(account.luck, PLACES)}
    return vars(account) | luck | {"exact": all(move.exact for move in review.moves)}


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
