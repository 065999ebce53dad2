"""The skilled bot for an eaten player: it attacks, guards what matters, and chases."""

from random import Random

from pnp._games.zombie_house.bots.terrain import barred_maze, mask, open_rings
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import END, SPIN, Action, Break, Move
from pnp._games.zombie_house.rules.table import Phase, Table
from pnp._layouts.grid import mask_of

_RESTLESS = 0.1  # the chance that a guard joins the chase: guarding alone eats nobody
_DETOUR = 4  # steps saved that make planks worth a turn
_FAR = 1000


def act(table: Table, rng: Random) -> Action:
    idle = table.idle_monsters()
    if not idle:
        return END
    if table.phase is Phase.MONSTERS:
        return _break_planks(table, idle) or SPIN
    rings = open_rings(table.setup, mask_of(table.pawns()))
    spin_needed = {cell: _steps(rings, cell) - facts.SPEED[table.monsters[cell]] for cell in idle}
    idle.sort(key=spin_needed.__getitem__)
    for cell in idle:
        if spin_needed[cell] > table.steps:
            break
        if attacks := {move.victim: move for move in table.monster_moves(cell) if move.victim}:
            return attacks[min(attacks, key=lambda seat: table.living[seat].hearts)]
    posts = _posts(table)
    free = [cell for cell in idle if not posts >> cell & 1 or rng.random() < _RESTLESS]
    if posts and not posts & mask_of(table.monsters):
        to_post = open_rings(table.setup, posts)
        guard = min(free, key=lambda cell: _steps(to_post, cell))
        in_time = _steps(to_post, guard) <= min(_steps(to_post, cell) for cell in table.pawns())
        if in_time and (move := _towards(table, guard, to_post)):
            return move
    for cell in free[:3]:
        if move := _towards(table, cell, rings):
            return move
    return END


def _steps(rings: list[int], cell: int) -> int:
    bit = 1 << cell
    for ring in rings:
        if ring & bit:
            return rings.index(ring)
    return _FAR


def _posts(table: Table) -> int:
    """Where the survivors must come: a dropped key or petrol, or else the truck."""
    missing = set(facts.ESCAPE_ITEMS).difference(*(each.hand for each in table.living.values()))
    if not missing:
        return mask(table.setup.truck)
    return mask_of(cell for cell, pile in table.dropped.items() if missing.intersection(pile))


def _towards(table: Table, cell: int, rings: list[int]) -> Move | None:
    moves = table.monster_moves(cell)
    ends = mask_of([move.path[-1] for move in moves])
    for ring in rings[: _steps(rings, cell)]:
        if ring & ends:
            return next(move for move in moves if ring >> move.path[-1] & 1)
    return None


def _break_planks(table: Table, idle: list[int]) -> Action | None:
    """Only if the planks are all that keeps the nearest monster from its prey."""
    beside = [(cell, pair) for pair in table.planks for cell in pair if cell in idle]
    if not beside:
        return None
    barred, opened = (
        barred_maze(table).rings(mask_of(table.pawns())),
        open_rings(table.setup, mask_of(table.pawns())),
    )
    nearest = min(_steps(barred, cell) for cell in idle)
    for cell, pair in beside:
        far_side = sum(pair) - cell
        if _steps(opened, far_side) < _steps(opened, cell) <= nearest - _DETOUR:
            return Break(pair, monster=cell)
    return None
