"""The actions that call numbers: drawn, from a cage, or by the clock."""

from collections.abc import Callable, Iterator
from functools import partial

from thsdos.front.actions import IN_LINES, OUR_VIEWS, Action, Question, Weight
from thsdos.front.options import ViewName
from thsdos.front.shared_actions import UNDO
from thsdos.front.sitting import Table
from thsdos.games.robin import speech, wording
from thsdos.games.robin.hosting import MORE_KEYS, RobinSitting, switched
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.moves import Claim, Judging
from thsdos.games.robin.notation import BALL, read_ball, read_seconds
from thsdos.games.robin.rules import TRIES, Call
from thsdos.pc import keys
from thsdos.pc.refusal import Refusal

PACES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 45, 60)  # seconds
LIVE = ("faster", "slower", "every", "repeat", "speech", "show away")  # they do not pause calling


class GaveUp(Refusal):
    """The tries of 1988 have found no new number."""


def pause(sitting: RobinSitting) -> str:
    sitting.timer.cancel()
    return f"Paused. {sitting.how_to('auto')} carries on calling."


def switch_the_interval(sitting: RobinSitting, word: str) -> list[str]:
    """A screen shows it, so only the lines view is told."""
    match = sitting.match
    if switched(word, bool(match.state.interval)):
        match.state.interval = match.state.interval or "Interval"
        speech.speak(sitting, wording.interval(match))
        words = f"{wording.interval(match)} An empty line ends the interval."
    else:
        match.state.interval = ""
        speech.speak(sitting, words := f"The interval is over. {wording.game_in_play(match)}")
    return [words] if sitting.view.name == ViewName.LINES else []


def _call_when_asked(sitting: RobinSitting, ball: str) -> None:
    """After an interval, a screen shows the room the game before its first number."""
    if sitting.match.state.interval and not ball:
        sitting.view.tell(switch_the_interval(sitting, "off"))
        if sitting.view.name != ViewName.LINES:
            return
    if ball:
        _ball(sitting, ball)
    else:
        _call(sitting)


def _call(sitting: RobinSitting) -> None:
    match, now = sitting.match, sitting.match.position
    if match.state.cage:
        if sitting.view.name == ViewName.LINES:
            raise Refusal("Type the ball's number, or cage off.")
        raise Refusal("The balls come from a cage: type each number on the big board.")
    if not (call := match.draw()):
        raise GaveUp(wording.all_called(now) if now.over else f"No new number in {TRIES} tries.")
    sitting.play(call)
    speech.announce_the_call(sitting)


def _ball(sitting: RobinSitting, text: str) -> None:
    if not sitting.match.state.cage:
        raise Refusal("To check a card, type check and its number. For real balls, cage on.")
    sitting.play(read_ball(text, sitting.match.position.kind, sitting.match.state.letters))
    speech.announce_the_call(sitting)


def _call_by_the_clock(sitting: RobinSitting) -> None:
    _call(sitting)
    if sitting.match.numbers_left:
        sitting.timer.set(sitting.match.state.every, partial(_call_by_the_clock, sitting))


def _auto(sitting: RobinSitting, word: str) -> str | None:
    state = sitting.match.state
    if word.lower() == "off":
        return pause(sitting)
    if word.lower() not in ("", "on"):
        state.every = read_seconds(word)
    if sitting.match.position.over:
        raise Refusal(wording.all_called(sitting.match.position))
    _call_by_the_clock(sitting)
    if sitting.view.name == ViewName.LINES and sitting.timer.is_set:
        return f"Calling every {state.every:g} seconds. An empty line pauses."
    return None


def _set_pace(sitting: RobinSitting, seconds: float) -> str | None:
    state, left = sitting.match.state, sitting.timer.seconds_left
    if left is not None and seconds != state.every:
        wait = max(min(1, seconds), left + seconds - state.every)
        sitting.timer.set(wait, partial(_call_by_the_clock, sitting))
    state.every = seconds
    in_lines = sitting.view.name == ViewName.LINES  # the board shows the pace all the time
    return f"Automatic calls come every {seconds:g} seconds." if in_lines else None


def _faster(sitting: RobinSitting, _: str) -> str | None:
    old = sitting.match.state.every
    return _set_pace(sitting, max((pace for pace in PACES if pace < old), default=old))


def _slower(sitting: RobinSitting, _: str) -> str | None:
    old = sitting.match.state.every
    return _set_pace(sitting, min((pace for pace in PACES if pace > old), default=old))


def _repeat(sitting: RobinSitting, _: str) -> str:
    speech.announce_the_call(sitting)
    return wording.latest_call(sitting.match)


def _while_a_claim_waits(sitting: RobinSitting, _: object) -> Iterator[Question]:
    """A phone's BINGO has paused the calling, so the key that was meant to pause it would call."""
    if sitting.match.position.claims_waiting and sitting.view.name != ViewName.LINES:
        lines = [
            f"{wording.bingo_from(sitting.match.position)}. To check it, press N and then Y.",
            "Another call would make a tie on paper late.",
            "Call the next number all the same?",
        ]
        yield Question(Weight.ADVICE, lines)


def _would_drop_a_claim(sitting: RobinSitting, _: str) -> Iterator[Question]:
    match, now = sitting.match, sitting.match.position
    if now.claims_waiting and not isinstance(
        match.moves[match.moves_kept_by_undo()], Call | Judging
    ):
        lost = f"{wording.bingo_from(now)}. Going back from {now.stage.pattern} drops the claim."
        yield Question(Weight.NEEDS_YES, [lost, "Go back all the same?"])


def _undo(sitting: RobinSitting, _: str) -> None:
    match = sitting.match
    heard = _winners_as_heard(match)
    sitting.view.taken_back(move := match.undo())
    words, winners = wording.taken_back(match, move), _winners_as_heard(match)
    if isinstance(move, Call):
        ball = match.position.kind.named(move.number, match.state.letters)
        words = f"{ball} is withdrawn. Do not mark it."
    elif isinstance(move, Judging):
        if match.state.private and winners == heard:
            return
        if isinstance(move, Claim) or winners != heard:
            words = f"{words} {winners}".strip()
    speech.speak(sitting, words)


def _winners_as_heard(match: RobinMatch) -> str:
    return wording.won_by(room := match.for_the_room().position, room.stage.pattern)


def _while_drawing(label: str, when_calling: str = "") -> Callable[[RobinSitting], str]:
    def shown(sitting: RobinSitting) -> str:
        if sitting.match.state.cage:
            return ""
        return when_calling if when_calling and sitting.timer.is_set else label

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
        unless=lambda sitting: (
            "" if sitting.match.position.called else "No number has been called."
        ),
    ),
    Action(
        "called",
        lambda sitting, _: wording.calls_so_far(sitting.match),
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
    Action("pause", lambda sitting, _: pause(sitting), usage="pause stops that.", views=IN_LINES),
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
