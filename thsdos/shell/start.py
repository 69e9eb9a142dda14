"""Runs a command line, and turns whatever goes wrong into one line and an exit status."""

import os
import sys
from contextlib import suppress

from thsdos.games import catalogue
from thsdos.pc import files, system
from thsdos.pc.folders import state_folder
from thsdos.pc.refusal import Refusal
from thsdos.pc.system.interface import BROKEN_PIPE, INTERRUPTED
from thsdos.pc.terminal import console


def start(words: list[str]) -> int:
    console.prepare()
    command = words[0].lower() if words else ""
    try:
        if command in catalogue.GAMES and "/?" not in words:
            return catalogue.play(command, words[1:])
        from thsdos.shell.prompt import run_shell

        return run_shell(words)
    except Refusal as refusal:
        console.complain(str(refusal))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python would try the same output again on its way out, and complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if system.terminal.is_broken_pipe(error):
            return BROKEN_PIPE
        console.complain(f"thsdos: {files.cause(error)} ({error.filename or 'output'})")
    except ModuleNotFoundError as error:
        console.complain(
            f"thsdos: the Python module {error.name} is not installed. With the network up, "
            "run this again from a clone, or else install thsdos again. Saved games are unharmed."
        )
    except Exception as error:
        console.complain(
            f"thsdos: internal error: {error!r}. Saved games are unharmed.{_log_error()}"
        )
    return 1


def _log_error() -> str:
    import traceback

    log = state_folder() / "error.log"
    with suppress(OSError):
        log.parent.mkdir(0o700, parents=True, exist_ok=True)
        log.write_text(f"{sys.version}\n{traceback.format_exc()}", "utf-8", "replace")
        return f" Details: {log}"
    return ""
