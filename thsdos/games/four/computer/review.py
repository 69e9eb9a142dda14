"""Judges every move of a game exactly. A win is worth 1, a draw a half and a loss 0."""

from thsdos.engine.review import Progress, Review, SolvedVerdict, Verdict, accounts, unwatched
from thsdos.games.four.computer.solver import outcomes
from thsdos.games.four.match import FourMatch
from thsdos.games.four.rules import COLUMNS, Board, landing
from thsdos.pc.errands import Stop, never
from thsdos.pc.refusal import Refusal


def review(match: FourMatch, progress: Progress = unwatched, stop: Stop = never) -> Review:
    if not match.moves:
        raise Refusal("There is no move to review.")
    moves: list[Verdict] = []
    # What is proved about the later positions shortens the search of the earlier ones.
    for index in reversed(range(len(match.moves))):
        progress(len(moves), len(match.moves))
        moves.insert(0, _verdict(index, match.positions[index], match.moves[index], stop))
    first, last = moves[0], moves[-1]
    scores = _for_both(last.player, last.expected)
    starts = _for_both(first.player, first.expected + first.loss)
    players = accounts(match.names, scores, starts, moves, remainders=[0, 0])
    return Review(match.game, players, moves, finished=match.position.over)


def _for_both(player: int, worth: float) -> list[float]:
    return [1 - worth, worth] if player else [worth, 1 - worth]


def _verdict(index: int, board: Board, played: int, stop: Stop) -> SolvedVerdict:
    solved = outcomes(board.spaces, stop)
    options = {column + 1: (outcome + 1) / 2 for column, outcome in solved.items()}
    most = max(options.values())
    best = [column for column, worth in options.items() if worth == most]
    return SolvedVerdict(
        index,
        board.player,
        played=str(played),
        best=str(played if played in best else best[0]),
        played_in_words=_in_words([played]),
        best_in_words=_in_words(best),
        loss=most - options[played],
        exact=True,
        expected=options[played],
        note=_oversight(board, played),
        options=options,
    )


def _in_words(columns: list[int]) -> str:
    *others, last = map(str, columns)
    return f"column {', '.join(others)} or {last}" if others else f"column {last}"


def _open_columns(board: Board) -> list[int]:
    return [] if board.over else [n + 1 for n in range(COLUMNS) if landing(board.spaces, n)]


def _fours(board: Board) -> list[int]:
    return [column for column in _open_columns(board) if board.after(column).four]


def _oversight(board: Board, played: int) -> str:
    """What a player would regret even where the outcome is the same."""
    if fours := _fours(board):
        return "" if played in fours else f"Column {fours[0]} made four."
    replies = _fours(board.after(played))
    if replies and not all(_fours(board.after(column)) for column in _open_columns(board)):
        return f"It allows four in column {replies[0]}."
    return ""
