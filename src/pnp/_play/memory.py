"""A fast way to copy a frozen dataclass with changes, which the rules do for every action."""

import weakref
from collections.abc import Callable
from functools import lru_cache
from types import MethodType
from typing import TYPE_CHECKING, TypeVar, cast

Method = TypeVar("Method", bound=Callable[..., object])

if TYPE_CHECKING:
    from dataclasses import replace as changed
else:

    def changed(frozen, /, **changes):
        """`dataclasses.replace` in a tenth of the time, for a class without slots."""
        copy = object.__new__(type(frozen))
        object.__setattr__(copy, "__dict__", frozen.__dict__ | changes)
        return copy


__all__ = ["changed", "remembering"]


def remembering(answers: int, method: Method) -> Method:
    """The method with a cache that goes when its object does.

    A plain cache would hold its object in a cycle, and collecting that stalls the editor.
    """
    bound = cast(MethodType, method)
    return cast(
        Method, lru_cache(answers)(MethodType(bound.__func__, weakref.proxy(bound.__self__)))
    )
