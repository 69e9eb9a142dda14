"""The keys that make a move in the modern view of YES."""

from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.picking import free_games, usual_game
from thsdos.games.yes.rules import Move, Shake

LEFT, RIGHT = "\x1b[D", "\x1b[C"


def keys_for(match: YesMatch, move: Move) -> list[str]:
    if isinstance(move, Shake):
        changed = [die for die, face in enumerate(move.kept) if bool(face) != match.held[die]]
        return [*(str(die + 1) for die in changed), " "]
    games = free_games(match.position, move.kind)
    steps = (games.index(move.game) - games.index(usual_game(match.position, move.kind))) % len(
        games
    )
    arrows = min([RIGHT] * steps, [LEFT] * (len(games) - steps), key=len)
    letter = [] if match.picked.kind == move.kind else [move.kind.key]
    return [*letter, *arrows, "\r"]
