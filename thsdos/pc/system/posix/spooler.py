"""The system's print queues, through `lpr` (or `lp`) and `lpstat`."""

import os
import re
import subprocess
from contextlib import suppress

from thsdos.pc.printing.printout import FORM_FEED, Printout, pages
from thsdos.pc.refusal import Refusal
from thsdos.pc.system.interface import IN_DOUBT
from thsdos.pc.text import clean, dos_text

PATIENCE = 10  # seconds
# Left to guess, CUPS takes text that starts with P1 for an image. At its usual 10 characters an
# inch, 80 columns do not fit on A4.
_OPTIONS = ["-o", "document-format=text/plain", "-o", "cpi=12"]
# CUPS reads LC_MESSAGES before LC_ALL. On macOS it reads LANG, and only if SOFTWARE is set.
_IN_ENGLISH = {"LC_ALL": "C", "LC_MESSAGES": "C", "LANG": "C", "SOFTWARE": "thsdos"}


def _run(command: list[str], text: str = "") -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(
            command,
            input=text.encode(),
            capture_output=True,
            timeout=PATIENCE,
            env=os.environ | _IN_ENGLISH,
            start_new_session=True,
            check=False,
        )
    except subprocess.TimeoutExpired:
        outcome = IN_DOUBT if text else "Not printed"
        raise Refusal(f"{outcome}: {command[0]} gave no answer in {PATIENCE} seconds.") from None


def _status(*arguments: str) -> str:
    if not _is_installed("lpstat"):
        return ""
    return _run(["lpstat", *arguments]).stdout.decode(errors="replace")


def _is_installed(program: str) -> bool:
    import shutil

    return bool(shutil.which(program))


def default_queue() -> str | None:
    found = re.search(r"default destination: (\S+)", _status("-d"))
    return found[1] if found else None


def submit(printout: Printout, queue: str | None) -> str:
    if _is_installed("lpr"):
        command = ["lpr", *(["-P", queue] if queue else [])]
    elif _is_installed("lp"):
        command = ["lp", *(["-d", queue] if queue else [])]
    else:
        raise Refusal("Not printed: lpr is not installed. Try --printer FILE.")
    # A spooler ejects the last page by itself.
    text = FORM_FEED.join(map(dos_text, pages(printout.text)))
    result = _run(command + _OPTIONS, text)
    if result.returncode and re.search(
        rb"(?i)(illegal|invalid|unknown) option|usage:", result.stderr
    ):
        result = _run(command, text)  # BSD's own lpr has no -o.
    if result.returncode:
        why = clean(" ".join(result.stderr.decode(errors="replace").split()))
        why = why.removeprefix(f"{command[0]}: ") or f"{command[0]} failed"
        raise Refusal(f"Not printed{f' on {queue}' if queue else ''}: {why}")
    with suppress(Refusal, OSError):  # The job is in the queue, whatever lpstat does now.
        queue = queue or default_queue()
        if queue and re.match(r"printer \S+ disabled", _status("-p", queue.split("/")[0])):
            return f"{printout.title} waiting: printer {queue} is stopped."
    return f"{printout.title} sent to {f'printer {queue}' if queue else 'lpr'}."
