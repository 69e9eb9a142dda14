"""A review in words, alike on the screen and in lines. Moves are numbered from 1."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from thsdos.engine.review import Account, Review, SolvedVerdict, Verdict
from thsdos.pc.text import counted

KEEPS = {"win": "Keeps the win.", "draw": "Keeps the draw.", "loss": "Every column loses."}
REMAINDER = "The remainder is neither luck nor skill: it is the error in the estimates."


def names_in(review: Review) -> list[str]:
    return [player.name for player in review.players]


def number_of(move: Verdict, review: Review) -> int:
    return bisect_left(review.moves, move.index, key=lambda other: other.index) + 1


def headline(review: Review, names: Sequence[str]) -> str:
    """Luck against skill, in a sentence."""
    players = [player.rounded(1) for player in review.players]
    if review.solved:
        return _how_it_turned(review, names)
    if len(players) == 1:
        [player] = players
        luck = f"{'added' if player.luck >= 0 else 'took'} {abs(player.luck):.1f}"
        return f"Luck {luck} points, and choices gave away {player.loss:.1f}."
    first, second = sorted(range(len(players)), key=lambda seat: -players[seat].score)[:2]
    luck = _gained(players[first].luck - players[second].luck)
    skill = _gained(players[second].loss - players[first].loss)
    if skill.split()[0] == luck.split()[0]:
        skill = skill.split()[1]
    return f"Against {names[second]}, {names[first]} {luck} by luck and {skill} by skill."


def _gained(points: float) -> str:
    return f"{'gained' if round(points, 1) >= 0 else 'lost'} {abs(points):.1f}"


def _how_it_turned(review: Review, names: Sequence[str]) -> str:
    score = review.players[0].score
    winner = names[0] if score else names[1]
    if not review.finished:
        outcome = "it is a draw" if score == 0.5 else f"{winner} wins"
        return f"The game is unfinished. With best play from here, {outcome}."
    result = "A draw" if score == 0.5 else f"A win for {winner}"
    mistakes = [move for move in review.moves if move.costly]
    if not mistakes:
        return f"{result}, and no move changed the result. There is no luck here."
    return f"{result}, settled at move {number_of(mistakes[-1], review)}. There is no luck here."


def account(review: Review, seat: int) -> str:
    player: Account = review.players[seat].rounded(1)
    if review.solved:
        mistakes = sum(move.costly and move.player == seat for move in review.moves)
        games = "1 game" if player.loss == 1 else f"{player.loss:g} games"
        return f"{counted(mistakes, 'mistake')}, giving away {games}" if mistakes else "no mistakes"
    terms = f"expected {player.expected:.1f} {_term('luck', player.luck)} - loss {player.loss:.1f}"
    if player.remainder:
        terms += f" {_term('remainder', player.remainder)}"
    return f"{terms} = {player.score:g}"


def _term(name: str, points: float) -> str:
    return f"{'+' if round(points, 1) >= 0 else '-'} {name} {abs(points):.1f}"


def remarks(review: Review) -> list[str]:
    has_remainder = any(player.rounded(1).remainder for player in review.players)
    return [remark for remark in (review.remark, REMAINDER if has_remainder else "") if remark]


def exactness(review: Review) -> str:
    exact = sum(move.exact for move in review.moves)
    if review.solved:
        return "Every verdict is exact. A win is worth 1 game, and a draw half of one."
    if exact == len(review.moves):
        return "Every figure is exact."
    if not exact:
        return "The figures are estimates."
    return f"Totals are estimates. Exact verdicts: {exact} of {len(review.moves)}."


def cost(move: Verdict) -> str:
    if isinstance(move, SolvedVerdict):
        return f"{move.before} to {move.after}"
    return f"{move.loss:.1f}"


def comparison(move: Verdict) -> str:
    played = move.played_in_words
    return f"{played}; better: {move.best_in_words}" if move.costly else played


def sentence(move: Verdict, review: Review) -> str:
    seen = f", with {move.seen}" if move.seen else ""
    opening = f"Move {number_of(move, review)}, {review.players[move.player].name}{seen}"
    if isinstance(move, SolvedVerdict):
        turned = f"It turns a {move.before} into a {move.after}."
        judgement = turned if move.costly else KEEPS[move.before]
    elif move.costly:
        judgement = f"It costs {'exactly' if move.exact else 'an estimated'} {cost(move)} points."
    else:
        judgement = "No loss." if move.exact else "No loss, by estimate."
    return f"{opening}: {comparison(move)}. {judgement} {move.note}".rstrip()


def summary(review: Review) -> Iterator[str]:
    yield headline(review, names_in(review))
    yield " ".join([exactness(review), *remarks(review)])
    for seat, player in enumerate(review.players):
        yield f"{player.name}: {account(review, seat)}."
        if not review.solved:
            yield f"The expected score went {_course(review.course(seat))}."
        if costliest := review.costliest(seat):
            yield "The costliest moves:" if costliest[1:] else "The one costly move:"
        yield from (sentence(move, review) for move in costliest)


def _course(scores: list[float]) -> str:
    """The graph in words: the start, and the end of each quarter."""
    *earlier, last = (f"{scores[(len(scores) - 1) * part // 4]:.0f}" for part in range(5))
    return f"{', '.join(earlier)} and {last}"
