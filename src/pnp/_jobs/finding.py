"""From what a user names to layout files: a file, a folder, or a bundled layout."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pnp._base.errors import PnpError
from pnp._base.resources import LAYOUTS
from pnp._base.text import fold
from pnp._games import GAMES
from pnp._games.loading import load_file

SUFFIXES = (".yaml", ".yml")


def bundled() -> dict[str, Path]:
    return {file.stem: file for file in sorted(LAYOUTS.glob("*.yaml"))}


def defaults() -> list[Path]:
    return [bundled()[game.layout.DEFAULT] for game in GAMES.values()]


def _named(name: str | os.PathLike[str]) -> list[Path]:
    """What is not found stays in the list, so that reading it reports why."""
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
    found: dict[str, Path] = {}
    for name in names:
        for path in _named(name):
            found.setdefault(os.path.normcase(path.absolute()), path)
    return list(found.values())


def one(name: str | os.PathLike[str]) -> Path:
    first, *others = _named(name)
    if others:
        raise PnpError(f"{name}: this folder holds several layouts. Name one, such as {first}.")
    return first


@dataclass(frozen=True)
class Bundled:
    name: str
    game: str
    title: str
    size: str
    default: bool
    notes: str


def catalogue() -> list[Bundled]:
    """By game, the default first."""
    entries = []
    for name, path in bundled().items():
        layout = load_file(path)
        size, default = f"{layout.grid.width}x{layout.grid.height}", path in defaults()
        entries.append(Bundled(name, layout.game, layout.name, size, default, layout.notes))
    return sorted(entries, key=lambda entry: (entry.game, not entry.default))
