"""The state folder, with one file for each unfinished game.

A file is `GAME-TOKEN.json` while it is the one to ask about, `GAME-TOKEN.kept.json` once it has
been passed over or left for a new game, `GAME-TOKEN.aside.json` if it could not be read, and
`GAME-TOKEN.unfiled.json` while its result could not be given to the history. A running copy locks
its token, so no other copy touches its game.
"""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from thsdos.engine.match import SomeMatch
from thsdos.engine.save_format import Encoder, Migrate, Unreadable, decode
from thsdos.engine.shelves import ASIDE, CURRENT, KEPT, UNFILED, save_files
from thsdos.pc import files, system
from thsdos.pc.chance import fixed_by
from thsdos.pc.folders import state_folder
from thsdos.pc.paged_file import PagedFile


@dataclass
class Saved(Generic[SomeMatch]):
    match: SomeMatch
    shelf: str
    time: float


class Saves(Generic[SomeMatch]):
    def __init__(
        self, kind: type[SomeMatch], migrate: Migrate[SomeMatch], warn: Callable[[str], None]
    ) -> None:
        self._kind, self._name, self._migrate, self._warn = kind, kind.game, migrate, warn
        self._folder = state_folder()
        self._locks = system.locks.Claims(self._folder)
        self._held: set[str] = set()  # tokens that stay locked
        self._reserved: list[str] = []
        self._open: tuple[Encoder, PagedFile] | None = None  # for the game in play
        self._superseded: list[str] = []  # tokens, dropped once the game after them is saved
        self.trouble = ""  # why the game in play is not saved as it stands

    def close(self) -> None:
        self._locks.close()

    def unfinished(
        self, *shelves: str, most: int, wanted: Callable[[SomeMatch], bool] = lambda _: True
    ) -> list[Saved[SomeMatch]]:
        """Newest first. Each is locked until `take` or `pass_over` settles which is wanted."""
        found: list[Saved[SomeMatch]] = []
        with closing(self.each(*shelves, UNFILED)) as saves:
            for saved in saves:
                if wanted(saved.match) and (saved.shelf != UNFILED or saved.match.worth_resuming):
                    self._held.add(saved.match.token)
                    found.append(saved)
                if len(found) == most:
                    break
        return found

    def each(self, *shelves: str) -> Generator[Saved[SomeMatch], None, None]:
        """Newest first, and locked only while in hand: every lock slows the taking of the next."""
        complaints = []
        try:
            for time, token, shelf in self._listing(shelves):
                if not self._locks.take(token):
                    continue
                try:
                    match = decode(files.read(self._path(token, shelf)), self._kind, self._migrate)
                except FileNotFoundError:
                    pass
                except (Unreadable, OSError) as error:
                    if shelf != ASIDE:
                        complaints.append(self._set_aside(token, shelf, error))
                else:
                    match.token = token
                    yield Saved(match, shelf, time)
                finally:
                    if token not in self._held:
                        self._locks.give_up(token)
        finally:
            if complaints:
                others = len(complaints) - 1
                self._warn(complaints[0] + (f", and {others:,} more" if others else ""))

    def in_use_elsewhere(self) -> Iterator[SomeMatch]:
        """Those that other running copies are playing. They are only looked at."""
        return (match for match, _ in self._looked_at((CURRENT, UNFILED), running_only=True))

    def all_in_play(self) -> Iterator[SomeMatch]:
        """Whether they are running or not. They are only looked at."""
        return (match for match, _ in self._looked_at((CURRENT, KEPT), running_only=False))

    def secret_seeds(self) -> set[int]:
        """Of the games that may yet go on."""
        games = self._looked_at((CURRENT, KEPT, UNFILED), running_only=False)
        return {seed for match, running in games if (seed := match.secret_seed(running))}

    def _looked_at(
        self, shelves: tuple[str, ...], running_only: bool
    ) -> Iterator[tuple[SomeMatch, bool]]:
        for _, token, shelf in self._listing(shelves):
            if token in self._held:
                continue
            if is_free := self._locks.take(token):
                self._locks.give_up(token)
            if not (is_free and running_only):
                with suppress(Unreadable, OSError):
                    match = decode(files.read(self._path(token, shelf)), self._kind, self._migrate)
                    match.token = token
                    yield match, not is_free

    def reserve(self, *facts: object) -> bool:
        """For the game in play, until it is left. False if another running copy has these facts."""
        with suppress(OSError):
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
        token = f"{fixed_by(16**12, *facts):012x}"
        self._reserved += [token] * (is_free := self._locks.take(token))
        return is_free

    def take(self, saved: Saved[SomeMatch]) -> None:
        """Carry on with `saved`, in its own file."""
        token, encoder = saved.match.token, Encoder(saved.match)
        shelf = UNFILED if saved.shelf == UNFILED else CURRENT
        self._move(token, saved.shelf, shelf)
        self._open = encoder, PagedFile(self._path(token, shelf), encoder.changes()[1])
        self._hold_only(token)

    def pass_over(self, chosen: SomeMatch) -> bool:
        """Keep the games that were not chosen for `--resume`. True if any is unfinished."""
        self._hold_only(chosen.token)
        passed = False
        for saved in self.each(CURRENT):
            if saved.match.token != chosen.token:
                self.put_away(saved.match)
                passed |= saved.match.unfinished
        return passed

    def put_away(self, match: SomeMatch) -> None:
        self._move(match.token, CURRENT, KEPT)

    def leave(self, old: SomeMatch, new: SomeMatch, keep: bool) -> None:
        """Go on to `new`, which is saved before `old` is put away or dropped."""
        if not keep:
            self._superseded.append(old.token)
        self._open = None
        while self._reserved:
            self._locks.give_up(self._reserved.pop())
        self.record(new)
        if keep:
            self.put_away(old)
        self._hold_only(new.token)

    def filed_at_last(self, match: SomeMatch, shelf: str | None) -> None:
        """Move the save of a game that is not in play to `shelf`, or with none drop it."""
        if shelf is None:
            self._drop(match.token, UNFILED, CURRENT, KEPT)
        else:
            self._move(match.token, UNFILED, shelf)

    def record(self, match: SomeMatch, unfiled: bool = False) -> None:
        """Save `match` if it has changed, or drop its file if nothing would be lost by that."""
        if unfiled or match.worth_resuming or match.state.party:
            try:
                self._write(match, UNFILED if unfiled else CURRENT)
            except OSError as error:
                if not (self.trouble or unfiled):
                    self._warn(f"Cannot save for resuming: {files.cause(error)} ({self._folder})")
                self.trouble = files.cause(error)
                return
        elif self._open and self._open[1].may_exist:
            self._open[1].forget()
            self._drop(match.token, UNFILED, CURRENT)
        self.trouble = ""
        while self._superseded:
            self._drop(self._superseded.pop(), CURRENT)

    def holds(self, match: SomeMatch) -> bool:
        """Whether it has a save, if only from some moves ago."""
        shelves = (CURRENT, KEPT, UNFILED)
        return any(os.path.isfile(self._path(match.token, shelf)) for shelf in shelves)

    def _write(self, match: SomeMatch, shelf: str) -> None:
        path = self._path(match.token, shelf)
        if not self._open or self._open[0].match is not match:
            self._open = Encoder(match), PagedFile(path)
        encoder, file = self._open
        if file.path != path:
            file.move(path)
        if not file.overwrite(*encoder.changes()):
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            self._hold_only(match.token)
            file.replace()

    def _path(self, token: str, shelf: str) -> Path:
        return self._folder / f"{self._name}-{token}{shelf}.json"

    def _listing(self, shelves: tuple[str, ...]) -> list[tuple[float, str, str]]:
        found = []
        for game, token, shelf in save_files():
            if game == self._name and shelf in shelves:
                with suppress(OSError):
                    found.append((self._path(token, shelf).stat().st_mtime, token, shelf))
        return sorted(found, reverse=True)

    def _set_aside(self, token: str, shelf: str, error: Exception) -> str:
        why = f"that cannot be read ({files.cause(error)})" if isinstance(error, OSError) else error
        if self._move(token, shelf, ASIDE):
            return f"Set aside a save {why}: {self._path(token, ASIDE).name}"
        return f"Passed over a save {why}: {self._path(token, shelf).name}"

    def _move(self, token: str, shelf: str, new_shelf: str) -> bool:
        try:
            files.rename(self._path(token, shelf), self._path(token, new_shelf))
        except OSError:
            return False
        return True

    def _drop(self, token: str, *shelves: str) -> None:
        for shelf in shelves:
            with suppress(OSError):
                files.delete(self._path(token, shelf))

    def _hold_only(self, token: str) -> None:
        for other in self._held - {token}:
            self._locks.give_up(other)
        self._held = {token}
        self._locks.take(token)
