"""The table as masks, for finding ways over whole sets of cells at once."""

from functools import lru_cache

from pnp._games.zombie_house.rules.position import Position
from pnp._layouts.grid import Edge, Maze, mask_of

FAR = 1000  # steps to where there is no way


mask = lru_cache(256)(mask_of)  # of a frozenset


@lru_cache(64)
def _maze(maze: Maze, planks: frozenset[Edge]) -> Maze:
    return maze.closing(planks)


def barred_maze(table: Position) -> Maze:
    """With the planks closed."""
    return _maze(table.setup.maze, table.planks) if table.planks else table.setup.maze


@lru_cache(256)
def open_rings(maze: Maze, goals: int) -> list[int]:
    """The cells 0, 1, 2, ... steps from the nearest goal, as if there were no planks."""
    return maze.rings(goals)


def within(maze: Maze, cells: int, steps: int) -> int:
    for _ in range(steps):
        cells = maze.spread(cells)
    return cells


def nearest(maze: Maze, goals: int, choices: int, obstacles: int = 0) -> int:
    """Those of `choices` that are fewest steps from a goal; 0 if there is no way."""
    spread, open_cells = maze.spread, ~obstacles
    while not goals & choices:
        wider = goals | spread(goals) & open_cells
        if wider == goals:
            return 0
        goals = wider
    return goals & choices


def steps_to(rings: list[int], cell: int) -> int:
    bit = 1 << cell
    for steps, ring in enumerate(rings):
        if ring & bit:
            return steps
    return FAR
