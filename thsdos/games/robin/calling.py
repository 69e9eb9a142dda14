"""The actions that call numbers: drawn, from a cage, by the clock and aloud."""

from collections.abc import Callable
from functools import partial

from thsdos.front.actions import IN_LINES, OUR_VIEWS, Action
from thsdos.front.options import ViewName
from thsdos.front.shared_actions import UNDO
from thsdos.front.sitting import Sitting, Table
from thsdos.games.robin import wording
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.notation import BALL, read_ball, read_seconds
from thsdos.games.robin.rules import TRIES, letter, named
from thsdos.pc import keys
from thsdos.pc.refusal import Refusal

RobinSitting = Sitting[RobinMatch]
PACES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 45, 60)  # seconds
LIVE = ("faster", "slower", "every", "repeat", "speech", "show away")  # they do not pause calling


class GaveUp(Refusal):
    """The tries of 1988 have found no new number."""


def switched(word: str, now: bool) -> bool:
    if word.lower() not in ("", "on", "off"):
        raise Refusal("Say on or off.")
    return word.lower() == "on" if word else not now


def on_or_off(on: bool) -> str:
    return "on" if on else "off"


def speak(sitting: RobinSitting, words: str) -> None:
    if sitting.match.state.speak:
        sitting.speaker.say(words)


def pause(sitting: RobinSitting) -> str:
    sitting.timer.cancel()
    return f"Paused. {sitting.how_to('auto')} carries on calling."


def _speak_the_call(sitting: RobinSitting) -> None:
    number = sitting.match.position.called[-1]
    speak(sitting, f"Under the {letter(number, sitting.match.state.letters)}, {number}")


def _call(sitting: RobinSitting, ball: str = "") -> None:
    match = sitting.match
    if ball:
        _ball(sitting, ball)
        return
    if match.state.cage:
        if sitting.view.name == ViewName.LINES:
            raise Refusal("Type the ball's number, or cage off.")
        raise Refusal("The balls come from a cage: type each number on the big board.")
    if not (call := match.draw()):
        raise GaveUp(
            wording.ALL_CALLED if match.position.over else f"No new number in {TRIES} tries."
        )
    sitting.play(call)
    _speak_the_call(sitting)


def _ball(sitting: RobinSitting, text: str) -> None:
    if not sitting.match.state.cage:
        raise Refusal("To check a card, type check and its number. For real balls, cage on.")
    sitting.play(read_ball(text, sitting.match.state.letters))
    _speak_the_call(sitting)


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
        raise Refusal(wording.ALL_CALLED)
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
    _speak_the_call(sitting)
    return wording.latest_call(sitting.match)


def _called(sitting: RobinSitting, _: str) -> str:
    match = sitting.match
    return (
        ", ".join(named(n, match.state.letters) for n in match.position.called) or "None yet"
    ) + "."


def _speech(sitting: RobinSitting, word: str) -> str:
    state = sitting.match.state
    if (on := switched(word, state.speak)) and not sitting.speaker.voice:
        raise Refusal("There is no voice to speak with: install espeak-ng.")
    state.speak = on
    return f"Speech is {on_or_off(on)}."


def _while_drawing(label: str, when_calling: str = "") -> Callable[[RobinSitting], str]:
    def shown(sitting: RobinSitting) -> str:
        if sitting.match.state.cage:
            return ""
        return when_calling if when_calling and sitting.timer.is_set else label

    return shown


CALLING: Table[RobinMatch] = [
    Action(
        "call",
        _call,
        keys=(keys.SPACE, "N", keys.PAGE_DOWN),
        keys_1988=("N",),
        label=_while_drawing("Call", "Pause"),
        usage="call, or an empty line, calls a number.",
    ),
    Action(
        "ball",
        _ball,
        bare=lambda line: line[0].isdigit() or BALL.fullmatch(line),
        usage="With a cage, type each ball, such as 42, with its letter if you like.",
        views=OUR_VIEWS,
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
    Action("called", _called, usage="called lists the calls in order.", views=IN_LINES),
    UNDO.but(usage="undo takes back the last call, win, change of pattern or new game."),
    Action(
        "auto",
        _auto,
        keys=("A",),
        keys_1988=("A",),
        label=_while_drawing("Auto", "Pause"),
        words=("automatic",),
        usage="auto calls automatically, until you type a line.",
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
        "speech",
        _speech,
        keys=("L",),
        label=lambda sitting: f"Speech is {on_or_off(sitting.match.state.speak)}",
        usage="speech on, or off, reads the calls aloud.",
        views=OUR_VIEWS,
    ),
]
