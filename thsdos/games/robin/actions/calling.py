"""The actions that call numbers: drawn, from a cage, or by the clock."""

from collections.abc import Callable, Iterator
from functools import partial

from thsdos.front.session.actions import Action, Question
from thsdos.front.session.events import Announcement, Event, Narration, TakenBack, Tip
from thsdos.front.session.session import Table
from thsdos.front.session.shared_actions import UNDO
from thsdos.games.robin import audience, wording
from thsdos.games.robin.actions.common import MORE_KEYS, GaveUp, RobinSession, pause, switched
from thsdos.games.robin.bingo.calls import TRIES, Call
from thsdos.games.robin.bingo.moves import Judging, Mending
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.notation import BALL, read_ball, read_seconds
from thsdos.games.robin.programme.changes import take_up_changes
from thsdos.pc import keys
from thsdos.pc.refusal import Refusal

PACES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 45, 60)  # seconds


def switch_the_interval(session: RobinSession, word: str) -> list[Event]:
    match = session.match
    changed = how = ""
    if switched(word, bool(match.state.interval)):
        match.state.interval = match.state.interval or "Interval"
        words, how = wording.interval(match), " An empty line ends the interval."
    else:
        changed, match.state.interval = take_up_changes(match), ""
        words = f"The interval is over. {wording.game_in_play(match)}"
    return [audience.announced(match, words), Narration([words + how]), changed]


def _call_when_asked(session: RobinSession, ball: str) -> Iterator[Event]:
    if session.match.state.interval and not ball:
        yield from switch_the_interval(session, "off")
    yield _ball(session, ball) if ball else _call(session)


def _call(session: RobinSession) -> Announcement:
    match, now = session.match, session.match.position
    if match.state.cage:
        words = "The balls come from a cage, so type each one's number."
        raise Refusal(Tip(words, "cage", "changes that."))
    if not (call := match.draw()):
        raise GaveUp(wording.all_called(now) if now.over else f"No new number in {TRIES} tries.")
    session.play(call)
    return audience.of_a_call(match)


def _ball(session: RobinSession, text: str) -> Announcement:
    if not session.match.state.cage:
        raise Refusal("To check a card, type check and its number. For real balls, cage on.")
    now = session.match.position
    ball = read_ball(text, now.kind, session.match.state.letters)
    try:
        session.play(ball)
    except Refusal as refusal:
        if ball in now.drawn[:-1]:
            raise Refusal(Tip(str(refusal), "correct", "mends a ball.")) from None
        raise
    return audience.of_a_call(session.match)


def _call_by_the_clock(session: RobinSession) -> None:
    session.emit(_call(session))
    if session.match.numbers_left:
        session.timer.set(session.match.state.every, partial(_call_by_the_clock, session))


def _auto(session: RobinSession, word: str) -> Event | None:
    state = session.match.state
    if word.lower() == "off":
        return pause(session)
    if word.lower() not in ("", "on"):
        state.every = read_seconds(word)
    if session.match.position.over:
        raise Refusal(wording.all_called(session.match.position))
    _call_by_the_clock(session)
    words = f"Calling every {state.every:g} seconds. An empty line pauses."
    return Narration([words]) if session.timer.is_set else None


def _set_pace(session: RobinSession, seconds: float) -> Narration:
    state, left = session.match.state, session.timer.seconds_left
    if left is not None and seconds != state.every:
        wait = max(min(1, seconds), left + seconds - state.every)
        session.timer.set(wait, partial(_call_by_the_clock, session))
    state.every = seconds
    return Narration([f"Automatic calls come every {seconds:g} seconds."])


def _faster(session: RobinSession, _: str) -> Narration:
    old = session.match.state.every
    return _set_pace(session, max((pace for pace in PACES if pace < old), default=old))


def _slower(session: RobinSession, _: str) -> Narration:
    old = session.match.state.every
    return _set_pace(session, min((pace for pace in PACES if pace > old), default=old))


def _repeat(session: RobinSession, _: str) -> list[Event]:
    return [audience.of_a_call(session.match), wording.latest_call(session.match)]


def _while_a_claim_waits(session: RobinSession, _: object) -> Iterator[Question]:
    """A phone's BINGO has paused the calling, so the key that was meant to pause it would call."""
    if session.match.position.claims_waiting:
        lines = [
            f"{wording.bingo_from(session.match.position)}. To check it, press N and then Y.",
            "Another call would make a tie on paper late.",
            "Call the next number all the same?",
        ]
        yield Question(lines, only_for_keys=True)


def _would_drop_a_claim(session: RobinSession, _: str) -> Iterator[Question]:
    match, now = session.match, session.match.position
    if now.claims_waiting and not isinstance(
        match.moves[match.moves_kept_by_undo()], Call | Judging | Mending
    ):
        lost = f"{wording.bingo_from(now)}. Going back from {now.stage.pattern} drops the claim."
        yield Question([lost, "Go back all the same?"])


def _undo(session: RobinSession, _: str) -> list[Event | None]:
    heard, move = audience.winners_as_heard(session.match), session.match.undo()
    return [TakenBack(move), audience.of_an_undo(session.match, move, heard)]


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
        on_empty_line=lambda session: not session.match.state.interval,
        usage="call, or an empty line, calls a number.",
        ask_first=_while_a_claim_waits,
    ),
    Action(
        "ball",
        _ball,
        bare=lambda line: line[0].isdigit() or BALL.fullmatch(line),
        usage="With a cage, type each ball, such as 42, with its letter if you like.",
        ask_first=_while_a_claim_waits,
    ),
    Action(
        "repeat",
        _repeat,
        keys=("R",),
        label="Repeat",
        usage="repeat says the last call again.",
        unless=lambda session: (
            "" if session.match.position.called else "No number has been called."
        ),
    ),
    Action(
        "called",
        lambda session, _: wording.calls_so_far(session.match),
        usage="called lists the calls in order.",
    ),
    UNDO.but(
        run=_undo,
        usage="undo takes back the last call, claim, ruling, change or new game.",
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
    Action("pause", lambda session, _: pause(session), usage="pause stops that."),
    Action(
        "every",
        _set_pace,
        read=lambda _, text: read_seconds(text),
        usage="every 8 sets the seconds between automatic calls.",
    ),
    Action(
        "faster",
        _faster,
        keys=("+", "="),
        label=_while_drawing("Faster"),
        usage="faster shortens that time.",
    ),
    Action(
        "slower",
        _slower,
        keys=("-", "_"),
        label=_while_drawing("Slower"),
        usage="slower lengthens it.",
    ),
    Action(
        "interval",
        switch_the_interval,
        keys=("T",),
        label="Take an interval",
        group=MORE_KEYS,
        on_empty_line=lambda session: session.match.state.interval,
        usage="interval begins one, or ends it.",
    ),
]
