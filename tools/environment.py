"""Makes `.venv`, the clone's own environment. It holds the dependencies; the code stays here."""

import configparser
import fcntl
import os
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
READY = VENV / "ready"  # written last, so that an interrupted set-up is never taken for done
LOG = VENV / "set-up.log"
WITHOUT = {
    "pdf": "printing to a PDF is off",
    "sound": "sound goes through the system's player or the bell",
    "perfect": "four --level perfect is off",
}


def _say(line: str) -> None:
    print(f"thsdos: {line}", file=sys.stderr, flush=True)


def _fail(line: str) -> NoReturn:
    _say(line)
    sys.exit(1)


def requirements(extra: str | None) -> list[str]:
    config = configparser.ConfigParser()
    config.read(ROOT / "setup.cfg")
    listed = (
        config["options.extras_require"][extra] if extra else config["options"]["install_requires"]
    )
    return listed.strip().splitlines()


def _run(*command: str | Path) -> bool:
    with LOG.open("a") as log:
        return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)


def _install(wanted: list[str]) -> bool:
    return _run(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *wanted)


def _create() -> None:
    no_venv = (
        "this Python cannot make an environment: its venv module is missing or incomplete. "
        "Install it (on Debian or Ubuntu: sudo apt install python3-venv) and run this again."
    )
    if not (find_spec("venv") and find_spec("ensurepip")):
        _fail(no_venv)
    if VENV.exists():
        _say("the last set-up did not finish, or its Python has gone. Starting it again.")
        shutil.rmtree(VENV)
    _say(f"setting up its own environment in {VENV}. This happens once and takes a minute.")
    VENV.mkdir()
    # By its real name: if an upgrade removes this version, the launchers notice and start again.
    if not _run(os.path.realpath(sys.executable), "-m", "venv", VENV):
        _fail(no_venv)


def _advise_on_path() -> None:
    found = shutil.which("yes")
    if not found or Path(found).resolve() != ROOT / "bin" / "yes":
        _say("plain `yes` is still the system's. To make it the game, put this in your profile:")
        print(f'  export PATH={shlex.quote(str(ROOT / "bin"))}:"$PATH"', file=sys.stderr)


def _bring_up_to_date(for_tests: bool) -> None:
    is_new = not (READY.exists() and PYTHON.exists())
    if is_new:
        _create()
    tried = [] if is_new else READY.read_text().splitlines()
    for extra in (None, "pdf", "sound", *(("test", "perfect") if for_tests else ())):
        wanted = requirements(extra)
        # The tests give an extra that failed another chance; a player is not kept waiting for it.
        settled = [str(wanted), *([] if for_tests else [f"failed {wanted}"])]
        if set(settled) & set(tried):
            continue
        if not is_new:
            _say(f"installing {extra or 'its'} dependencies in {VENV}.")
        if _install(wanted):
            tried.append(str(wanted))
        elif extra in WITHOUT:
            _say(f"the extra '{extra}' did not install, so {WITHOUT[extra]}.")
            tried.append(f"failed {wanted}")
        else:
            _fail(f"pip could not install what it needs. Is the network up? See {LOG}")
    READY.write_text("\n".join(dict.fromkeys(tried)))
    if is_new:
        _run(PYTHON, "-m", "compileall", "-q", ROOT / "thsdos")
        _advise_on_path()


def set_up(for_tests: bool) -> None:
    try:
        with (ROOT / ".venv.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            _bring_up_to_date(for_tests)
    except KeyboardInterrupt:
        _fail("set-up was interrupted. Run the same command again to finish it.")
    except OSError as error:
        _fail(f"cannot set up in {ROOT}: {error.strerror}.")
