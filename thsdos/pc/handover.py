"""Our `yes` shadows the Unix command, so whatever is meant for that one is passed on.

Windows has no such command, so there ours repeats the word itself.

This runs before anything else is set up or imported, and on any Python 3. `bin/yes` does the
same with no Python at all; keep the two alike.
"""

import os
import sys

_TRIED = "THSDOS_YES_TRIED"


def is_for_the_system(arguments: "list[str]") -> bool:
    if arguments[:1] == ["--"]:
        return True
    before_end = arguments[: arguments.index("--")] if "--" in arguments else arguments
    long_flags = {word.partition("=")[0].lower() for word in before_end if word.startswith("--")}
    if long_flags & {"--autoplay", "--view"}:
        return False
    starts_with_text = any(word == "-" or not word.startswith("-") for word in arguments[:1])
    return starts_with_text and not long_flags or not (os.isatty(0) and os.isatty(1))


def _is_ours(path: str) -> bool:
    try:
        with open(path, "rb") as file:
            start = file.read(4096)
    except OSError:
        return False
    return start.startswith(b"#!") and b"thsdos.commands" in start


def hand_over(arguments: "list[str]") -> None:
    """It returns only if the arguments are flags that no other `yes` is there to take."""
    if sys.platform == "win32":
        _repeat(arguments)
    else:
        _become_the_systems(arguments)


def _repeat(arguments: "list[str]") -> None:
    end = arguments.index("--") if "--" in arguments else len(arguments)
    if any(word.startswith("-") and word != "-" for word in arguments[:end]):
        return
    line = " ".join(arguments[:end] + arguments[end + 1 :] or ["y"]) + "\n"
    block = line.encode("utf-8", "replace") * max(1, 4096 // len(line))
    try:
        while True:
            sys.stdout.buffer.write(block)
            sys.stdout.buffer.flush()
    except KeyboardInterrupt:
        os._exit(130)
    except OSError:
        os._exit(0)  # at once, or Python would try the closed pipe again and complain


def _become_the_systems(arguments: "list[str]") -> None:
    """The first `yes` on PATH that is not ours."""
    # `signal` would import `enum`, which takes longer than all the rest of this.
    import _signal  # type: ignore[import-not-found]

    # Python ignores these, and `yes` would inherit that and complain of a broken pipe.
    for number in (_signal.SIGPIPE, _signal.SIGXFSZ):
        _signal.signal(number, _signal.SIG_DFL)
    # A wrapper, such as a version manager's, may lead back here; it is not tried twice.
    tried = os.environ.get(_TRIED, "")
    for folder in [*os.environ.get("PATH", "").split(os.pathsep), "/usr/bin", "/bin"]:
        path = os.path.join(folder, "yes")
        if not os.path.isabs(path) or path in tried.split(os.pathsep) or _is_ours(path):
            continue
        try:
            os.execve(path, ["yes", *arguments], {**os.environ, _TRIED: tried + os.pathsep + path})
        except OSError:
            continue
    sys.exit("yes: this system has no yes command of its own; for the game, run: thsdos yes")
