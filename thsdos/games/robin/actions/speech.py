"""The actions that choose how the calls sound."""

from thsdos.front.session.actions import Action
from thsdos.front.session.events import Sentence, Tip
from thsdos.front.session.session import Table
from thsdos.games.robin.actions.common import (
    MORE_KEYS,
    VOICE_KEYS,
    RobinSession,
    on_or_off,
    switched,
)
from thsdos.games.robin.match import RobinMatch
from thsdos.pc.refusal import Refusal
from thsdos.pc.speaker import VOICE_ADVICE


def _speech(session: RobinSession, word: str) -> str:
    state = session.match.state
    if (on := switched(word, state.speak)) and not session.speaker.voice:
        raise Refusal(f"There is no voice to speak with: {VOICE_ADVICE}.")
    state.speak = on
    return f"Speech is {on_or_off(on)}."


def _setting(name: str, key: str, about: str, needs_speech: bool = False) -> Action[RobinSession]:
    """`name` is also the setting's, in the state."""
    field = name.replace(" ", "_")

    def label(session: RobinSession) -> str:
        return f"{about.capitalize()}: {on_or_off(getattr(session.match.state, field))}"

    def switch(session: RobinSession, word: str) -> list[Sentence]:
        state = session.match.state
        setattr(state, field, on := switched(word, getattr(state, field)))
        unheard = on and needs_speech and not state.speak
        how = Tip("Speech is off.", "speech", "turns it on.")
        return [f"{label(session)}.", how if unheard else ""]

    usage = f"{name} on, or off, is for {about}."
    return Action(name, switch, keys=(key,), label=label, group=VOICE_KEYS, usage=usage)


SPEECH: Table[RobinMatch] = [
    Action(
        "speech",
        _speech,
        keys=("L",),
        label=lambda session: f"Speech is {on_or_off(session.match.state.speak)}",
        usage="speech on, or off, reads the calls aloud.",
    ),
    Action(
        "voice",
        keys=("O",),
        label="Options for calls: a chime, a slower voice, two little ducks",
        group=MORE_KEYS,
        typed=False,
    ),
    _setting("chime", "C", "a chime before each call"),
    _setting("slow voice", "S", "slower speech", needs_speech=True),
    _setting("twice", "T", "saying each number twice", needs_speech=True),
    _setting("traditional", "D", "traditional calls, such as two little ducks"),
]
