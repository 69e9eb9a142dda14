"""A review in words, alike on the screen and in lines. Moves are numbered from 1."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from thsdos.engine.review import Account, Review, SolvedVerdict, Verdict
from thsdos.pc.text import counted, spoken

KEEPS = {"win": "Keeps the win.", "draw": "Keeps the draw.", "loss": "Every column loses."}
REMAINDER = "The remainder is neither luck nor skill: it is the error in the estimates."


def names_in(review: Review) -> list[str]:
    return [player.name for player in review.players]


def number_of(move: Verdict, review: Review) -> int:
    return bisect_left(review.moves, move.index, key=lambda other: other.index) + 1


def moment(move: Verdict, review: Review) -> str:
    return f"{review.unit} {move.turn or number_of(move, review)}"


def headline(review: Review, names: Sequence[str]) -> str:
    """The result, and luck against skill, in a sentence whose figures add up."""
    players = review.players
    if review.solved:
        return _how_it_turned(review, names)
    if len(players) == 1:
        [player] = players
        score, expected = round(player.score), round(player.expected)
        causes = _causes(score - expected, -player.loss, 0, player.remainder, "no move cost much")
        return f"You scored {spoken(score)}, with {spoken(expected)} expected: {causes}."
    first, second = sorted(range(len(players)), key=lambda seat: -players[seat].score)[:2]
    one, other = players[first], players[second]
    margin, start = round(one.score - other.score), one.head_start - other.head_start
    rest = one.expected + one.remainder - other.expected - other.remainder - start
    causes = _causes(margin, other.loss - one.loss, start, rest, "the play was even")
    result = f"won by {counted(margin, 'point')}" if margin else f"tied with {names[second]}"
    return f"{names[first]} {result}: {causes}."


def _causes(total: int, play: float, start: int, others: float, if_even: str) -> str:
    """Luck is whatever the rest leaves of `total`, so it takes up their rounding."""
    skill, rest = round(play), round(others)
    luck = total - skill - start - rest
    *earlier, last = filter(
        None,
        [
            _effect(skill, "better play earned", "weaker play cost") or if_even,
            _effect(luck, "good luck added", "bad luck cost") or "luck made no difference",
            _effect(start, "a head start added", "the head start cost"),
            _effect(rest, "other causes added", "other causes cost"),
        ],
    )
    return (
        f"{', '.join(earlier)}, {'but' if luck * skill < 0 and not earlier[1:] else 'and'} {last}"
    )


def _effect(points: int, gain: str, loss: str) -> str:
    return f"{gain if points > 0 else loss} {abs(points)}" if points else ""


def _how_it_turned(review: Review, names: Sequence[str]) -> str:
    score = review.players[0].score
    winner = names[0] if score else names[1]
    if not review.finished:
        outcome = "it is a draw" if score == 0.5 else f"{winner} wins"
        return f"The game is unfinished. With best play from here, {outcome}."
    result = "A draw" if score == 0.5 else f"A win for {winner}"
    if mistakes := [move for move in review.moves if move.costly]:
        return f"{result}, settled at {moment(mistakes[-1], review)}. There is no luck here."
    return f"{result}, as best play gives from the start. There is no luck here."


def mistakes(review: Review, seat: int) -> str:
    if review.solved:
        return account(review, seat)
    lost = round(review.players[seat].loss)
    return f"better moves were worth about {counted(lost, 'point')}" if lost else "no costly move"


def account(review: Review, seat: int, aloud: bool = False) -> str:
    player: Account = review.players[seat].rounded(1)
    if review.solved:
        slips = len(review.slips(seat))
        changed = sum(move.costly and move.player == seat for move in review.moves)
        faults = [
            counted(slips, "slip") if slips else "",
            f"{counted(changed, 'move')} changed the result" if changed else "",
        ]
        return "; ".join(filter(None, faults)) or "no mistakes"
    terms = [_term("luck", player.luck, aloud), _term("loss", player.loss, aloud)]
    if player.remainder:
        terms.append(_term("remainder", player.remainder, aloud))
    score = f"makes {spoken(round(player.score))}" if aloud else f"= {player.score:g}"
    return f"expected {player.expected:.1f} {' '.join(terms)} {score}"


def _term(name: str, points: float, aloud: bool) -> str:
    plus, minus = ("plus", "minus") if aloud else ("+", "-")
    return f"{minus if name == 'loss' or round(points, 1) < 0 else plus} {name} {abs(points):.1f}"


def exactness(review: Review) -> str:
    exact = sum(move.exact for move in review.moves)
    if review.solved:
        return "Every verdict is exact. A slip is an oversight, even in a game that is lost."
    if exact == len(review.moves):
        return "Every figure is exact."
    if not exact:
        return "The figures are estimates."
    return f"Totals are estimates. Exact verdicts: {exact} of {len(review.moves)}."


def cost(move: Verdict) -> str:
    if isinstance(move, SolvedVerdict):
        return f"{move.before} to {move.after}" if move.costly else "slip"
    return f"{move.loss:.1f}"


def comparison(move: Verdict) -> str:
    played = move.played_in_words
    return f"{played}; better: {move.best_in_words}" if move.shows_better else played


def sentence(move: Verdict, review: Review) -> str:
    seen = f", with {move.seen}" if move.seen else ""
    opening = f"{moment(move, review).capitalize()}, {review.players[move.player].name}{seen}"
    if isinstance(move, SolvedVerdict):
        turned = f"It turns a {move.before} into a {move.after}."
        judgement = turned if move.costly else "A slip." if move.slip else KEEPS[move.before]
    elif move.costly:
        judgement = f"It costs {'exactly' if move.exact else 'an estimated'} {cost(move)} points."
    else:
        judgement = "No loss." if move.exact else "No loss, by estimate."
    return f"{opening}: {comparison(move)}. {judgement} {move.note}".rstrip()


def workings(review: Review, aloud: bool = False) -> list[str]:
    sums = (
        f"{player.name}: {account(review, seat, aloud)}."
        for seat, player in enumerate(review.players)
    )
    has_remainder = any(player.rounded(1).remainder for player in review.players)
    return [*sums, f"{exactness(review)} {REMAINDER * has_remainder}".strip()]


def summary(review: Review) -> Iterator[str]:
    yield f"{headline(review, names_in(review))} {review.remark}".strip()
    for seat, player in enumerate(review.players):
        yield f"{player.name}: {mistakes(review, seat)}."
        if not review.solved:
            yield f"The expected score went {_course(review.course(seat))}."
        if lessons := review.lessons(seat):
            yield "The moves to learn from:" if lessons[1:] else "The one move to learn from:"
        yield from (sentence(move, review) for move in lessons)


def _course(scores: list[float]) -> str:
    """The graph in words: the start, and the end of each quarter."""
    *earlier, last = (spoken(round(scores[(len(scores) - 1) * part // 4])) for part in range(5))
    return f"{', '.join(earlier)} and {last}"
