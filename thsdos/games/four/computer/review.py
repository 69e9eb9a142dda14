"""Judges every move of a game exactly. A win is worth 1, a draw a half and a loss 0."""

from thsdos.engine.review import Progress, Review, SolvedVerdict, Verdict, accounts, unwatched
from thsdos.games.four.computer.slips import slip
from thsdos.games.four.computer.solver import outcomes
from thsdos.games.four.match import FourMatch
from thsdos.pc.errands import Stop, never
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import listed


def review(match: FourMatch, progress: Progress = unwatched, stop: Stop = never) -> Review:
    if not match.moves:
        raise Refusal("There is no move to review.")
    moves: list[Verdict] = []
    # What is proved about the later positions shortens the search of the earlier ones.
    for index in reversed(range(len(match.moves))):
        progress(len(moves), len(match.moves))
        moves.insert(0, _verdict(match, index, stop))
    first, last = moves[0], moves[-1]
    scores = _for_both(last.player, last.expected)
    starts = _for_both(first.player, first.expected + first.loss)
    players = accounts(match.names, scores, starts, moves, remainders=[0, 0])
    return Review(match.game, players, moves, finished=match.position.over, judge_last=_judge_last)


def _for_both(player: int, worth: float) -> list[float]:
    return [1 - worth, worth] if player else [worth, 1 - worth]


def _verdict(match: FourMatch, index: int, stop: Stop = never) -> SolvedVerdict:
    board, played = match.positions[index], match.moves[index]
    solved = outcomes(board.spaces, stop)
    options = {column + 1: (outcome + 1) / 2 for column, outcome in solved.items()}
    most = max(options.values())
    found = slip(board, played, match.names[1 - board.player])
    better = [
        column
        for column, worth in options.items()
        if worth == most and (not found or column in found.held_out)
    ]
    note = found.words if found else ""
    if found and found.kind != "missed-win":
        note += f" {_in_words(better).capitalize()} held out."
    return SolvedVerdict(
        index,
        board.player,
        played=str(played),
        best=str(played if played in better else better[0]),
        played_in_words=_in_words([played]),
        best_in_words=_in_words(better),
        loss=most - options[played],
        exact=True,
        expected=options[played],
        note=note,
        slip=found.kind if found else None,
        options=options,
        better=tuple(better),
        marks=found.marks if found else (),
    )


def _judge_last(match: FourMatch) -> Verdict:
    return _verdict(match, len(match.moves) - 1)


def _in_words(columns: list[int]) -> str:
    return f"column {listed(columns, 'or')}"
