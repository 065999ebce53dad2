"""What keeps bulk play fast: cheap copies, bounded caches, and no search for garbage."""

import gc
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import MethodType
from typing import TYPE_CHECKING, TypeVar, cast

T = TypeVar("T")
Method = TypeVar("Method", bound=Callable[..., object])

if TYPE_CHECKING:
    from dataclasses import replace as changed
else:

    def changed(frozen, /, **changes):
        """`dataclasses.replace` in a tenth of the time, for a class without slots."""
        copy = object.__new__(type(frozen))
        object.__setattr__(copy, "__dict__", frozen.__dict__ | changes)
        return copy


# Makes a named tuple from all its fields in half the time, for those that every action needs.
quickly = tuple.__new__

__all__ = ["changed", "copied", "no_collecting", "quickly", "remembering"]


def copied(original: T) -> T:
    """`copy.copy` in a fifth of the time, for a class without slots."""
    copy = object.__new__(type(original))
    copy.__dict__.update(original.__dict__)
    return copy


def remembering(answers: int, method: Method) -> Method:
    """The method with a cache that goes when its object does.

    A plain cache would hold its object in a cycle, and collecting that stalls the editor.
    """
    bound = cast(MethodType, method)
    return cast(
        Method, lru_cache(answers)(MethodType(bound.__func__, weakref.proxy(bound.__self__)))
    )


@contextmanager
def no_collecting() -> Iterator[None]:
    """Games leave no cycles, so searching their caches for garbage is time lost."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
