"""The actions that put a ball or a prize right."""

import re
from collections.abc import Iterator

from thsdos.front.session.actions import Action, Question
from thsdos.front.session.events import Event
from thsdos.front.session.session import Table
from thsdos.games.robin import audience, wording
from thsdos.games.robin.actions.common import MORE_KEYS, RobinSession
from thsdos.games.robin.bingo.moves import Correction, NewPrize
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.notation import read_ball
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted

_MOST_CHANGES_SHOWN = 6


def _read_correction(session: RobinSession, text: str) -> Correction:
    balls = re.fullmatch(r"(?i)([^\W\d_]?[ -]?[0-9]+)(?: to |[ ,]+)(\S.*)", text.strip())
    if not balls:
        raise Refusal("Give the wrong ball and then the right one, such as 23 22.")
    kind, letters = session.match.position.kind, session.match.state.letters
    return Correction(*(read_ball(ball, kind, letters).number for ball in balls.groups()))


def _would_change_rulings(session: RobinSession, move: Correction) -> Iterator[Question]:
    now = session.match.position
    if changes := wording.changes(now, now.after(move)):
        shown, more = changes[:_MOST_CHANGES_SHOWN], len(changes[_MOST_CHANGES_SHOWN:])
        shown += [f"So would {counted(more, 'other')}."] if more else []
        question = f"Correct {move.wrong} to {move.right}?"
        yield Question(["These rulings would change:", *shown, question])


def _correct(session: RobinSession, move: Correction) -> list[Event]:
    session.play(move)
    words = f"A correction. {wording.correction(session.match, move)}"
    news = audience.of_a_mending(session.match, words)
    return [news, news.words]


def _read_prize(session: RobinSession, text: str) -> NewPrize:
    """With no pattern or limit, it is the one that is on show."""
    from thsdos.games.robin.programme.prizes import PrizeReader

    now, reader = session.match.position, PrizeReader(session.match.position.patterns)
    first, *others = reader.read(text if reader.has_a_pattern(text) else f"Prize: {text}")
    if others or not first.prize or re.fullmatch(r"[0-9.,]+", first.prize):
        raise Refusal("Give one prize, such as £80, or Full house: £80.")
    pattern = first.pattern or now.stage.pattern
    within, winners = first.within, now.rulings.winners(pattern)
    for stage in now.stages:
        if stage.pattern == pattern and not (within or first.lesser):
            jackpot = stage.jackpot_at(winners.first.call if winners else len(now.called))
            within = jackpot.within if jackpot else 0
    return NewPrize(pattern, first.prize, within)


def _change_the_prize(session: RobinSession, move: NewPrize) -> list[Event]:
    session.play(move)
    [stage] = (one for one in session.match.position.stages if one.pattern == move.pattern)
    news = audience.of_a_mending(session.match, f"A change of prize. {str(stage).rstrip('.')}.")
    return [news, news.words]


MENDING: Table[RobinMatch] = [
    Action(
        "correct",
        _correct,
        read=_read_correction,
        keys=("X",),
        label="Correct an earlier ball from the cage",
        group=MORE_KEYS,
        usage="correct 23 22 says that the ball that you typed as 23 was 22.",
        ask_first=_would_change_rulings,
    ),
    Action(
        "prize",
        _change_the_prize,
        read=_read_prize,
        keys=("D",),
        label="Change a prize",
        group=MORE_KEYS,
        usage="prize 80 pounds, or prize full house: a hamper, changes a prize of this game.",
    ),
]
