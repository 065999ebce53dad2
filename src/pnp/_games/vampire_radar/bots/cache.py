"""A cache for results that are computed from more than their key, where `lru_cache` cannot help."""

from collections.abc import Hashable
from typing import TypeVar

Value = TypeVar("Value")


class BoundedCache(dict[Hashable, Value]):
    """A dictionary that empties itself when it is full."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity

    def put(self, key: Hashable, value: Value) -> Value:
        """Store the value and return it."""
        if len(self) >= self._capacity:
            self.clear()
        self[key] = value
        return value
