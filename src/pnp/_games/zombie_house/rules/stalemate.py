"""Recognises positions from which neither side can win."""

from collections.abc import Iterable

from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card
from pnp._games.zombie_house.rules.position import Position
from pnp._layouts.grid import Cell

_PLANK_BREAKERS = facts.MELEE | facts.FIREARMS | {"grenade"}


def is_stalemate(position: Position) -> bool:
    """Returns True if no monster can be moved, no card can be reached and nobody can escape."""
    if position.monsters and position.eaten:
        return False
    if position.face_down and not position.planks:
        return False
    truck, reach = position.setup.truck, _reachable_from(position, position.pawns())
    own_weapons = any(each.name in facts.OWN_WEAPON for each in position.living.values())
    armed = own_weapons or not _PLANK_BREAKERS.isdisjoint(_cards_within(position, reach))
    if armed:
        reach = set(position.setup.grid.cells)
    if reach & position.face_down:
        return False
    if not armed:
        reach &= _reachable_from(position, truck)
    cards = _cards_within(position, reach)
    guards = [position.monsters[cell] for cell in truck.intersection(position.monsters)]
    clearable = all("launcher" in cards if guard == facts.BOSS else armed for guard in guards)
    return not (clearable and cards.issuperset(facts.ESCAPE_ITEMS) and reach & truck)


def _reachable_from(position: Position, cells: Iterable[Cell]) -> set[Cell]:
    """Returns the cells that can be reached from these without breaking planks (a flood fill)."""
    found = set(cells)
    waiting = list(found)
    while waiting:
        beyond = set(position.exits(waiting.pop())) - found
        found |= beyond
        waiting += beyond
    return found


def _cards_within(position: Position, area: set[Cell]) -> set[Card]:
    """Returns the cards that are held or have been dropped in an area."""
    piles = [
        *position.dropped.items(),
        *((each.cell, each.hand) for each in position.living.values()),
    ]
    return {card for cell, pile in piles if cell in area for card in pile}
