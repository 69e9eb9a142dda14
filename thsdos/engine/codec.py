"""Typed values to JSON and back."""

import json
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

Value = TypeVar("Value")

# What `json.loads` and `rebuilt` raise for data of the wrong form.
WRONG_FORM = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)

_field_types = cache(get_type_hints)
as_json = json.JSONEncoder(default=vars, separators=(",", ":"), sort_keys=True).encode


def plain(value: object) -> Any:
    return json.loads(as_json(value))


def rebuilt(value: Any, kind: type[Value]) -> Value:
    """`kind` may be made of numbers, strings, enums, lists, tuples, dataclasses and None."""
    result: Value = _rebuilt(value, kind)
    return result


def _rebuilt(value: Any, kind: Any) -> Any:
    if isinstance(kind, UnionType):
        [present] = [option for option in get_args(kind) if option is not NoneType]
        return None if value is None else _rebuilt(value, present)
    if (sequence := get_origin(kind)) in (list, tuple):
        return sequence(_rebuilt(item, get_args(kind)[0]) for item in _rebuilt(value, list))
    if issubclass(kind, Enum):
        return kind(value)
    if isinstance(kind, type) and is_dataclass(kind):
        fields = _field_types(kind)
        return kind(**{name: _rebuilt(item, fields[name]) for name, item in value.items()})
    if type(value) is not kind and (type(value), kind) != (int, float):
        raise TypeError(f"{value!r} is not {kind}")
    return value


def require(*conditions: object) -> None:
    """For a dataclass to refuse values that are of the right type but out of range."""
    if not all(conditions):
        raise ValueError("out of range")
