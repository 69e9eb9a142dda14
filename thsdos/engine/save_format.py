"""A saved game as bytes: JSON with a version and a checksum. See docs/files.md."""

import json
import zlib
from typing import Any, NamedTuple

from thsdos.engine.codec import WRONG_FORM, as_json, rebuilt
from thsdos.engine.match import AnyMatch, SomeMatch
from thsdos.engine.seats import Seat
from thsdos.pc.refusal import Refusal

VERSION = 2


class Unreadable(Exception):
    """The message completes "A saved game ..."."""


class _Mark(NamedTuple):
    """How far a save has got when the moves that lead to `position` are written."""

    position: object
    length: int
    checksums: tuple[int, ...]  # by `just_undone`, which is summed before the moves


class Encoder:
    """Gives each save of one match as a change to the last, so that a long log slows no move."""

    _START = b'{"version":%d,"state":{"moves":[' % VERSION

    def __init__(self, match: AnyMatch) -> None:
        self.match = match
        self._marks: list[_Mark] = []

    def changes(self) -> tuple[int, bytes]:
        """How many bytes of the last save still stand, and what follows them."""
        match, marks = self.match, self._marks
        del marks[len(match.positions) :]
        while marks and marks[-1].position is not match.positions[len(marks) - 1]:
            marks.pop()
        kept, parts = (marks[-1].length, []) if marks else (0, [self._START])
        if not marks:
            starts = (b'{"just_undone":%s,"moves":[' % word for word in (b"false", b"true"))
            marks.append(_Mark(match.positions[0], len(self._START), (*map(zlib.crc32, starts),)))
        for index in range(len(marks) - 1, len(match.log)):
            parts.append(part := (b"," if index else b"") + as_json(match.log[index]).encode())
            checksums = tuple(zlib.crc32(part, so_far) for so_far in marks[-1].checksums)
            marks.append(_Mark(match.positions[index + 1], marks[-1].length + len(part), checksums))
        return kept, b"".join([*parts, self._ending()])

    def _ending(self) -> bytes:
        """All that can change stands after the moves, so that saving touches one page."""
        match = self.match
        fields = {name: getattr(match, name) for name in ("practice", "seats", "seed", "settings")}
        rest = as_json(fields | {"notes": match.state}).encode()[1:]
        checksum = zlib.crc32(b"]," + rest, self._marks[-1].checksums[match.just_undone])
        just_undone = as_json(match.just_undone).encode()
        return b'],"just_undone":%s,%s,"checksum":%d}\n' % (just_undone, rest, checksum)


def encode(match: AnyMatch) -> bytes:
    return Encoder(match).changes()[1]


def decode(data: bytes, kind: type[SomeMatch]) -> SomeMatch:
    try:
        save = json.loads(data)
        if save["version"] > VERSION:
            raise Unreadable("from a newer thsdos")
        if save["checksum"] != zlib.crc32(as_json(save["state"]).encode()):
            raise ValueError("wrong checksum")
        if save["version"] == 1:
            return kind.from_version_1(save["state"])
        return _match(save["state"], kind)
    except (*WRONG_FORM, Refusal):
        raise Unreadable("that is damaged") from None


def _match(state: Any, kind: type[SomeMatch]) -> SomeMatch:
    match = kind(
        rebuilt(state["settings"], kind.settings_type),
        rebuilt(state["seats"], list[Seat]),
        rebuilt(state["seed"], int),
    ).replay(rebuilt(state["moves"], list[str]))
    match.just_undone = rebuilt(state["just_undone"], bool)
    match.practice = rebuilt(state["practice"], bool)
    match.state = rebuilt(state["notes"], kind.state_type)
    return match
