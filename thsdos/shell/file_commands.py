"""DIR, TYPE, COPY, PRINT, DEL and DISKCOPY."""

import os
import time
from argparse import Namespace
from pathlib import Path

from thsdos.front.printing import chosen_printer, print_now
from thsdos.pc import console, files
from thsdos.pc.disk import Disk
from thsdos.pc.printout import FORM_FEED, Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.text import counted, decode_lines, dos_text, padded
from thsdos.shell.drive import MASTER, Drive, DriveFile, normal_name


def _text_of(file: DriveFile) -> bytes:
    data = file.read()
    if data.startswith(b"%PDF"):
        raise Refusal(f"{file.name} is a PDF: open it with a PDF reader")
    return data


def dir_(options: Namespace, name: str = "") -> None:
    drive = Drive(options)
    everything = normal_name(name) in ("", ".", "*", "*.*")
    listed = drive.root() if everything else drive.matching(name)
    folder = listed[0].folder if listed else ""
    lines = [" Volume in drive A is THSDOS", f" Directory of  A:\\{folder}", ""]
    if everything:
        lines.append(f"{MASTER:13}{'<DIR>':>9}")
    for file in listed:
        status = file.path.stat()
        when = time.strftime("%m-%d-%y  %H:%M", time.localtime(status.st_mtime))
        lines.append(f"{padded(file.name, 13)}{status.st_size:9}  {when}")
    console.page([*lines, f"{len(listed) + everything:9} File(s)"])


def type_(options: Namespace, name: str) -> None:
    texts = [_text_of(file) for file in Drive(options).matching(name)]
    console.page(line for text in texts for line in decode_lines(text))


def print_(options: Namespace, name: str) -> None:
    for file in Drive(options).matching(name):
        # Page breaks are kept, so that no printed card is split.
        pages = [dos_text(decode_lines(page)) for page in _text_of(file).split(FORM_FEED.encode())]
        if not any(pages):
            raise Refusal(f"Not printed: {file.name} is empty.")
        print_now(chosen_printer(options), Printout(file.name, FORM_FEED.join(pages)))


def copy(options: Namespace, name: str, device: str) -> None:
    match device.upper().rstrip(":"):
        case "CON":
            type_(options, name)
        case "PRN" | "LPT1":
            print_(options, name)
        case _:
            raise Refusal("Invalid parameter: copy to CON (the screen) or PRN (the printer)")


def del_(options: Namespace, name: str) -> None:
    for file in Drive(options).matching(name):
        if file.folder == MASTER:
            raise Refusal(f"Access denied: {MASTER} is write protected")
        if not console.confirm(f"Delete {file.name}. Are you sure"):
            raise Refusal(f"{file.name} was not deleted")
        try:
            with options.disk.updating(file.path.name):
                files.require_writable(file.path)
                file.path.unlink()
        except OSError as error:
            raise Refusal(f"Cannot delete {file.name}: {files.cause(error)}") from None


def diskcopy(options: Namespace, source: str, target: str) -> None:
    if source.upper() != "A:" or target.upper() == "A:":
        raise Refusal("Invalid drive specification: use DISKCOPY A: B: or DISKCOPY A: FOLDER")
    if target.upper() == "B:":
        target = console.ask("Folder to use as drive B: ")
    if not target:
        raise Refusal("No folder was named, so nothing was copied")
    drive, folder = Drive(options), Path(os.path.expanduser(target))
    if os.path.realpath(folder) == os.path.realpath(drive.folder):
        raise Refusal("That folder is drive A: itself, so nothing was copied")
    copies = {
        Disk(folder / file.folder).path(file.path.name): file.read()
        for file in drive.root() + drive.master()
    }
    there = ", ".join(path.name for path in copies if os.path.lexists(path))
    if there and not console.confirm(f"{folder} already has {there}. Replace"):
        raise Refusal("Nothing was copied")
    try:
        for path, data in copies.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            files.replace(path, data)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {files.cause(error)}") from None
    console.say(f"{counted(len(copies), 'file')} copied to {folder}")
