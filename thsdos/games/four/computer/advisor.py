"""The computer player of RUN FOUR, and its hints."""

import random

from thsdos.games.four.computer.search import DECIDED, WIN, Search, Verdict
from thsdos.games.four.rules import Moves, column_of

NORMAL_DEPTH = 2
NORMAL_COLUMNS = 4
HARD_DEPTH = 7  # sees every four within nine plies
HARD_NODES = 20_000
HARD_SECONDS = 0.8  # reached before the nodes only on a slow or busy machine


def choose(moves: Moves, level: str, seed: int) -> int:
    search = Search(moves)
    # Seeded by the position, so that a resumed game goes as it would have gone.
    whim = random.Random(f"{seed} {list(moves)}")
    if level == "easy":
        return _childs_play(search, whim)
    if level == "normal":
        return _everyday_play(search, whim)
    return _perfect(moves)[0] if level == "perfect" else _hard(search).space


def _childs_play(search: Search, whim: random.Random) -> int:
    """Takes a four that is there to take, but notices only half of the other player's."""
    wins = search.winning_spaces()
    blocks = search.blocking_spaces()
    return whim.choice(wins or (whim.random() < 0.5 and blocks) or search.open_spaces())


def _everyday_play(search: Search, whim: random.Random) -> int:
    """Weighs only some of the columns, unless they all lose, so no two games are alike."""
    spaces = search.open_spaces()
    verdict = search.best(whim.sample(spaces, min(len(spaces), NORMAL_COLUMNS)), NORMAL_DEPTH)
    return (search.best(spaces, NORMAL_DEPTH) if verdict.score < -DECIDED else verdict).space


def _hard(search: Search) -> Verdict:
    return search.best(search.open_spaces(), HARD_DEPTH, HARD_NODES, HARD_SECONDS)


def _perfect(moves: Moves) -> tuple[int, str]:
    from thsdos.games.four.computer.perfect import own_moves_to_the_end, true_scores

    scores = true_scores(moves)
    space = max(Search(moves).open_spaces(), key=lambda space: scores[column_of(space)])
    score = scores[column_of(space)]
    if score == 0:
        return space, "it holds the draw, and nothing does better against perfect play"
    distance = own_moves_to_the_end(moves, score)
    if score > 0:
        return space, f"it wins in {distance}"
    return space, f"it holds out longest; against perfect play it loses in {distance}"


def hint(moves: Moves, level: str) -> str:
    space, why = _perfect(moves) if level == "perfect" else _reasoned(moves)
    return f"Hint: space {space}: {why}."


def _reasoned(moves: Moves) -> tuple[int, str]:
    search = Search(moves)
    verdict = _hard(search)
    space = verdict.space
    if verdict.score > DECIDED:
        distance = (WIN - verdict.score - len(moves) + 1) // 2
        return space, "it makes four" if distance == 1 else f"it wins in {distance} at most"
    if space in search.blocking_spaces():
        return space, "it blocks the other player's four"
    if verdict.score < -DECIDED:
        return space, "it holds out longest, though the other player can force a win"
    if made := search.threatened_by(space):
        return space, f"it is safe for now, and threatens a four at {made[0]}"
    return space, f"it leaves you the best lines, looking {verdict.plies} moves ahead"
