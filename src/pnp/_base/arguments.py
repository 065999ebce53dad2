"""Checks the types of the Python API's arguments, so that a mistake names its argument."""

import inspect
import os
import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from functools import wraps
from numbers import Real
from typing import Any, NamedTuple, ParamSpec, TypeVar

from pnp._base.errors import PnpError
from pnp._base.words import Message

P = ParamSpec("P")
T = TypeVar("T")


class WrongType(PnpError, TypeError):
    """An argument has the wrong type. A caller may catch it as either of its bases."""


def wrong_type(name: str, expected: str, value: object) -> WrongType:
    return WrongType(
        Message("argument.wrong-type", name=name, expected=expected, value=reprlib.repr(value))
    )


class ArgumentType(NamedTuple):
    """What an argument may be, and how an accepted value is brought into its usual form."""

    description: str
    accepts: Callable[[Any], bool]
    convert: Callable[[Any], Any] = lambda value: value

    def or_none(self) -> "ArgumentType":
        return ArgumentType(
            self.description,
            lambda value: value is None or self.accepts(value),
            lambda value: None if value is None else self.convert(value),
        )


def _is_number(value: object) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def _is_path(value: object) -> bool:
    name = os.fspath(value) if isinstance(value, os.PathLike) else value
    return isinstance(name, str) and "\0" not in name


TEXT = ArgumentType("text", lambda value: isinstance(value, str))
FLAG = ArgumentType("True or False", lambda value: value in (True, False, None))
NUMBER = ArgumentType(
    "a number", _is_number, lambda value: value if type(value) is int else float(value)
)
WHOLE = ArgumentType("a whole number", lambda value: _is_number(value) and value % 1 == 0, int)
SEED = ArgumentType("a whole number", lambda value: isinstance(value, Real | str)).or_none()
PATH = ArgumentType("a file name or a Path", _is_path)
NAMED = ArgumentType(
    "a dict with text keys",
    lambda value: isinstance(value, Mapping) and all(map(TEXT.accepts, value)),
)


def several(wanted: ArgumentType, description: str, or_one: bool = False) -> ArgumentType:
    """Returns the type of a collection of such values.

    With `or_one`, a single value is accepted too.
    """

    def accepts(value: Any) -> bool:
        if or_one and wanted.accepts(value):
            return True
        is_collection = isinstance(value, Iterable) and not isinstance(value, str | bytes)
        return is_collection and all(map(wanted.accepts, value))

    def convert(value: Any) -> Any:
        return wanted.convert(value) if wanted.accepts(value) else tuple(map(wanted.convert, value))

    return ArgumentType(description, accepts, convert)


def checked(**types: ArgumentType) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Returns a decorator that checks each argument against the type given for its name."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        signature = inspect.signature(function)

        @wraps(function)
        def checking(*args: P.args, **keywords: P.kwargs) -> T:
            bound = signature.bind(*args, **keywords)
            for name, given in bound.arguments.items():
                wanted = types[name]
                if signature.parameters[name].default is None:
                    wanted = wanted.or_none()
                # An iterator can be read only once, and the check would use it up.
                value = list(given) if isinstance(given, Iterator) else given
                if not wanted.accepts(value):
                    raise wrong_type(name, wanted.description, given)
                bound.arguments[name] = wanted.convert(value)
            return function(*bound.args, **bound.kwargs)

        return checking

    return decorate
