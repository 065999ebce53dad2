"""Says of a bundled board who it is for, how hard it is and about how long it takes.

Each game's `board/audiences.yaml` holds the figures, and a test measures them again.
"""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import yaml

from pnp._base.text import fold
from pnp._base.words import Words
from pnp._games import GAMES
from pnp._jobs.bundled_layouts import load_bundled
from pnp._layouts.layout import Layout

_EVEN = range(40, 61)  # In an even game, beginners on the first side win these percentages.
_ROUNDED_TO = 5  # minutes


@dataclass(frozen=True)
class Audience:
    age: int  # This is the youngest age that we suggest.
    fewest_players: int
    most_players: int
    difficulty: str  # This is easy, even or hard, for beginners on the first side.
    minutes: int


@cache
def figures(game: str) -> dict[str, Any]:
    """Returns a game's file of figures, which is empty if it has none."""
    file = GAMES[game].folder / "board" / "audiences.yaml"
    return dict(yaml.safe_load(file.read_bytes())) if file.exists() else {"boards": {}}


def audience(layout: Layout) -> Audience | None:
    """Returns None unless the layout is a bundled board that plays as it came."""
    known, name = figures(layout.game), fold(layout.name)
    if name not in known["boards"] or replace(load_bundled(name), notes=layout.notes) != layout:
        return None
    board, counts = known["boards"][name], layout.player_counts
    wins, minutes = board["wins"], board["actions"] * known["seconds-an-action"] / 60
    difficulty = "even" if wins in _EVEN else "hard" if wins < _EVEN[0] else "easy"
    rounded = _ROUNDED_TO * max(1, round(minutes / _ROUNDED_TO))
    return Audience(board["age"], counts[0], counts[-1], difficulty, rounded)


def audience_in_words(layout: Layout, words: Words) -> str:
    if (found := audience(layout)) is None:
        return ""
    return words(
        "audience.line",
        age=found.age,
        fewest=found.fewest_players,
        most=found.most_players,
        difficulty=words(f"difficulty.{found.difficulty}"),
        minutes=found.minutes,
    )
