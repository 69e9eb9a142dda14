"""What ROBIN's tables of actions have in common."""

from thsdos.front.session.events import Tip
from thsdos.front.session.session import Session
from thsdos.games.robin.match import RobinMatch
from thsdos.pc.refusal import Refusal

RobinSession = Session[RobinMatch]

GAME_KEYS, MORE_KEYS = 1, 2  # groups: the big board's second bar, and its menu
RULING_KEYS, VOICE_KEYS = 3, 4  # groups that work only while their own window is open
LIVE = ("faster", "slower", "every", "repeat", "speech", "show away")  # they do not pause calling


class GaveUp(Refusal):
    """The tries of 1988 have found no new number."""


def pause(session: RobinSession) -> Tip:
    session.timer.cancel()
    return Tip("Paused.", "auto", "carries on calling.")


def switched(word: str, now: bool) -> bool:
    if word.lower() not in ("", "on", "off"):
        raise Refusal("Say on or off.")
    return word.lower() == "on" if word else not now


def on_or_off(on: bool) -> str:
    return "on" if on else "off"
