"""Implements the skilled bot for the monsters.

It follows fixed priorities: attack, then guard, then chase.

Sets of cells are bit masks, as `pathfinding` explains.
"""

from random import Random

from pnp._games.zombie_house.bots import odds
from pnp._games.zombie_house.bots.pathfinding import (
    cached_mask,
    maze_with_planks,
    rings_around,
    steps_to,
    within,
)
from pnp._games.zombie_house.rules.actions import END, SPIN, Action, Break, Move
from pnp._games.zombie_house.rules.position import Phase, Position
from pnp._layouts.grid import Cell, cells_of, mask_of

_LEAVE_GUARD_CHANCE = (
    0.1  # A guard joins the chase with this chance, because guarding alone eats nobody.
)
_DETOUR_STEPS = 4  # Breaking planks is worth a turn if it saves this many steps.
_CHASERS = 3  # The chaser is one of this many monsters nearest to the characters.


class SkilledMonsters:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def act(self, position: Position) -> Action:
        if position.moved.issuperset(position.monsters):
            return END
        if position.phase is Phase.MONSTERS:
            return _break_planks(position) or SPIN
        return self._move(position, position.idle_monsters()) or END

    def _move(self, position: Position, idle: list[Cell]) -> Move | None:
        """Returns the move to make after the spin, or None if no move helps.

        It attacks if it can, with the hardest bite, and picks the victim with the fewest hearts.
        Otherwise it sends a monster to a place that needs a guard, if the monster is as near as any
        character. Otherwise it chases.
        """
        prey_rings = rings_around(position.setup.maze, pawns := mask_of(position.pawns()))
        idle, cards = _nearest_first(prey_rings, mask_of(idle)), position.setup.cards
        in_range = sum(prey_rings[: max(0, position.steps + cards.top_speed + 1)])
        attackers = [cell for cell in idle if in_range >> cell & 1]
        if len(cards.bite_shares) > 1:
            attackers.sort(key=lambda cell: -cards.types[position.monsters[cell]].bite)
        for cell in attackers:
            if steps_to(prey_rings, cell) > position.monster_steps(cell):
                continue
            if attacks := {
                move.victim: move for move in position.monster_moves(cell) if move.victim
            }:
                return attacks[min(attacks, key=lambda seat: position.living[seat].hearts)]
        to_guard = cells_to_guard(position)
        free = [
            cell
            for cell in idle
            if not to_guard >> cell & 1 or self._rng.random() < _LEAVE_GUARD_CHANCE
        ]
        if to_guard and not to_guard & mask_of(position.monsters):
            guard_rings = rings_around(position.setup.maze, to_guard)
            free_cells = mask_of(free)
            closest = next(ring for ring in guard_rings if ring & (free_cells | pawns)) & free_cells
            if closest and (move := move_towards(position, cells_of(closest)[0], guard_rings)):
                return move
        return next(
            filter(None, (move_towards(position, cell, prey_rings) for cell in free[:_CHASERS])),
            None,
        )


def _nearest_first(rings: list[int], cells: int) -> list[Cell]:
    """Returns the cells of a mask in the order of the rings that they lie in."""
    found = []
    for ring in rings:
        if ring & cells:
            found += cells_of(ring & cells)
    return found


def cells_to_guard(position: Position) -> int:
    """Returns the cells that the survivors must reach.

    These are the piles with an escape item that they lack. Once they hold all, it is the truck.
    """
    missing_items = odds.missing_items(position)
    return (
        odds.piles_with(position, missing_items)
        if missing_items
        else cached_mask(position.setup.truck)
    )


def move_towards(position: Position, cell: Cell, rings: list[int]) -> Move | None:
    """Returns the monster's move that ends nearest to the rings' centre, if any gets nearer."""
    moves = position.monster_moves(cell)
    ends = mask_of([move.path[-1] for move in moves])
    for ring in rings[: steps_to(rings, cell)]:
        if ring & ends:
            return next(move for move in moves if ring >> move.path[-1] & 1)
    return None


def _break_planks(position: Position) -> Break | None:
    """Returns an attack on planks, if they are what keeps the nearest monster from its prey."""
    idle = position.idle_monsters() if position.planks else []
    beside = [(cell, pair) for pair in position.planks for cell in pair if cell in idle]
    if not beside:
        return None
    pawns, maze = mask_of(position.pawns()), maze_with_planks(position)
    prey_rings = rings_around(position.setup.maze, pawns)
    for cell, pair in beside:
        steps, far_side = steps_to(prey_rings, cell), sum(pair) - cell
        in_the_way = steps_to(prey_rings, far_side) < steps
        if in_the_way and not within(maze, pawns, steps + _DETOUR_STEPS - 1) & mask_of(idle):
            return Break(pair, monster=cell)
    return None
