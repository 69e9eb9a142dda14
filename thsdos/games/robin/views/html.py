"""What a phone and the room's board both show: the call, the pattern and the numbers."""

import htpy as h
from htpy import Node

from thsdos.games.robin import wording
from thsdos.games.robin.bingo.calls import Call
from thsdos.games.robin.bingo.moves import Correction
from thsdos.games.robin.match import RobinMatch

_RECENT = 3


def ball(match: RobinMatch) -> Node:
    now = match.position
    if match.state.interval or not now.called:
        return None
    number = now.called[-1]
    return h.span(".ball")[h.b[now.kind.letter(number, match.state.letters)], str(number)]


def recent(match: RobinMatch) -> str:
    """A correction stays on show until the next call."""
    for move in reversed(match.moves if match.position.corrections else ()):
        if isinstance(move, Correction):
            return wording.correction(match, move)
        if isinstance(move, Call):
            break
    called = match.position.called
    before = wording.traditional_call(match) if called else ""
    before = before or ", ".join(map(str, called[-2 : -_RECENT - 2 : -1]))
    return f"Call {len(called)}{before and ': '}{before}" if called else "No number yet"


def pattern(match: RobinMatch) -> Node:
    """One of its shapes, in turn. A ticket's row is drawn as its five numbers."""
    now = match.position
    shape = now.pattern.shapes[len(now.called) % len(now.pattern.shapes)]
    picture = now.kind.picture_of(shape)
    squares = [h.i(class_={"on": is_on}) for row in picture for is_on in row]
    return h.span(".pattern", role="img", aria_label=now.pattern.said)[squares]


def numbers(match: RobinMatch, heads: str = "") -> Node:
    """Every ball, lit if it has been called. With `heads`, each fifteen follow their letter."""
    now, cells = match.position, list[Node]()
    for number in now.kind.numbers:
        if heads and number % 15 == 1:
            cells.append(h.i[heads[number // 15]])
        if number in now.called:
            cells.append(h.b(class_={"latest": number == now.called[-1]})[str(number)])
        else:
            cells.append(h.span(aria_hidden="true")[str(number)])
    return h.div(class_=["called", {"lettered": bool(heads)}])[cells]
