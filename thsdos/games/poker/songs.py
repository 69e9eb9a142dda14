"""Reads `data/songs.txt`."""

from functools import cache

from thsdos.pc.shipped import DATA
from thsdos.pc.speaker import Tune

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
