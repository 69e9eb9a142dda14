"""What is remembered from one game to the next: a small file each, in the state folder."""

import json
from contextlib import suppress
from pathlib import Path

from thsdos.engine.codec import WRONG_FORM, Value, as_json, rebuilt
from thsdos.pc import files
from thsdos.pc.folders import state_folder


def _path(name: str) -> Path:
    return state_folder() / "preferences" / name


def recall(name: str, usual: Value) -> Value:
    """A preference that cannot be read is no loss: the usual value stands in."""
    try:
        return rebuilt(json.loads(files.read(_path(name), files.MEGABYTE)), type(usual))
    except (OSError, *WRONG_FORM):
        return usual


def remember(name: str, value: object) -> None:
    with suppress(OSError):
        state_folder().mkdir(0o700, parents=True, exist_ok=True)
        _path(name).parent.mkdir(exist_ok=True)
        files.replace(_path(name), as_json(value).encode() + b"\n", durable=False)
