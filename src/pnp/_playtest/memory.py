"""Letting rules and bots remember their answers, within a bound."""

import weakref
from collections.abc import Callable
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
