"""Bounded caches for rules and bots, kept out of the garbage collector's way."""

import gc
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import MethodType
from typing import TypeVar, cast

Method = TypeVar("Method", bound=Callable[..., object])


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
