"""Python's winsound plays, and the voice that comes with Windows speaks."""

import os
import subprocess
import sys
from typing import Any

from thsdos.pc.system.interface import Command

assert sys.platform == "win32"

_PLAY = "import sys, winsound as w; w.PlaySound(sys.argv[1], w.SND_FILENAME | w.SND_NODEFAULT)"
PLAYERS = ((sys.executable, "-I", "-S", "-c", _PLAY),)
APART: dict[str, Any] = {"creationflags": subprocess.CREATE_NO_WINDOW}
VOICE_ADVICE = "it needs Windows PowerShell"
# The script never changes. The words reach it in a variable, and Speak takes them as plain text.
_SPEAK = (
    "Add-Type -AssemblyName System.Speech;"
    "$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
    "$voice.Rate = [int]$env:THSDOS_RATE;"
    "$voice.Speak([string]$env:THSDOS_WORDS)"
)
_SLOW_RATE = -3  # on a scale from -10 to 10


def has_a_player() -> bool:
    return True


def find_voice() -> str | None:
    """Not by PATH, since Windows would look in the current folder first."""
    windows = os.environ.get("SYSTEMROOT", r"C:\Windows")
    powershell = os.path.join(windows, r"System32\WindowsPowerShell\v1.0\powershell.exe")
    return powershell if os.path.isfile(powershell) else None


def speaking(voice: str, words: str, slowly: bool) -> Command:
    variables = {"THSDOS_WORDS": words, "THSDOS_RATE": str(_SLOW_RATE if slowly else 0)}
    return Command((voice, "-NoProfile", "-NonInteractive", "-Command", _SPEAK), variables)
