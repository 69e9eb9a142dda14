"""What a system provides. Each part is a module of the same name in `posix/` and in `windows/`."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from thsdos.pc.printing.printout import Printout

if TYPE_CHECKING:
    import blessed

TRUECOLOUR = 1 << 24
HUNG_UP, INTERRUPTED, BROKEN_PIPE = 129, 130, 141  # exit statuses, as a Unix shell gives them
IN_DOUBT = "It may not have been printed"

Result = TypeVar("Result")


class Stopped(BaseException):
    """A signal, Ctrl-C or the closing of the window ended the program."""

    def __init__(self, status: int) -> None:
        self.status = status


class PartlySent(OSError):
    """The printer failed after some of the page may have gone."""


class Files(Protocol):
    @property
    def CAUSES(self) -> Mapping[int, str]:
        """Words for the error numbers that mean something else here."""

    def state_folder(self) -> Path: ...

    def data_folder(self) -> Path: ...

    def typed_path(self, text: str, /) -> str:
        """With what the system's shell would have done to it, such as expanding `~`."""

    def quoted(self, word: str, /) -> str:
        """For a command that the player is told to type."""

    def patiently(self, use: Callable[[], Result], /) -> Result:
        """Open, rename or delete a file that another program may have open for a moment."""

    def open_to_change(self, path: Path, /) -> int: ...

    def write(self, handle: int, data: bytes, place: int, /) -> int: ...

    def is_write_protected(self, path: Path, /) -> bool:
        """For everyone, even root, who could write anyway: someone set it so on purpose."""

    def is_on_a_read_only_disk(self, path: Path, /) -> bool: ...

    def take_after(self, handle: int, old: os.stat_result, /) -> None:
        """Give a new file the permissions and owner of the one that it will replace."""

    def a_copy_would_do(self, path: Path, /) -> bool:
        """Whether a copy that was renamed into its place would be the same file to everyone."""

    def largest_size(self) -> float:
        """That this process may give a file."""

    def allow_open_files(self, wanted: int, /) -> int:
        """Raise this process's limit as far as it may go, and say how many of those it allows."""


class Claims(Protocol):
    """Locks on saved games, which the system undoes however the program ends."""

    def take(self, token: str, /) -> bool:
        """False if another copy has it."""

    def give_up(self, token: str, /) -> None: ...

    def close(self) -> None: ...


class Locks(Protocol):
    def Claims(self, folder: Path, /) -> Claims: ...

    def sole_writer(self, path: Path, seconds: float, /) -> AbstractContextManager[None]:
        """Of a folder or a file. Raises TimeoutError. Where nothing locks, it goes on without."""

    def allows_locks(self, path: Path, /) -> bool:
        """Of the kind that SQLite takes."""


class Printing(Protocol):
    @property
    def DESTINATIONS(self) -> str:
        """For the help of `--printer`."""

    def queue_named(self, destination: str, /) -> str | None:
        """Other than by `lpr:`. Empty for the default one, and None for a file or a device."""

    def lasting_name(self, path: Path, /) -> str:
        """The name of a file or a device, as it could be given in any folder."""

    def default_queue(self) -> str | None: ...

    def submit(self, printout: Printout, queue: str | None, /) -> str:
        """Print on `queue`, or on the default one, and say what became of the job."""

    def send(self, path: Path, data: bytes, /) -> None:
        """To a device, or onto the end of a file. It never waits for ever."""

    def usual_paper(self) -> str:
        """`a4` or `letter`."""


class Command(NamedTuple):
    words: Sequence[str]
    variables: Mapping[str, str] = {}  # added to the environment


class Sound(Protocol):
    @property
    def PLAYERS(self) -> Sequence[tuple[str, ...]]:
        """Commands that play the WAV file that is named after them, best first."""

    @property
    def APART(self) -> Mapping[str, Any]:
        """For `Popen`, to start a program where neither Ctrl-C nor the terminal can reach it."""

    @property
    def VOICE_ADVICE(self) -> str: ...

    def has_a_player(self) -> bool: ...

    def find_voice(self) -> str | None: ...

    def speaking(self, voice: str, words: str, slowly: bool, /) -> Command: ...


class Typing(Protocol):
    def wait(self, seconds: float | None, /) -> bool:
        """Whether there is something to read, within `seconds`."""

    def read_byte(self) -> bytes:
        """As xterm would send it. Empty if nothing waits. Raises EOFError after a hang-up."""


class FullScreen(Protocol):
    """The terminal while a game has all of it. Any of this may raise `Stopped`."""

    has_mouse: bool  # known without asking the terminal

    def borrow(self) -> None: ...

    def give_back(self) -> None: ...

    def read_byte(self) -> bytes:
        """As xterm would send it. Empty if nothing waits."""

    def write(self, text: str, /) -> None: ...

    def sleep(self, seconds: float | None, /) -> None:
        """Wait for input, a signal or `wake`, but no longer than `seconds`."""

    def wake(self) -> None:
        """Any thread may call this."""

    def obey_signals(self) -> bool:
        """Whether the screen must be drawn afresh."""

    def use_mouse(self, wanted: bool, /) -> None:
        """Whatever it needs besides the escape sequence."""


class Terminal(Protocol):
    def FullScreen(
        self, encoding: str, entering: Callable[[], str], leaving: Callable[[], str], /
    ) -> FullScreen:
        """It writes `entering` whenever it takes the terminal, and `leaving` when it lets go."""

    def is_terminal(self, stream: int, /) -> bool: ...

    def kind(self) -> str:
        """Its name in terminfo, if it has one."""

    def colours(self, codes: "blessed.Terminal", /) -> int: ...

    def encoding(self) -> str: ...

    def has_quarter_blocks(self) -> bool:
        """Whether its font may be trusted to have them, if its encoding does."""

    def send_codes(self, stream: int, codes: str, /) -> None:
        """Write escape sequences outside a game's screen, if they would be understood there."""

    def key_by_key(self, out: int, redraw: Callable[[], None], /) -> AbstractContextManager[Typing]:
        """No echo, and pastes in brackets. `redraw` is called at first, and after Ctrl-Z."""

    def is_broken_pipe(self, error: OSError, /) -> bool: ...


System = tuple[Files, Locks, Printing, Sound, Terminal]
