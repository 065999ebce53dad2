"""Keeps the events of a game so far, in a form that all the states of the game can share."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar, overload

T = TypeVar("T")


class History(Sequence[T]):
    """A sequence that never changes, and is equal to the tuple of its items.

    It is the first `length` items of a list, to which longer histories go on appending. So one
    more event takes constant time and memory, however many earlier states are kept for undo.
    """

    __slots__ = ("_items", "_length")

    def __init__(self, items: list[T], length: int = 0) -> None:
        self._items = items
        self._length = length

    def plus(self, item: T) -> "History[T]":
        """Returns a history with one more item."""
        items = self._items
        if len(items) > self._length:
            # The game once went on differently from here, as before an undo.
            items = items[: self._length]
        items.append(item)
        return History(items, self._length + 1)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return islice(self._items, self._length)

    @overload
    def __getitem__(self, index: int) -> T: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[T]: ...

    def __getitem__(self, index: int | slice) -> T | Sequence[T]:
        places = range(self._length)[index]
        if isinstance(places, int):
            return self._items[places]
        if places == range(len(places)):
            return History(self._items, len(places))
        return tuple(self._items[place] for place in places)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, History) and other._items is self._items:
            return other._length == self._length
        return isinstance(other, History | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"History{tuple(self)}"
