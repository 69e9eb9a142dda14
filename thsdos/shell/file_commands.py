"""DIR, TYPE, COPY, PRINT and DEL."""

import re
import time

from thsdos.pc import files
from thsdos.pc.dos_files import decode_lines, without_utf16
from thsdos.pc.printing.printer import print_now
from thsdos.pc.printing.printout import FORM_FEED, Printout
from thsdos.pc.refusal import Refusal
from thsdos.pc.terminal import console
from thsdos.pc.text import dos_text, padded
from thsdos.shell.command_line import PRINTER, SCREEN, device
from thsdos.shell.devices import Devices
from thsdos.shell.drive import MASTER, Drive, DriveFile

ACROSS = 5  # names on a line of DIR /W


def _text_of(file: DriveFile) -> bytes:
    data = without_utf16(file.read())
    if data.startswith(b"%PDF"):
        raise Refusal(f"{file.name} is a PDF: open it with a PDF reader")
    return data


def _long_line(file: DriveFile) -> str:
    status = file.path.stat()
    when = time.strftime("%m-%d-%y  %H:%M", time.localtime(status.st_mtime))
    return f"{padded(file.name, 13)}{status.st_size:9}  {when}"


def dir_(options: Devices, name: str = "", *, wide: bool, bare: bool) -> None:
    folders, listed = Drive(options).listing(name)
    if bare:
        console.page([*folders, *(file.name for file in listed)])
        return
    if wide:
        names = [padded(f"{name} ", 15) for name in [*folders, *(file.name for file in listed)]]
        lines = ["".join(names[at : at + ACROSS]).rstrip() for at in range(0, len(names), ACROSS)]
    else:
        lines = [*(f"{folder:13}{'<DIR>':>9}" for folder in folders), *map(_long_line, listed)]
    place = listed[0].folder if listed else ""
    heading = [" Volume in drive A is THSDOS", f" Directory of  A:\\{place}", ""]
    console.page([*heading, *lines, f"{len(folders) + len(listed):9} File(s)"])


def cd(_: Devices, folder: str = "") -> None:
    if not (name := folder.upper().removeprefix("A:")):
        console.say("A:\\")
    elif name.strip("\\/.") == MASTER:
        raise Refusal(f"The prompt stays in A:\\, but DIR {MASTER} lists that folder")
    elif name not in ("\\", "/", ".", ".."):
        raise Refusal("Invalid directory")


def type_(options: Devices, name: str) -> None:
    texts = [_text_of(file) for file in Drive(options).matching(name)]
    console.page(line for text in texts for line in decode_lines(text))


def print_(options: Devices, name: str) -> None:
    for file in Drive(options).matching(name):
        # Page breaks are kept, so that no printed card is split.
        pages = [dos_text(decode_lines(page)) for page in _text_of(file).split(FORM_FEED.encode())]
        if not any(pages):
            raise Refusal(f"Not printed: {file.name} is empty.")
        print_now(options.printer, Printout(file.name, FORM_FEED.join(pages)))


def copy(options: Devices, name: str, target: str) -> None:
    backup = "DISKCOPY A: B: copies your scores to a folder"
    if name.upper().removeprefix("A:").lstrip("\\") == "COMMAND.COM":
        raise Refusal(f"There is no COMMAND.COM, and the games need none. {backup}")
    if re.match(r"(?i)b:", target):
        raise Refusal(f"There is no drive B: for a single file, but {backup}")
    if not (chosen := device(target)):
        raise Refusal("Invalid parameter: copy to CON (the screen) or PRN (the printer)")
    {SCREEN: type_, PRINTER: print_}[chosen](options, name)


def del_(options: Devices, name: str) -> None:
    for file in Drive(options).matching(name):
        if file.folder == MASTER:
            raise Refusal(f"Access denied: {MASTER} is write protected")
        if not console.confirm(f"Delete {file.name}. Are you sure"):
            raise Refusal(f"{file.name} was not deleted")
        try:
            with options.disk.updating(file.path.name):
                files.require_writable(file.path)
                files.delete(file.path)
        except OSError as error:
            raise Refusal(f"Cannot delete {file.name}: {files.cause(error)}") from None
