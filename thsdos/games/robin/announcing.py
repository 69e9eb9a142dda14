"""What the host and the room are told, alike on the screen and in lines."""

from functools import cached_property

from thsdos.games.robin.claims import ClaimCheck
from thsdos.games.robin.match import RobinMatch
from thsdos.games.robin.rules import letter
from thsdos.games.robin.state import Stage
from thsdos.pc.refusal import Refusal
from thsdos.pc.speaker import Speaker

NO_VOICE = "No voice for --speak: install espeak-ng."


class Announcer:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    @cached_property
    def voice(self) -> str | None:
        return self.speaker.voice

    def switch(self, match: RobinMatch, on: bool) -> None:
        if on and not self.voice:
            raise Refusal("There is no voice to speak with: install espeak-ng.")
        match.state.speak = on

    def latest_call(self, match: RobinMatch) -> None:
        if not match.moves:
            raise Refusal("No number has been called.")
        number = match.position.called[-1]
        self._say(match, f"Under the {letter(number, match.state.letters)}, {number}")

    def verdict(self, match: RobinMatch, verdict: ClaimCheck) -> None:
        if verdict.wins:
            self._say(match, f"Card {verdict.card} wins" if verdict.card else "We have a winner")

    def _say(self, match: RobinMatch, words: str) -> None:
        if match.state.speak and self.voice:
            self.speaker.say(words)


def no_win_yet(stage: Stage) -> str:
    prize = f" ({stage.prize})" if stage.prize else ""
    return f"No win has been checked for {stage.pattern}{prize}."


def playing_for(match: RobinMatch) -> str:
    prize = match.stage.prize
    return f"Playing for {match.pattern.said}." + f" Prize: {prize.rstrip('.')}." * bool(prize)


def unused_letters(match: RobinMatch) -> str:
    return " ".join(match.state.letters[column] for column in match.pattern.unused_columns)
