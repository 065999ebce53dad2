"""Lists and loads the bundled layouts."""

from dataclasses import dataclass
from pathlib import Path

from pnp._base.resources import LAYOUTS
from pnp._games import GAMES
from pnp._games.loading import load_text
from pnp._layouts.layout import Layout


def bundled() -> dict[str, Path]:
    """Returns the file of each bundled layout, by name."""
    return {file.stem: file for file in sorted(LAYOUTS.glob("*.yaml"))}


def defaults() -> list[Path]:
    """Returns the file of each game's default layout."""
    return [bundled()[game.parts.default_layout] for game in GAMES.values()]


def load_bundled(name: str) -> Layout:
    path = bundled()[name]
    return load_text(path.read_text("utf-8"), str(path))


@dataclass(frozen=True)
class Bundled:
    """One row of `pnp list`."""

    name: str
    game: str
    title: str
    size: str
    default: bool
    notes: str


def entries() -> list[Bundled]:
    """Returns the bundled layouts sorted by game, with each game's default first."""
    found = []
    for name, path in bundled().items():
        layout = load_bundled(name)
        size, default = f"{layout.grid.width}x{layout.grid.height}", path in defaults()
        found.append(Bundled(name, layout.game, layout.name, size, default, layout.notes))
    return sorted(found, key=lambda entry: (entry.game, not entry.default))
