"""Makes `.venv`, the clone's own environment. It holds the dependencies; the code stays here."""

import configparser
import errno
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
ON_WINDOWS = sys.platform == "win32"
PYTHON = VENV / ("Scripts/python.exe" if ON_WINDOWS else "bin/python")
READY = VENV / "ready"  # written last, so that an interrupted set-up is never taken for done
LOG = VENV / "set-up.log"
NO_NETWORK = ("NewConnectionError", "NameResolutionError", "TimeoutError", "ProxyError")
PLAYERS = ("afplay", "pw-play", "paplay", "aplay", "play")  # any of these plays the sounds as well
WITHOUT = {
    "pdf": "printing to a PDF is off",
    "sound": "there is only the terminal's bell, unless you install aplay or another player",
    "share": "guests cannot join from a browser",
    "perfect": "a slow RUN FOUR hint may not say how soon a win comes",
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


def _run(*command: str | Path) -> str | None:
    """Why the command failed, if it did."""
    result = subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    with LOG.open("ab") as log:
        log.write(result.stdout)
    if not result.returncode:
        return None
    output = result.stdout.decode(errors="replace")
    if any(sign in output for sign in NO_NETWORK):
        return "the network cannot be reached"
    lines = output.strip().splitlines()
    errors = [line for line in lines if line.lower().startswith("error")]
    return (errors or lines or [f"exit status {result.returncode}"])[-1].strip().rstrip(".")


def _install(wanted: list[str], is_new: bool) -> str | None:
    # An update may be tried at every start until it works, so it must not be slow to fail.
    patience = [] if is_new else ["--retries", "1", "--timeout", "5"]
    return _run(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *patience, *wanted)


def _takes_symbolic_links() -> bool:
    link = VENV / "link"
    try:
        link.symlink_to(".")
    except OSError as error:
        if error.errno not in (errno.EPERM, errno.EACCES, errno.ENOSYS, errno.EOPNOTSUPP):
            raise
        return False
    link.unlink()
    return True


def _create() -> None:
    if os.pathsep in str(VENV):
        _fail(
            f"Python cannot set up in a path that has a '{os.pathsep}' in it. Move or rename {ROOT}"
        )
    no_venv = (
        "this Python cannot make an environment: its venv module is missing or incomplete. "
        "Install it (on Debian or Ubuntu: sudo apt install python3-venv) and run this again."
    )
    if not (find_spec("venv") and find_spec("ensurepip")):
        _fail(no_venv)
    if VENV.exists():
        _say("the last set-up did not finish, or its Python has gone. Starting it again.")
        shutil.rmtree(VENV)
    VENV.mkdir()
    if not (ON_WINDOWS or _takes_symbolic_links()):
        VENV.rmdir()
        _fail(
            f"{ROOT} is on a disk with no symbolic links. Move it to another, and run this again."
        )
    _say(f"setting up its own environment in {VENV}. This happens once and takes a minute.")
    # By its real name: if an upgrade removes this version, the launchers notice and start again.
    if cause := _run(os.path.realpath(sys.executable), "-m", "venv", VENV):
        if "ensurepip is not" in LOG.read_text(errors="replace"):
            _fail(no_venv)
        _fail(f"Python could not make an environment: {cause}. See {LOG}")


def _advise_on_path() -> None:
    if ON_WINDOWS:
        _say(f"to start the games from any folder, add {ROOT / 'bin'} to your Path.")
        return
    found = shutil.which("yes")
    if not found or Path(found).resolve() != ROOT / "bin" / "yes":
        _say("plain `yes` is still the system's. To make it the game, put this in your profile:")
        print(f'  export PATH={shlex.quote(str(ROOT / "bin"))}:"$PATH"', file=sys.stderr)


def _has_its_python() -> bool:
    """On Windows `PYTHON` is no link, so it outlasts the Python that it starts."""
    if not (ON_WINDOWS and PYTHON.exists()):
        return PYTHON.exists()
    home = re.search(r"^home = (.*)", (VENV / "pyvenv.cfg").read_text("utf-8"), re.M)
    return bool(home and os.path.lexists(Path(home[1], "python.exe")))


def _bring_up_to_date(for_tests: bool) -> None:
    is_new = not (READY.exists() and _has_its_python())
    if is_new:
        _create()
    tried = [] if is_new else READY.read_text().splitlines()
    for extra in (None, "pdf", "share", "sound", *(("test", "perfect") if for_tests else ())):
        wanted = requirements(extra)
        # The tests give an extra that failed another chance; a player is not kept waiting for it.
        settled = [str(wanted), *([] if for_tests else [f"failed {wanted}"])]
        if set(settled) & set(tried):
            continue
        if not is_new:
            _say(f"installing {extra or 'its'} dependencies in {VENV}.")
        if not (cause := _install(wanted, is_new)):
            tried.append(str(wanted))
        elif extra in WITHOUT:
            if extra != "sound" or not (ON_WINDOWS or any(map(shutil.which, PLAYERS))):
                _say(f"the extra '{extra}' did not install, so {WITHOUT[extra]}.")
            tried.append(f"failed {wanted}")
        elif is_new or for_tests:
            _fail(f"pip could not install what it needs: {cause}. See {LOG}")
        else:
            # `READY` stays older than setup.cfg, so the next start comes here again.
            _say(f"pip could not update what it needs: {cause}. Going on with what is there.")
            return
    READY.write_text("\n".join(dict.fromkeys(tried)))
    if is_new:
        _run(PYTHON, "-m", "compileall", "-q", ROOT / "thsdos")
        _advise_on_path()


def _wait_for_other_set_ups(lock: int) -> None:
    """By hand, since no library is installed yet."""
    if sys.platform == "win32":
        import msvcrt

        while True:
            try:
                msvcrt.locking(lock, msvcrt.LK_LOCK, 1)
                break
            except OSError as error:
                if error.errno != errno.EDEADLOCK:  # which only means that ten seconds have passed
                    raise
    else:
        import fcntl

        fcntl.flock(lock, fcntl.LOCK_EX)


def _is_up_to_date() -> bool:
    with suppress(OSError):
        return READY.stat().st_mtime > (ROOT / "setup.cfg").stat().st_mtime and _has_its_python()
    return False


def set_up(for_tests: bool) -> None:
    if _is_up_to_date() and not for_tests:
        return
    try:
        with (ROOT / ".venv.lock").open("a") as lock:
            with suppress(OSError):  # Some network disks have no locks.
                _wait_for_other_set_ups(lock.fileno())
            _bring_up_to_date(for_tests)
    except KeyboardInterrupt:
        _fail("set-up was interrupted. Run the same command again to finish it.")
    except OSError as error:
        _fail(f"cannot set up in {ROOT}: {error.strerror}.")
