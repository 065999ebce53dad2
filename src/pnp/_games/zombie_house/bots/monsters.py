"""The skilled monsters: they attack, guard what matters, and chase."""

from random import Random

from pnp._games.zombie_house.bots import odds
from pnp._games.zombie_house.bots.terrain import barred_maze, mask, open_rings, steps_to, within
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import END, SPIN, Action, Break, Move
from pnp._games.zombie_house.rules.position import Phase, Position
from pnp._layouts.grid import Cell, cells_of, mask_of

_RESTLESS = 0.1  # the chance that a guard joins the chase: guarding alone eats nobody
_DETOUR = 4  # steps saved that make planks worth a turn
_FASTEST = max(facts.SPEED.values())
_CHASERS = 3  # the nearest monsters, of which one is moved


class Monsters:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def act(self, table: Position) -> Action:
        if table.moved.issuperset(table.monsters):
            return END
        if table.phase is Phase.MONSTERS:
            return _break_planks(table) or SPIN
        return self._prowl(table, table.idle_monsters()) or END

    def _prowl(self, table: Position, idle: list[Cell]) -> Move | None:
        to_prey = open_rings(table.setup.maze, pawns := mask_of(table.pawns()))
        idle = _nearest_first(to_prey, mask_of(idle))
        for cell in idle:
            if (steps := steps_to(to_prey, cell)) > table.steps + _FASTEST:
                break
            if steps > table.monster_steps(cell):
                continue
            if attacks := {move.victim: move for move in table.monster_moves(cell) if move.victim}:
                return attacks[min(attacks, key=lambda seat: table.living[seat].hearts)]
        post = posts(table)
        free = [cell for cell in idle if not post >> cell & 1 or self._rng.random() < _RESTLESS]
        if post and not post & mask_of(table.monsters):
            to_post = open_rings(table.setup.maze, post)
            runners = mask_of(free)
            first = next(ring for ring in to_post if ring & (runners | pawns)) & runners
            if first and (move := towards(table, cells_of(first)[0], to_post)):
                return move
        return next(filter(None, (towards(table, cell, to_prey) for cell in free[:_CHASERS])), None)


def _nearest_first(rings: list[int], cells: int) -> list[Cell]:
    found = []
    for ring in rings:
        if ring & cells:
            found += cells_of(ring & cells)
    return found


def posts(table: Position) -> int:
    """Where the survivors must come: a dropped key or petrol, or else the truck."""
    missing = odds.missing(table)
    return odds.piles_with(table, missing) if missing else mask(table.setup.truck)


def towards(table: Position, cell: Cell, rings: list[int]) -> Move | None:
    moves = table.monster_moves(cell)
    ends = mask_of([move.path[-1] for move in moves])
    for ring in rings[: steps_to(rings, cell)]:
        if ring & ends:
            return next(move for move in moves if ring >> move.path[-1] & 1)
    return None


def _break_planks(table: Position) -> Break | None:
    """Only if the planks are all that keeps the nearest monster from its prey."""
    idle = table.idle_monsters() if table.planks else []
    beside = [(cell, pair) for pair in table.planks for cell in pair if cell in idle]
    if not beside:
        return None
    pawns, maze = mask_of(table.pawns()), barred_maze(table)
    opened = open_rings(table.setup.maze, pawns)
    for cell, pair in beside:
        steps, far_side = steps_to(opened, cell), sum(pair) - cell
        in_the_way = steps_to(opened, far_side) < steps
        if in_the_way and not within(maze, pawns, steps + _DETOUR - 1) & mask_of(idle):
            return Break(pair, monster=cell)
    return None
