"""Finds ways through the house by breadth-first search over bit masks.

A mask is a set of cells held in one integer, where bit n stands for cell n. So `a & b` is the
intersection, `a & ~b` the difference, and `a >> cell & 1` tests for a cell. Rings are a list of
masks, where ring n holds the cells that are n steps from the nearest goal.
"""

from functools import lru_cache

from pnp._games.zombie_house.rules.position import Position
from pnp._layouts.grid import Edge, Maze, mask_of

_UNREACHABLE = 1000  # This stands for the distance to a cell that cannot be reached.


cached_mask = lru_cache(256)(
    mask_of
)  # It takes a frozenset, since the argument is the cache's key.


@lru_cache(64)
def _closed_maze(maze: Maze, planks: frozenset[Edge]) -> Maze:
    return maze.closing(planks)


def maze_with_planks(position: Position) -> Maze:
    """Returns the house's maze with every door and window that has planks closed."""
    return (
        _closed_maze(position.setup.maze, position.planks)
        if position.planks
        else position.setup.maze
    )


@lru_cache(256)
def rings_around(maze: Maze, goals: int) -> list[int]:
    """Returns the rings around the goals. The answer is cached, so pass the maze without planks."""
    return maze.rings(goals)


def within(maze: Maze, cells: int, steps: int) -> int:
    """Returns the mask of all cells that are at most this many steps from the given ones."""
    for _ in range(steps):
        cells = maze.spread(cells)
    return cells


def nearest(maze: Maze, goals: int, choices: int, obstacles: int = 0) -> int:
    """Returns those of `choices` that are fewest steps from a goal, or 0 if there is no way."""
    spread, open_cells = maze.spread, ~obstacles
    while not goals & choices:
        wider = goals | spread(goals) & open_cells
        if wider == goals:
            return 0
        goals = wider
    return goals & choices


def steps_to(rings: list[int], cell: int) -> int:
    """Returns the number of the ring that holds the cell."""
    bit = 1 << cell
    for steps, ring in enumerate(rings):
        if ring & bit:
            return steps
    return _UNREACHABLE
