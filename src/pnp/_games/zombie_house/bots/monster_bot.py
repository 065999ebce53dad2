"""The skilled bot for an eaten player: it attacks, guards what matters, and chases."""

from random import Random

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import END, SPIN, Action, monster_moves
from pnp._games.zombie_house.rules.table import Phase, Table
from pnp._games.zombie_house.rules.walks import Path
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
    rings = table.setup.rings(table.pawns())
    spin_needed = {cell: _steps(rings, cell) - facts.SPEED[table.monsters[cell]] for cell in idle}
    idle.sort(key=spin_needed.__getitem__)
    for cell in idle:
        if spin_needed[cell] > table.steps:
            break
        reaching = [path for path in table.monster_paths(cell) if path[-1] in table.cells]
        if attacks := [move for path in reaching for move in monster_moves(table, path)]:
            return min(attacks, key=lambda move: table.hearts[move.seats[0]])
    posts = _posts(table)
    free = [cell for cell in idle if not posts >> cell & 1 or rng.random() < _RESTLESS]
    if posts and not posts & mask_of(table.monsters):
        to_post = table.setup.rings(posts)
        guard = min(free, key=lambda cell: _steps(to_post, cell))
        in_time = _steps(to_post, guard) <= min(
            _steps(to_post, table.cells[s]) for s in table.alive()
        )
        if in_time and (path := _towards(table, guard, to_post)):
            return monster_moves(table, path)[0]
    for cell in free[:3]:
        if path := _towards(table, cell, rings):
            return monster_moves(table, path)[0]
    return END


def _steps(rings: list[int], cell: int) -> int:
    bit = 1 << cell
    for ring in rings:
        if ring & bit:
            return rings.index(ring)
    return _FAR


def _posts(table: Table) -> int:
    """Where the survivors must come: a dropped key or petrol, or else the truck."""
    missing = set(facts.ESCAPE_ITEMS).difference(*table.hands)
    if not missing:
        return table.setup.truck
    return mask_of(cell for cell, pile in table.dropped.items() if missing.intersection(pile))


def _towards(table: Table, cell: int, rings: list[int]) -> Path | None:
    paths = table.monster_paths(cell)
    ends = mask_of([path[-1] for path in paths])
    for ring in rings[: _steps(rings, cell)]:
        if ring & ends:
            return next(path for path in paths if ring >> path[-1] & 1)
    return None


def _break_planks(table: Table, idle: list[int]) -> Action | None:
    """Only if the planks are all that keeps the nearest monster from its prey."""
    beside = [(cell, pair) for pair in table.planks for cell in pair if cell in idle]
    if not beside:
        return None
    barred, opened = table.maze.rings(table.pawns()), table.setup.rings(table.pawns())
    nearest = min(_steps(barred, cell) for cell in idle)
    for cell, pair in beside:
        far_side = sum(pair) - cell
        if _steps(opened, far_side) < _steps(opened, cell) <= nearest - _DETOUR:
            return Action("break", "", (cell,), (pair,))
    return None
