"""The actions that call numbers: drawn, from a cage, or by the clock."""

from collections.abc import Callable, Iterator
from functools import partial

from thsdos.front.session.actions import IN_LINES, OUR_VIEWS, Action, Question, Weight
from thsdos.front.session.session import Table
from thsdos.front.session.shared_actions import UNDO
from thsdos.front.startup.options import ViewName
from thsdos.games.robin import wording
from thsdos.games.robin.actions import speech
from thsdos.games.robin.actions.common import MORE_KEYS, RobinSession, switched
from thsdos.games.robin.bingo.calls import TRIES, Call
from thsdos.games.robin.bingo.moves import Claim, Judging
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.notation import BALL, read_ball, read_seconds
from thsdos.pc import keys
from thsdos.pc.refusal import Refusal

PACES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 45, 60)  # seconds
LIVE = ("faster", "slower", "every", "repeat", "speech", "show away")  # they do not pause calling


class GaveUp(Refusal):
    """The tries of 1988 have found no new number."""


def pause(session: RobinSession) -> str:
    session.timer.cancel()
    return f"Paused. {session.how_to('auto')} carries on calling."


def switch_the_interval(session: RobinSession, word: str) -> list[str]:
    """A screen shows it, so only the lines view is told."""
    match = session.match
    if switched(word, bool(match.state.interval)):
        match.state.interval = match.state.interval or "Interval"
        speech.speak(session, wording.interval(match))
        words = f"{wording.interval(match)} An empty line ends the interval."
    else:
        match.state.interval = ""
        speech.speak(session, words := f"The interval is over. {wording.game_in_play(match)}")
    return [words] if session.view.name == ViewName.LINES else []


def _call_when_asked(session: RobinSession, ball: str) -> None:
    """After an interval, a screen shows the room the game before its first number."""
    if session.match.state.interval and not ball:
        session.view.tell(switch_the_interval(session, "off"))
        if session.view.name != ViewName.LINES:
            return
    if ball:
        _ball(session, ball)
    else:
        _call(session)


def _call(session: RobinSession) -> None:
    match, now = session.match, session.match.position
    if match.state.cage:
        if session.view.name == ViewName.LINES:
            raise Refusal("Type the ball's number, or cage off.")
        raise Refusal("The balls come from a cage: type each number on the big board.")
    if not (call := match.draw()):
        raise GaveUp(wording.all_called(now) if now.over else f"No new number in {TRIES} tries.")
    session.play(call)
    speech.announce_the_call(session)


def _ball(session: RobinSession, text: str) -> None:
    if not session.match.state.cage:
        raise Refusal("To check a card, type check and its number. For real balls, cage on.")
    session.play(read_ball(text, session.match.position.kind, session.match.state.letters))
    speech.announce_the_call(session)


def _call_by_the_clock(session: RobinSession) -> None:
    _call(session)
    if session.match.numbers_left:
        session.timer.set(session.match.state.every, partial(_call_by_the_clock, session))


def _auto(session: RobinSession, word: str) -> str | None:
    state = session.match.state
    if word.lower() == "off":
        return pause(session)
    if word.lower() not in ("", "on"):
        state.every = read_seconds(word)
    if session.match.position.over:
        raise Refusal(wording.all_called(session.match.position))
    _call_by_the_clock(session)
    if session.view.name == ViewName.LINES and session.timer.is_set:
        return f"Calling every {state.every:g} seconds. An empty line pauses."
    return None


def _set_pace(session: RobinSession, seconds: float) -> str | None:
    state, left = session.match.state, session.timer.seconds_left
    if left is not None and seconds != state.every:
        wait = max(min(1, seconds), left + seconds - state.every)
        session.timer.set(wait, partial(_call_by_the_clock, session))
    state.every = seconds
    in_lines = session.view.name == ViewName.LINES  # the board shows the pace all the time
    return f"Automatic calls come every {seconds:g} seconds." if in_lines else None


def _faster(session: RobinSession, _: str) -> str | None:
    old = session.match.state.every
    return _set_pace(session, max((pace for pace in PACES if pace < old), default=old))


def _slower(session: RobinSession, _: str) -> str | None:
    old = session.match.state.every
    return _set_pace(session, min((pace for pace in PACES if pace > old), default=old))


def _repeat(session: RobinSession, _: str) -> str:
    speech.announce_the_call(session)
    return wording.latest_call(session.match)


def _while_a_claim_waits(session: RobinSession, _: object) -> Iterator[Question]:
    """A phone's BINGO has paused the calling, so the key that was meant to pause it would call."""
    if session.match.position.claims_waiting and session.view.name != ViewName.LINES:
        lines = [
            f"{wording.bingo_from(session.match.position)}. To check it, press N and then Y.",
            "Another call would make a tie on paper late.",
            "Call the next number all the same?",
        ]
        yield Question(Weight.ADVICE, lines)


def _would_drop_a_claim(session: RobinSession, _: str) -> Iterator[Question]:
    match, now = session.match, session.match.position
    if now.claims_waiting and not isinstance(
        match.moves[match.moves_kept_by_undo()], Call | Judging
    ):
        lost = f"{wording.bingo_from(now)}. Going back from {now.stage.pattern} drops the claim."
        yield Question(Weight.NEEDS_YES, [lost, "Go back all the same?"])


def _undo(session: RobinSession, _: str) -> None:
    match = session.match
    heard = _winners_as_heard(match)
    session.view.taken_back(move := match.undo())
    words, winners = wording.taken_back(match, move), _winners_as_heard(match)
    if isinstance(move, Call):
        ball = match.position.kind.named(move.number, match.state.letters)
        words = f"{ball} is withdrawn. Do not mark it."
    elif isinstance(move, Judging):
        if match.state.private and winners == heard:
            return
        if isinstance(move, Claim) or winners != heard:
            words = f"{words} {winners}".strip()
    speech.speak(session, words)


def _winners_as_heard(match: RobinMatch) -> str:
    return wording.won_by(room := match.for_the_room().position, room.stage.pattern)


def _while_drawing(label: str, when_calling: str = "") -> Callable[[RobinSession], str]:
    def shown(session: RobinSession) -> str:
        if session.match.state.cage:
            return ""
        return when_calling if when_calling and session.timer.is_set else label

    return shown


CALLING: Table[RobinMatch] = [
    Action(
        "call",
        _call_when_asked,
        keys=(keys.SPACE, "N", keys.PAGE_DOWN),
        keys_1988=("N",),
        label=_while_drawing("Call", "Pause"),
        usage="call, or an empty line, calls a number.",
        ask_first=_while_a_claim_waits,
    ),
    Action(
        "ball",
        _ball,
        bare=lambda line: line[0].isdigit() or BALL.fullmatch(line),
        usage="With a cage, type each ball, such as 42, with its letter if you like.",
        views=OUR_VIEWS,
        ask_first=_while_a_claim_waits,
    ),
    Action(
        "repeat",
        _repeat,
        keys=("R",),
        label="Repeat",
        usage="repeat says the last call again.",
        views=OUR_VIEWS,
        unless=lambda session: (
            "" if session.match.position.called else "No number has been called."
        ),
    ),
    Action(
        "called",
        lambda session, _: wording.calls_so_far(session.match),
        usage="called lists the calls in order.",
        views=IN_LINES,
    ),
    UNDO.but(
        run=_undo,
        usage="undo takes back the last call, claim, ruling, pattern or new game.",
        ask_first=_would_drop_a_claim,
    ),
    Action(
        "auto",
        _auto,
        keys=("A",),
        keys_1988=("A",),
        label=_while_drawing("Auto", "Pause"),
        words=("automatic",),
        usage="auto calls automatically, until you type a line.",
        ask_first=_while_a_claim_waits,
    ),
    Action("pause", lambda session, _: pause(session), usage="pause stops that.", views=IN_LINES),
    Action(
        "every",
        _set_pace,
        read=lambda _, text: read_seconds(text),
        usage="every 8 sets the seconds between automatic calls.",
        views=IN_LINES,
    ),
    Action(
        "faster",
        _faster,
        keys=("+", "="),
        label=_while_drawing("Faster"),
        usage="faster shortens that time.",
        views=OUR_VIEWS,
    ),
    Action(
        "slower",
        _slower,
        keys=("-", "_"),
        label=_while_drawing("Slower"),
        usage="slower lengthens it.",
        views=OUR_VIEWS,
    ),
    Action(
        "interval",
        switch_the_interval,
        keys=("T",),
        label="Take an interval",
        group=MORE_KEYS,
        usage="interval begins one, or ends it.",
        views=OUR_VIEWS,
    ),
]
