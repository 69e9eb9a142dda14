"""The PC speaker and the system's voice. Both play in other processes, out of a game's way."""

import os
import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from pathlib import Path

from thsdos.pc import system
from thsdos.pc.errands import Errands
from thsdos.pc.folders import DATA
from thsdos.pc.system.interface import Command

Tune = Sequence[tuple[float, float]]  # hertz (0 for a rest) and seconds
FANFARE = [(523, 0.14), (659, 0.14), (784, 0.14), (1047, 0.3), (784, 0.14), (1047, 0.6)]

BEEP: Tune = [(800, 0.25)]
SAMPLE_RATE = 44100
MOST_WAITING = 2
VOICE_ADVICE = system.sound.VOICE_ADVICE
_LOUDNESS = 5000
_OVERDUE = 3  # seconds past a sound's end at which its player is taken to have hung
_SECONDS_A_LETTER = 0.5  # at the very most, as when a number is said slowly


def square_wave(tune: Tune) -> bytes:
    """16-bit mono samples."""
    high, low = (level.to_bytes(2, "little", signed=True) for level in (_LOUDNESS, -_LOUDNESS))
    samples = bytearray()
    for hertz, seconds in tune:
        length, done, half_waves = round(seconds * SAMPLE_RATE), 0, 0
        while hertz and done < length:
            half_waves += 1
            edge = min(length, round(half_waves * SAMPLE_RATE / hertz / 2))
            samples += (high if half_waves % 2 else low) * (edge - done)
            done = edge
        samples += bytes(2 * (length - done))
    return bytes(samples)


class Speaker:
    def __init__(self, mode: str, wake: Callable[[], None]) -> None:
        """`mode` is auto, bell or off."""
        self.mode = mode
        self.muted = False
        self._wake = wake
        self._players: list[tuple[str, ...]] = list(system.sound.PLAYERS)
        self._lock = threading.Lock()
        self._sounds = Errands(most_waiting=MOST_WAITING)
        self._playing: subprocess.Popen[bytes] | None = None
        self._hushed = False
        self._bells = 0

    def beep(self) -> None:
        if self.muted or self.mode == "off":
            return
        if self.mode == "auto" and self._players:
            self._sounds.start(self._beep_or_ring)
        else:
            self._ring()

    def play(self, tune: Tune, unless_busy: bool = False) -> None:
        """A tune has no stand-in: the bell is only for beeps."""
        busy = self._sounds.busy
        if self.mode == "auto" and self._players and not (self.muted or unless_busy and busy):
            self._sounds.start(partial(self._sound, tune))

    @property
    def can_play(self) -> bool:
        """More than the terminal's bell. A player is forgotten once it has failed."""
        return self.mode == "auto" and bool(self._players) and self._has_a_player

    @cached_property
    def _has_a_player(self) -> bool:
        return system.sound.has_a_player()

    @cached_property
    def voice(self) -> str | None:
        return system.sound.find_voice()

    def say(self, words: str, slowly: bool = False) -> None:
        if self.voice:
            command = system.sound.speaking(self.voice, words, slowly)
            self._sounds.start(
                partial(self._run, command, _OVERDUE + _SECONDS_A_LETTER * len(words))
            )

    def take_bells(self) -> int:
        with self._lock:
            bells, self._bells = self._bells, 0
        return bells

    def start_waiting_sounds(self) -> None:
        """Called after a frame has gone out, so that sound never holds one up."""
        while self._sounds.reports:
            self._sounds.reports.popleft()()
        if self._sounds.waiting:
            self._hushed = False
            self._sounds.set_going()

    def finish(self) -> None:
        """Play all that is waiting before going on."""
        self.start_waiting_sounds()
        self._sounds.wait(None)

    def hush(self) -> None:
        self._sounds.drop_waiting()
        with self._lock:
            self._hushed = True
            if self._playing:
                self._playing.kill()
        self._sounds.wait(1)

    def _beep_or_ring(self) -> None:
        if not self._sound(BEEP):
            self._ring()

    def _ring(self) -> None:
        with self._lock:
            self._bells += 1
        self._wake()

    def _sound(self, tune: Tune) -> bool:
        """Play through the first player that works, and forget those that do not."""
        import tempfile
        import wave

        with (
            suppress(OSError),
            tempfile.TemporaryDirectory(prefix="thsdos-", ignore_cleanup_errors=True) as folder,
        ):
            path = str(Path(folder, "sound.wav"))
            with wave.open(path, "wb") as file:
                file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
                file.writeframes(square_wave(tune))
            limit = sum(seconds for _, seconds in tune) + _OVERDUE
            while self._players:
                if self._run(Command((*self._players[0], path)), limit) or self._hushed:
                    return True
                del self._players[0]
        return False

    def _run(self, command: Command, seconds: float) -> bool:
        nowhere = subprocess.DEVNULL
        with self._lock:
            if self._hushed:
                return False
            try:
                self._playing = process = subprocess.Popen(
                    command.words,
                    stdin=nowhere,
                    stdout=nowhere,
                    stderr=nowhere,
                    env={**os.environ, **command.variables},
                    **system.sound.APART,
                )
            except OSError:
                return False
        with suppress(subprocess.TimeoutExpired):
            process.wait(seconds)
        process.kill()
        return process.wait() == 0


_SCALE = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_SOUNDED = 0.9  # of a note's length; the gap sets repeated notes apart


def _hertz(pitch: str) -> float:
    if pitch == "-":
        return 0
    semitones_from_a4 = _SCALE.index(pitch[:-1]) - _SCALE.index("A") + 12 * (int(pitch[-1]) - 4)
    return float(440 * 2 ** (semitones_from_a4 / 12))


@cache
def songs() -> dict[str, Tune]:
    tunes: dict[str, Tune] = {}
    for line in (DATA / "songs.txt").read_text("ascii").splitlines():
        if not line.startswith("#"):
            name, beat, *notes = line.split()
            tune: list[tuple[float, float]] = []
            for pitch, beats in (note.split(":") for note in notes):
                seconds = float(beat) * int(beats)
                tune += [(_hertz(pitch), seconds * _SOUNDED), (0, seconds * (1 - _SOUNDED))]
            tunes[name] = tune
    return tunes
