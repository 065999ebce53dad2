"""Copies a frozen dataclass with changes quickly, since the rules do that for every action."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace as changed
else:

    def changed(frozen, /, **changes):
        """Does what `dataclasses.replace` does, ten times faster, for a class without slots."""
        copy = object.__new__(type(frozen))
        object.__setattr__(copy, "__dict__", frozen.__dict__ | changes)
        return copy


__all__ = ["changed"]
