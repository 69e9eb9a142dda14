"""The programs that play and speak."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from thsdos.pc.system.interface import Command

_SIMPLEAUDIO = (
    sys.executable,
    "-c",
    # The first entry of the path is the disk, where anything may be lying about.
    "import sys; sys.path[:] = filter(None, sys.path); import simpleaudio;"
    "simpleaudio.WaveObject.from_wave_file(sys.argv[1]).play().wait_done()",
)
PLAYERS = (_SIMPLEAUDIO, ("afplay",), ("pw-play",), ("paplay",), ("aplay", "-q"), ("play", "-q"))
APART: dict[str, Any] = {"start_new_session": True}
VOICE_ADVICE = "install espeak-ng"
_VOICES = {"espeak-ng": "-s", "say": "-r", "espeak": "-s"}  # with the flag for the pace
_SLOW_PACE = 125  # words a minute; the usual is about 175


def has_a_player() -> bool:
    folders, programs = os.get_exec_path(), [name for name, *_ in PLAYERS[1:]]
    places = (Path(folder, name) for folder in folders for name in programs)
    return bool(find_spec("simpleaudio")) or any(os.access(one, os.X_OK) for one in places)


def find_voice() -> str | None:
    import shutil

    return next(filter(None, map(shutil.which, _VOICES)), None)


def speaking(voice: str, words: str, slowly: bool) -> Command:
    pace = (_VOICES[Path(voice).name], str(_SLOW_PACE)) if slowly else ()
    # A voice takes [[ ]] for commands, and a dash in front for a flag.
    return Command((voice, *pace, words.replace("[", "(").replace("]", ")").lstrip("- ")))
