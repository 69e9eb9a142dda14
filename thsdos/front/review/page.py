"""The review on a guest's page."""

import htpy as h
from htpy import Node

from thsdos.engine.review import Review, Verdict
from thsdos.front.guests.html import button, carried
from thsdos.front.review import commentary
from thsdos.front.review.walkthrough import SUMMARY, Walkthrough

_CLOSE = button("Done", carried("close review"))


def parts(walk: Walkthrough) -> tuple[str, str, Node, list[Node]]:
    """A heading, a sentence, the summary if that is on show, and the buttons."""
    if not walk.is_judged:
        return "Review", "Judging each move...", None, [_CLOSE]
    review, step = walk.review, walk.step
    if step == SUMMARY:
        start = button("Step through", carried("go", 0), "main")
        return "Review", "Tap a move to look at it.", _summary(review), [start, _CLOSE]
    move = review.moves[step] if step < len(review.moves) else None
    has_more = any(one.faulty for one in review.moves[step + 1 :])
    is_hidden = move and move.hides_better
    buttons: list[Node] = [
        button("Back", carried("go", step - 1), data_repeats=True),
        button("Next", carried("go", step + 1) if move else None, data_repeats=True),
        button("Next mistake", carried("mistake") if has_more else None, data_repeats=True),
        button("Try again", carried("try") if move and move.faulty else None),
        button("Summary", carried("go", SUMMARY)),
        button("Show the better move", carried("better") if is_hidden else None, "whole"),
    ]
    if not move:
        return "The end", commentary.headline(review, commentary.names_in(review)), None, buttons
    heading, _, sentence = commentary.sentence(move, review).partition(", ")
    return heading, sentence, None, buttons


def _summary(review: Review) -> Node:
    def lesson(move: Verdict) -> Node:
        step = commentary.number_of(move, review) - 1
        return button(commentary.sentence(move, review), carried("go", step))

    seats = range(len(review.players))
    return h.div(".review")[
        h.p[h.b[commentary.headline(review, commentary.names_in(review))]],
        review.remark and h.p[review.remark],
        _graph(review),
        [lesson(move) for seat in seats for move in review.lessons(seat)],
        [h.p[h.bdi[review.players[n].name], f": {commentary.mistakes(review, n)}."] for n in seats],
        button("Show the workings", carried("open", "workings")),
    ]


def _graph(review: Review) -> Node:
    """The first player's lead over the best of the others, or a lone player's expected score."""
    own, *others = (review.course(seat) for seat in range(len(review.players)))
    rivals = [max(scores) for scores in zip(*others, strict=True)] or [own[0]] * len(own)
    lead = [one - other for one, other in zip(own, rivals, strict=True)]
    most = 1.1 * (max(map(abs, lead)) or 1)
    points = " ".join(f"{x},{-y / most:.3f}" for x, y in enumerate(lead))
    what = f"{review.players[0].name} is ahead above the line" if others else "The expected score"
    picture = h.svg(
        viewBox=f"0 -1 {len(lead) - 1} 2", preserveAspectRatio="none", aria_hidden="true"
    )
    lines = h.polyline(".level", points=f"0,0 {len(lead)},0"), h.polyline(points=points)
    return h.figure[picture[lines], h.figcaption[f"{what}."]]
