"""Defines type variables with defaults, which Python itself has only from 3.13 on."""

import typing

if typing.TYPE_CHECKING:
    from typing_extensions import TypeVar
else:

    def TypeVar(name, *, default, **options):
        """Returns an ordinary type variable, since only a type checker needs the default."""
        return typing.TypeVar(name, **options)


__all__ = ["TypeVar"]
