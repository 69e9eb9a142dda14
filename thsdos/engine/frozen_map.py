"""A map for positions, which never change and are all kept."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_WIDTH = 32
_EMPTY: Any = (({},) * _WIDTH,) * _WIDTH


@dataclass(frozen=True)
class FrozenMap(Generic[K, V]):
    """A changed copy shares all but one of its 1,024 buckets, so it costs the same at any size."""

    _rows: tuple[tuple[dict[K, V], ...], ...] = _EMPTY

    def get(self, key: K) -> V | None:
        row, column = _bucket_of(key)
        return self._rows[row][column].get(key)

    def __getitem__(self, key: K) -> V:
        row, column = _bucket_of(key)
        return self._rows[row][column][key]

    def set(self, key: K, value: V) -> "FrozenMap[K, V]":
        row, column = _bucket_of(key)
        rows, buckets = list(self._rows), list(self._rows[row])
        buckets[column] = buckets[column] | {key: value}
        rows[row] = tuple(buckets)
        return FrozenMap(tuple(rows))


def _bucket_of(key: Hashable) -> tuple[int, int]:
    return divmod(hash(key) % _WIDTH**2, _WIDTH)
