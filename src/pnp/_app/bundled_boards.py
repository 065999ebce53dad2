"""Describes the bundled boards for the home screen."""

import math
from dataclasses import asdict, replace
from functools import cache

from pnp._app.request import Json
from pnp._jobs import bundled_layouts
from pnp._jobs.audiences import audience
from pnp._jobs.fitting import kinds_of_kit, with_printed_name
from pnp._jobs.generation import as_text
from pnp._layouts.layout import Layout
from pnp._press.options import CHOICES


def _age(layout: Layout) -> float:
    return found.age if (found := audience(layout)) else math.inf


@cache
def layouts() -> dict[str, Layout]:
    """Returns the boards by name. Those for the youngest come first."""
    names = (entry.name for entry in bundled_layouts.entries())
    named = [(name, bundled_layouts.load_bundled(name)) for name in names]
    return dict(sorted(named, key=lambda pair: _age(pair[1])))


def edition(layout: Layout) -> str:
    """Returns `GAME`, or `GAME/THEME` for a board with a theme. Each edition has its own cover."""
    return f"{layout.game}/{layout.theme}" if layout.theme else layout.game


@cache
def featured() -> list[str]:
    """Names one board for each edition, which is the game's default where it can be."""
    chosen: dict[str, str] = {}
    for name in (*(path.stem for path in bundled_layouts.defaults()), *layouts()):
        chosen.setdefault(edition(layouts()[name]), name)
    return list(chosen.values())


def _described(name: str, layout: Layout) -> Json:
    """Describes one board. Its text lacks the notes, as they would be untrue after an edit."""
    found = audience(layout)
    return {
        "id": name,
        "game": layout.game,
        "theme": layout.theme,
        "names": {lang: with_printed_name(layout, lang).name for lang in CHOICES["lang"]},
        "text": as_text(replace(layout, notes="")).decode(),
        "players": list(layout.player_counts),
        "audience": found and asdict(found),
        "kits": kinds_of_kit(layout),
        "featured": name in featured(),
    }


def described() -> list[Json]:
    return [_described(*pair) for pair in layouts().items()]
