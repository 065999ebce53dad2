"""Generates random legal boards."""

from collections.abc import Sequence
from random import Random

from pnp._games.vampire_radar.board.checks import faults
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import SIDES

NAMES: tuple[Sequence[str], Sequence[str]] = (
    (
        "Ashen", "Black", "Broken", "Cold", "Crimson", "Dusty", "Forgotten", "Frozen", "Gloomy",
        "Hollow", "Howling", "Ivy", "Lonely", "Midnight", "Misty", "Mossy", "Pale", "Raven",
        "Rusty", "Silent", "Silver", "Sunken", "Thorny", "Velvet", "Winter",
    ),
    (
        "Abbey", "Belfry", "Castle", "Catacombs", "Cellar", "Cloister", "Courtyard", "Dungeon",
        "Gallery", "Gatehouse", "Keep", "Library", "Manor", "Mausoleum", "Priory", "Ruins", "Tomb",
        "Tower", "Undercroft", "Vault",
    ),
)  # fmt: skip

_INNER = [cell for cell in facts.GRID.cells if cell not in facts.GRID.corners]


def _laid(kind: str, rng: Random) -> str:
    return f"wall-{rng.choice(SIDES)}" if kind == "wall" else kind


def draw(rng: Random) -> Board:
    """Returns a random legal board, by rejection sampling, so that all are equally likely."""
    stock = [kind for kind, tiles in facts.TILES.items() for _ in range(tiles)]
    # The blanks come last in the stock, and four of them go in the corners.
    del stock[len(_INNER) :]
    while True:
        rng.shuffle(stock)
        laid = dict(zip(_INNER, (_laid(kind, rng) for kind in stock), strict=True))
        board = Board(grid=facts.GRID, tiles=tuple(laid.get(c, "blank") for c in facts.GRID.cells))
        if not any(faults(board)):
            return board
