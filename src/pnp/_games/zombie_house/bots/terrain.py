"""The table as masks, for finding ways over whole sets of cells at once."""

from functools import lru_cache

from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.table import Table
from pnp._layouts.grid import Edge, Maze, mask_of

mask = lru_cache(256)(mask_of)  # of a frozenset


@lru_cache(64)
def _maze(setup: Setup, planks: frozenset[Edge]) -> Maze:
    return setup.maze.closing(planks)


def barred_maze(table: Table) -> Maze:
    """With the planks closed."""
    return _maze(table.setup, table.planks)


@lru_cache(1024)
def open_rings(setup: Setup, goals: int) -> list[int]:
    """The cells 0, 1, 2, ... steps from the nearest goal, as if there were no planks."""
    return setup.maze.rings(goals)
