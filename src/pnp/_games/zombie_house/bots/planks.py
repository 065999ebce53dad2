"""Decides when a character's bot breaks planks, and where it lays them."""

from pnp._games.zombie_house.bots.odds import THREAT_STEPS
from pnp._games.zombie_house.bots.pathfinding import (
    cached_mask,
    maze_with_planks,
    nearest,
    rings_around,
    within,
)
from pnp._games.zombie_house.rules.actions import Action, Move
from pnp._games.zombie_house.rules.position import Position
from pnp._games.zombie_house.rules.view import plank_breaks
from pnp._layouts.grid import Edge, mask_of

_DETOUR_STEPS = 5  # The bot walks this many extra steps rather than break planks.


def break_through(position: Position, goals: int) -> Action | None:
    """Returns an attack on planks beside the character, if the way round to a goal is long."""
    if not (breaks := plank_breaks(position)):
        return None
    here = 1 << position.acting.cell
    direct = next(
        (n for n, ring in enumerate(rings_around(position.setup.maze, here)) if ring & goals), 0
    )
    if within(maze_with_planks(position), here, direct + _DETOUR_STEPS) & goals:
        return None
    beyond = (
        b for b in breaks if not nearest(position.setup.maze, goals, mask_of(b.planks)) & here
    )
    return next(beyond, None)


def barricade(position: Position, move: Move, pursuers: int, goals: int) -> Edge | None:
    """Returns a door or window on the path where planks would hold up a pursuer.

    The planks must not cut the character off from the truck, its friends or its goals.
    """
    end, maze = 1 << move.path[-1], maze_with_planks(position)
    for pair in reversed(position.setup.walks.openings_on(move.path)):
        barred = maze.closing([pair])
        if within(maze, end, THREAT_STEPS + 2) & pursuers & ~within(barred, end, THREAT_STEPS + 2):
            area = barred.flood(end)
            if (
                area & cached_mask(position.setup.truck)
                and not (mask_of(position.pawns()) | goals) & ~area
            ):
                return pair
    return None


def stranded_friends(position: Position) -> int:
    """Returns the mask of the friends who need the acting character to break planks for them."""
    breakers = position.setup.cards.plank_breakers
    if not position.acting.wields(breakers):
        return 0
    near_truck = maze_with_planks(position).flood(cached_mask(position.setup.truck))
    unarmed = (each.cell for each in position.living.values() if not each.wields(breakers))
    return mask_of(unarmed) & ~near_truck
