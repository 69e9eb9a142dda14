"""A saved game as bytes: JSON with a version and a checksum. See docs/development/saves.md."""

import json
import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

from thsdos.engine.codec import WRONG_FORM, as_json, rebuilt
from thsdos.engine.match import AnyMatch, SomeMatch
from thsdos.engine.seats import Seat
from thsdos.pc.refusal import Refusal

VERSION = 4

Migrate = Callable[[int, Any], SomeMatch]  # is given an older save's version and state


class Unreadable(Exception):
    """The message completes "A saved game ..."."""


class _Mark(NamedTuple):
    """How far a save has got when the moves that lead to `position` are written."""

    position: object
    length: int
    checksum: int


class Encoder:
    """Gives each save of one match as a change to the last, so that a long log slows no move."""

    _START = b'{"version":%d,"state":' % VERSION

    def __init__(self, match: AnyMatch) -> None:
        self.match = match
        self._marks: list[_Mark] = []

    def changes(self) -> tuple[int, bytes]:
        """How many bytes of the last save still stand, and what follows them."""
        match, marks = self.match, self._marks
        del marks[len(match.positions) :]
        while marks and marks[-1].position is not match.positions[len(marks) - 1]:
            marks.pop()
        kept, parts = (marks[-1].length, []) if marks else (0, [self._START, self._opening()])
        if not marks:
            marks.append(_Mark(match.positions[0], sum(map(len, parts)), zlib.crc32(parts[1])))
        for index in range(len(marks) - 1, len(match.log)):
            parts.append(part := (b"," if index else b"") + as_json(match.log[index]).encode())
            length, checksum = marks[-1].length + len(part), zlib.crc32(part, marks[-1].checksum)
            marks.append(_Mark(match.positions[index + 1], length, checksum))
        return kept, b"".join([*parts, self._ending()])

    def _opening(self) -> bytes:
        begun = as_json({"seed": self.match.seed, "settings": self.match.settings})
        return b'{"begun":%s,"moves":[' % begun.encode()

    def _ending(self) -> bytes:
        """All that can change stands after the moves, so that saving touches one page."""
        names = ("just_undone", "practice", "seats", "state")
        now = b'],"now":%s}' % as_json({name: getattr(self.match, name) for name in names}).encode()
        return b'%s,"checksum":%d}\n' % (now, zlib.crc32(now, self._marks[-1].checksum))


def encode(match: AnyMatch) -> bytes:
    return Encoder(match).changes()[1]


def decode(data: bytes, kind: type[SomeMatch], migrate: Migrate[SomeMatch]) -> SomeMatch:
    try:
        save = json.loads(data)
        if save["version"] > VERSION:
            raise Unreadable("from a newer thsdos")
        version, state = save["version"], save["state"]
        if save["checksum"] != zlib.crc32(as_json(state).encode()):
            raise ValueError("wrong checksum")
        match = from_current_form(state, kind) if version == VERSION else migrate(version, state)
        match.check_saved()
        return match
    except (*WRONG_FORM, Refusal):
        raise Unreadable("that is damaged") from None


def from_current_form(state: Any, kind: type[SomeMatch]) -> SomeMatch:
    """Version 3 has it too, but for ROBIN."""
    return _match(kind, moves=state["moves"], **state["begun"], **state["now"])


def from_version_2(state: Any, kind: type[SomeMatch]) -> SomeMatch:
    """For a game whose saves differ from version 2 only in where the fields stand."""
    return _match(kind, **state, state=state["notes"])


def _match(kind: type[SomeMatch], **saved: Any) -> SomeMatch:
    match = kind(
        rebuilt(saved["settings"], kind.settings_type),
        rebuilt(saved["seats"], list[Seat]),
        rebuilt(saved["seed"], int),
    ).replay(rebuilt(saved["moves"], list[str]))
    match.just_undone = rebuilt(saved["just_undone"], bool)
    match.practice = rebuilt(saved["practice"], bool)
    match.state = rebuilt(saved["state"], kind.state_type)
    return match
