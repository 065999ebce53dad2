"""Positions from which neither side can force the game on."""

from collections.abc import Iterable

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card
from pnp._games.zombie_house.rules.position import Position
from pnp._layouts.grid import Cell

_BREAK_PLANKS = facts.MELEE | facts.FIREARMS | {"grenade"}


def is_stalemate(table: Position) -> bool:
    """No monster can be moved, no face-down card can be reached, and no escape is possible."""
    if table.monsters and table.eaten:
        return False
    if table.face_down and not table.planks:
        return False
    truck, reach = table.setup.truck, _joined_to(table, table.pawns())
    own_weapons = any(each.name in facts.OWN_WEAPON for each in table.living.values())
    armed = own_weapons or not _BREAK_PLANKS.isdisjoint(_cards_within(table, reach))
    if armed:
        reach = set(table.setup.grid.cells)
    if reach & table.face_down:
        return False
    if not armed:
        reach &= _joined_to(table, truck)
    cards = _cards_within(table, reach)
    guards = [table.monsters[cell] for cell in truck.intersection(table.monsters)]
    clearable = all("launcher" in cards if guard == facts.BOSS else armed for guard in guards)
    return not (clearable and cards.issuperset(facts.ESCAPE_ITEMS) and reach & truck)


def _joined_to(table: Position, cells: Iterable[Cell]) -> set[Cell]:
    """Without breaking planks."""
    found = set(cells)
    waiting = list(found)
    while waiting:
        beyond = set(table.exits(waiting.pop())) - found
        found |= beyond
        waiting += beyond
    return found


def _cards_within(table: Position, area: set[Cell]) -> set[Card]:
    piles = [*table.dropped.items(), *((each.cell, each.hand) for each in table.living.values())]
    return {card for cell, pile in piles if cell in area for card in pile}
