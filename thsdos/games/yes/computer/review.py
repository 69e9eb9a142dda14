"""Judges each choice on a sheet by the points that the player could then expect."""

from dataclasses import replace
from functools import partial

from thsdos.engine.review import SLIGHT, Progress, Review, Verdict, accounts, unwatched
from thsdos.games.yes.computer import bonus
from thsdos.games.yes.computer.advisor import as_move, turn_in
from thsdos.games.yes.computer.plan import SAME_POINTS
from thsdos.games.yes.computer.reasons import percent, type_name
from thsdos.games.yes.computer.turn import Choice, Space
from thsdos.games.yes.computer.values import Values, is_for_the_win, win_chances
from thsdos.games.yes.match import YesMatch
from thsdos.games.yes.notation import by_faces
from thsdos.games.yes.rules import SHAKES, Move, Position, Score, Type, score
from thsdos.games.yes.wording import numbered, shakes_left
from thsdos.pc.errands import Cancelled, Stop, never
from thsdos.pc.refusal import Refusal


def review(match: YesMatch, progress: Progress = unwatched, stop: Stop = never) -> Review:
    """As far as the history has it, which is up to the end of the last game to be finished.

    A game that nobody has written in is taken not to be on the sheet: many play one at a time.
    """
    finished, length = match.position.finished_games, match.moves_to_last_finish
    if not length:
        raise Refusal("There is nothing to review until another game of this sheet is finished.")
    start, end = match.positions[0], match.positions[length]
    games = sorted(finished + end.half_played_games)
    moves, remainders = [], [0.0] * len(match.seats)
    for index, position in enumerate(match.positions[:length]):
        if stop():
            raise Cancelled
        progress(index, length)
        if position.shakes:
            moves.append(move := _verdict(index, position, match.moves[index], games))
            if isinstance(match.moves[index], Score) and not move.exact:
                sheet = _only(games, match.positions[index + 1]).sheets[move.player]
                remainders[move.player] += Values(sheet).before_shaking() - move.expected

    scores = [sum(totals[game] for game in finished) for totals in end.totals]
    beyond = [worth - total for worth, total in zip(_worths(end, games), scores, strict=True)]
    starts = [worth - more for worth, more in zip(_worths(start, games), beyond, strict=True)]
    moves = [replace(move, expected=move.expected - beyond[move.player]) for move in moves]
    turns = sum(isinstance(move, Score) for move in match.moves[:length])
    share = min(1, len(finished) * len(Type) * len(scores) / turns)
    players = [
        replace(account, head_start=start.head_start(seat) * len(finished))
        for seat, account in enumerate(accounts(match.names, scores, starts, moves, remainders))
    ]
    judge = partial(_judge_last, games)
    return Review(
        match.game, players, moves, _remark(start, end), share, unit="turn", judge_last=judge
    )


def _judge_last(games: list[int], match: YesMatch) -> Verdict:
    move = match.moves[-1]
    games = sorted({*games, move.game}) if isinstance(move, Score) else games
    return _verdict(len(match.moves) - 1, match.positions[-2], move, games)


def _remark(start: Position, end: Position) -> str:
    if unfinished := end.half_played_games:
        return f"Totals leave out what unfinished {numbered(unfinished)} can be expected to make."
    if start.head_starts:
        return f"Totals take in a head start of {max(start.head_starts)} points a game."
    if start.dice:
        return "The sheet was taken up part of the way through: the review starts there."
    if not end.over:
        return f"Judged as if the sheet held only {numbered(end.finished_games)}."
    return ""


def _only(games: list[int], position: Position) -> Position:
    sheets = tuple(tuple(sheet[game] for game in games) for sheet in position.sheets)
    return replace(position, sheets=sheets)


def _worths(position: Position, games: list[int]) -> list[float]:
    """Each player's expected total in `games`."""
    return [
        values.best(position.dice, SHAKES - position.shakes)[1]
        if position.shakes and player == position.player
        else values.before_shaking()
        for player, values in enumerate(map(Values, _only(games, position).sheets))
    ]


def _verdict(index: int, position: Position, move: Move, games: list[int]) -> Verdict:
    def on_the_sheet(choice: Choice) -> Move:
        if isinstance(choice, Space):
            return Score(games[choice.game], choice.kind)
        return as_move(choice, position)

    played: Choice = (
        Space(games.index(move.game), move.kind)
        if isinstance(move, Score)
        else tuple(map(bool, move.kept))
    )
    turn = turn_in(_only(games, position))
    values = Values(turn.sheet)
    best, most = values.best(turn.dice, turn.shakes_left)
    worth = values.worth(turn.dice, turn.shakes_left, played)
    loss, note = most - worth, ""
    if chances := win_chances(turn, played):
        for_the_win = on_the_sheet(chances.best_choice)
        if not chances.played_best:
            odds = f"{percent(chances.best)} against {percent(chances.played)}"
            note = f"To win, {_in_words(for_the_win, position)}: {odds}."
        elif by_faces(for_the_win) == by_faces(move) or is_for_the_win(turn, played):
            if loss >= SLIGHT:
                note = f"Fewer points, but best for the win: {percent(chances.best)}."
            loss = 0
    elif loss >= SLIGHT and bonus.decides(turn, best, played):
        note = f"{bonus.DECIDES.capitalize()}."
    better = on_the_sheet(best) if loss > SAME_POINTS else move
    return Verdict(
        index,
        position.player,
        played=by_faces(move),
        best=by_faces(better),
        played_in_words=_in_words(move, position),
        best_in_words=_in_words(better, position),
        loss=0.0 if better is move else loss,
        exact=values.exact,
        expected=worth,
        note=note,
        turn=position.turn,
        seen=f"{' '.join(map(str, sorted(turn.dice)))} and {shakes_left(position)}",
    )


def _in_words(move: Move, position: Position) -> str:
    if isinstance(move, Score):
        game = f", game {move.game + 1}" if position.games > 1 else ""
        return f"{score(move.kind, position.dice)} in {type_name(move.kind, marks=False)}{game}"
    return by_faces(move) if any(move.kept) else "shake all five"
