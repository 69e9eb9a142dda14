"""What the room hears, and the actions that choose how."""

from thsdos.front.session.actions import OUR_VIEWS, Action
from thsdos.front.session.session import Table
from thsdos.front.startup.options import ViewName
from thsdos.games.robin import wording
from thsdos.games.robin.actions.common import (
    MORE_KEYS,
    VOICE_KEYS,
    RobinSession,
    on_or_off,
    switched,
)
from thsdos.games.robin.bingo.wins import Win
from thsdos.games.robin.match import RobinMatch
from thsdos.pc.refusal import Refusal
from thsdos.pc.speaker import VOICE_ADVICE

CHIME = [(1319, 0.12), (1047, 0.25)]
FANFARE = [(523, 0.14), (659, 0.14), (784, 0.14), (1047, 0.3), (784, 0.14), (1047, 0.6)]


def speak(session: RobinSession, words: str) -> None:
    if session.party:
        session.party.proclaim(words)
    _aloud(session, words)


def _aloud(session: RobinSession, words: str) -> None:
    if (state := session.match.state).speak:
        session.speaker.say(words, state.slow_voice)


def announce_the_call(session: RobinSession) -> None:
    match = session.match
    state, now = match.state, match.for_the_room().position
    if session.party:
        session.party.proclaim(f"{wording.latest_call(match)} {wording.jackpot_news(now)}".strip())
    if state.chime:
        session.speaker.play(CHIME)
    if state.speak:
        number = now.called[-1]
        call = wording.call_in_words(match, pause=",")
        again = f". {now.kind.named(number, state.letters)}" if state.twice else ""
        words = f"{call[0].upper()}{call[1:]}{again}"
        _aloud(session, ". ".join(filter(None, [words, wording.jackpot_news(now)])))


def announce_the_ruling(session: RobinSession, win: Win, lead: str = "") -> None:
    """The room learns with it how all the claims stand, so that it never hears a wrong share."""
    match, now = session.match, session.match.position
    heard = match.for_the_room().position.rulings.winners(win.pattern)
    match.tell_the_room()
    words, others = (
        lead + wording.standing(now.kind, win),
        now.rulings.winners(win.pattern).without(win),
    )
    # However many they are, winners that are news to the room are named.
    most = len(others) if others.places & ~heard.places else wording.MOST_NAMED
    if not win.awarded:
        speak(session, f"{words} {wording.won_by(now, win.pattern, most) or 'Play on.'}")
        return
    tie = f" It is a tie with {wording.holders(now.kind, others, most)}." if others else ""
    prize = f" The prize is {wording.prize_shared(win)}" if win.prize else ""
    speak(session, words + tie + prize)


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

    def switch(session: RobinSession, word: str) -> list[str]:
        state = session.match.state
        setattr(state, field, on := switched(word, getattr(state, field)))
        unheard = on and needs_speech and not state.speak
        how = f"Speech is off. {session.how_to('speech')} turns it on."
        return [f"{label(session)}.", how if unheard else ""]

    usage = f"{name} on, or off, is for {about}."
    return Action(
        name, switch, keys=(key,), label=label, group=VOICE_KEYS, usage=usage, views=OUR_VIEWS
    )


SPEECH: Table[RobinMatch] = [
    Action(
        "speech",
        _speech,
        keys=("L",),
        label=lambda session: f"Speech is {on_or_off(session.match.state.speak)}",
        usage="speech on, or off, reads the calls aloud.",
        views=OUR_VIEWS,
    ),
    Action(
        "voice",
        keys=("O",),
        label="Options for calls: a chime, a slower voice, two little ducks",
        group=MORE_KEYS,
        views=[ViewName.MODERN],
    ),
    _setting("chime", "C", "a chime before each call"),
    _setting("slow voice", "S", "slower speech", needs_speech=True),
    _setting("twice", "T", "saying each number twice", needs_speech=True),
    _setting("traditional", "D", "traditional calls, such as two little ducks"),
]
