"""Finds the layout files that a user means by a file, a folder or a bundled layout's name."""

import os
from collections.abc import Iterable
from pathlib import Path

from pnp._base.errors import PnpError
from pnp._base.text import fold
from pnp._base.words import Message
from pnp._jobs.bundled_layouts import bundled

SUFFIXES = (".yaml", ".yml")


def _named(name: str | os.PathLike[str]) -> list[Path]:
    """Lists the files that one name stands for.

    A file that is not found is listed too, so that reading it gives the reason.

    One that is not found is listed too, so that reading it says why.
    """
    path = Path(name)
    try:
        if path.is_dir():
            inside = (file for file in sorted(path.iterdir()) if not file.name.startswith("."))
            if files := [file for file in inside if file.suffix.lower() in SUFFIXES]:
                return files
        elif path.exists():
            return [path]
    except OSError:
        return [path]
    return [bundled().get(fold(str(name)), path)]


def every(names: Iterable[str]) -> list[Path]:
    """Lists the files for all of these names, each file once."""
    found: dict[str, Path] = {}
    for name in names:
        for path in _named(name):
            found.setdefault(os.path.normcase(path.absolute()), path)
    return list(found.values())


def one(name: str | os.PathLike[str]) -> Path:
    """Returns the single file that a name stands for, and refuses a folder of several."""
    first, *others = _named(name)
    if others:
        raise PnpError(Message("disk.several-layouts", folder=name, first=first))
    return first
