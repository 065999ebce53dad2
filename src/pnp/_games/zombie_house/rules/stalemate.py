"""Positions from which neither side can force the game on."""

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.table import EATEN, Table

_LASTING = facts.MELEE | facts.FIREARMS


def is_stalemate(table: Table) -> bool:
    """No monster can be moved, no face-down card can be reached, and no escape is possible."""
    if table.monsters and EATEN in table.cells:
        return False
    if table.face_down and not table.planks:
        return False
    truck, alive = table.setup.truck, table.alive()
    reach = table.maze.flood(table.pawns())
    means = _cards_within(table, reach) | {
        facts.OWN_WEAPON.get(table.characters[seat], "") for seat in alive
    }
    armed = bool(means & _LASTING) or "grenade" in means
    if armed:
        reach = table.maze.everywhere  # planks can be broken
    if reach & table.face_down:
        return False
    if not armed:
        reach &= table.maze.flood(truck)
    means = _cards_within(table, reach)
    guards = [table.monsters[cell] for cell in table.monsters if truck >> cell & 1]
    clearable = all("launcher" in means if guard == facts.BOSS else armed for guard in guards)
    return not (clearable and means.issuperset(facts.ESCAPE_ITEMS) and reach & truck)


def _cards_within(table: Table, area: int) -> set[str]:
    piles = [*table.dropped.items(), *((table.cells[s], table.hands[s]) for s in table.alive())]
    return {card for cell, pile in piles if area >> cell & 1 for card in pile}
