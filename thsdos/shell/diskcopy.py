"""DISKCOPY: a backup of drive A: and of the history."""

import os
import re
from pathlib import Path

from thsdos.pc import files
from thsdos.pc.disk import Disk
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console
from thsdos.pc.text import counted
from thsdos.shell.command_line import BAD_DRIVE
from thsdos.shell.devices import Devices
from thsdos.shell.drive import Drive
from thsdos.shell.history import whole_history

_DEEPEST = 100  # Python makes a path's folders by recursion


def _folder(source: str, target: str) -> Path:
    to_b = target.upper() in ("B:", "B:\\")
    is_a_real_drive = os.path.splitdrive(target)[0].upper() not in ("", "A:")
    to_another_drive = not (to_b or is_a_real_drive) and re.match(r"[a-z]:(\\|$)", target, re.I)
    if source.upper() not in ("A:", "A:\\") or to_another_drive:
        raise Refusal(f"{BAD_DRIVE}: use DISKCOPY A: B: or DISKCOPY A: FOLDER")
    if to_b:
        target = console.ask("Folder to use as drive B: ")
    if not target:
        raise Refusal("No folder was named, so nothing was copied")
    if len((folder := files.typed_path(target)).parts) > _DEEPEST:
        raise Refusal(f"That path has more than {_DEEPEST} folders, so nothing was copied")
    return folder


def diskcopy(options: Devices, source: str, target: str) -> None:
    drive, folder = Drive(options), _folder(source, target)
    history = whole_history()
    for own, what in (
        (drive.folder, "drive A: itself"),
        (history.path.parent, "the history's own"),
    ):
        if os.path.realpath(folder) == os.path.realpath(own):
            raise Refusal(f"That folder is {what}, so nothing was copied")
    copies = {
        Disk(folder / file.folder).path(file.path.name): file.read()
        for file in drive.root() + drive.master()
    }
    history_copy = [folder / history.path.name] if history.exists else []
    there = ", ".join(path.name for path in [*copies, *history_copy] if os.path.lexists(path))
    if there and not console.confirm(f"{folder} already has {there}. Replace"):
        raise Refusal("Nothing was copied")
    try:
        for path, data in copies.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            files.replace(path, data)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {files.cause(error)}") from None
    copied = len(copies)
    try:
        for path in history_copy:
            history.back_up(path)
            copied += 1
    finally:
        console.say(f"{counted(copied, 'file')} copied to {folder}")
