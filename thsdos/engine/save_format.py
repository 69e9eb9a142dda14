"""A saved game as bytes: JSON with a version and a checksum. See docs/files.md."""

import json
import zlib
from typing import Any

from thsdos.engine.codec import WRONG_FORM, as_json, rebuilt
from thsdos.engine.match import AnyMatch, SomeMatch
from thsdos.engine.seats import Seat
from thsdos.pc.refusal import Refusal

VERSION = 2


class Unreadable(Exception):
    """The message completes "A saved game ..."."""


def encode(match: AnyMatch) -> bytes:
    state = as_json(
        {
            "settings": match.settings,
            "seats": match.seats,
            "seed": match.seed,
            "moves": match.log,
            "just_undone": match.just_undone,
            "practice": match.practice,
            "notes": match.notes,
        }
    ).encode()
    # The checksum comes last, near whatever else changes, so that saving touches one page.
    return b'{"version":%d,"state":%s,"checksum":%d}\n' % (VERSION, state, zlib.crc32(state))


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
    match.notes = rebuilt(state["notes"], kind.notes_type)
    return match
