"""A saved game as bytes: JSON with a version and a checksum. See docs/files.md."""

import json
import zlib
from dataclasses import is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

State = TypeVar("State")

VERSION = 1


class Unreadable(Exception):
    """The message completes "A saved game ..."."""


def _as_json(state: object) -> str:
    return json.dumps(state, default=vars, separators=(",", ":"), sort_keys=True)


def encode(state: object) -> bytes:
    text = _as_json(state)
    return (
        f'{{"version":{VERSION},"checksum":{zlib.crc32(text.encode())},"state":{text}}}\n'.encode()
    )


def decode(data: bytes, state_type: type[State]) -> State:
    try:
        save = json.loads(data)
        if save["version"] > VERSION:
            raise Unreadable("from a newer thsdos")
        if save["checksum"] != zlib.crc32(_as_json(save["state"]).encode()):
            raise ValueError("wrong checksum")
        state: State = _rebuilt(save["state"], state_type)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise Unreadable("that is damaged") from None
    return state


def _rebuilt(value: Any, kind: Any) -> Any:
    if isinstance(kind, UnionType):
        [present] = [option for option in get_args(kind) if option is not NoneType]
        return None if value is None else _rebuilt(value, present)
    if get_origin(kind) is list:
        return [_rebuilt(item, get_args(kind)[0]) for item in value]
    if issubclass(kind, Enum):
        return kind(value)
    if isinstance(kind, type) and is_dataclass(kind):
        fields = get_type_hints(kind)
        return kind(**{name: _rebuilt(item, fields[name]) for name, item in value.items()})
    if not isinstance(value, kind):
        raise TypeError(f"{value!r} is not {kind}")
    return value
