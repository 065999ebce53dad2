"""Recognises positions from which neither side can win."""

from collections.abc import Iterable

from pnp._games.zombie_house.rules.actions import Card
from pnp._games.zombie_house.rules.position import Position
from pnp._layouts.grid import Cell


def is_stalemate(position: Position) -> bool:
    """Returns True if no monster can be moved, no card can be reached and nobody can escape."""
    if position.monsters and position.eaten:
        return False
    if position.face_down and not position.planks:
        return False
    truck, cards = position.setup.truck, position.setup.cards
    reach = _reachable_from(position, position.pawns())
    own_weapons = {each.traits.has for each in position.living.values()}
    armed = not cards.plank_breakers.isdisjoint(own_weapons | _cards_within(position, reach))
    if armed:
        reach = set(position.setup.grid.cells)
    if reach & position.face_down:
        return False
    if not armed:
        near_truck = _reachable_from(position, truck)
        if not position.lanterns:
            reach &= near_truck
        elif _is_someone_shut_out(position, near_truck):
            return True
        else:
            reach |= near_truck
    at_hand = own_weapons | _cards_within(position, reach)
    guards = [position.monsters[cell] for cell in truck.intersection(position.monsters)]
    clearable = all(cards.beating[guard] & at_hand for guard in guards)
    return not (clearable and at_hand >= cards.escape_items and reach & truck)


def _is_someone_shut_out(position: Position, near_truck: set[Cell]) -> bool:
    """Returns whether planks keep someone from the truck, even by way of a lost lantern."""
    outside = {seat: each for seat, each in position.living.items() if each.cell not in near_truck}
    return len(outside) >= position.lanterns or any(
        position.setup.start_of(seat) not in near_truck
        or _reachable_from(position, [each.cell]).isdisjoint(position.monsters)
        for seat, each in outside.items()
    )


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
