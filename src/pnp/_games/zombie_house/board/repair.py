"""Makes a house legal, one kind of fault after another. Its rooms stay as they were drawn."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from statistics import mean

from pnp._games.editing import Fix, FixStep
from pnp._games.zombie_house.board import deck_checks, plan, resizing
from pnp._games.zombie_house.board.checks import RULES, faults, stairs_beyond, steps_between_cars
from pnp._games.zombie_house.board.layout import DECK, YARD, House
from pnp._layouts.grid import Edge, cells_of, mask_of
from pnp._layouts.problems import Fault

Change = tuple[House, FixStep]

_MOST_STEPS = 500


def _broken(house: House) -> list[Fault]:
    return [f for f in faults(house) if f.forbids(house.waive if RULES[f.rule] else ())]


def _allowing(house: House, rule: str) -> Change:
    return replace(house, waive=(*house.waive, rule)), FixStep(f"allow-{rule}")


def _size(house: House, fault: Fault) -> Change:
    if fault.firm:
        return resizing.within_limits(house), FixStep("resize")
    return _allowing(house, "size")


def _spaces(house: House, car: tuple[int, ...], other: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Returns where a car of two cells, or else of one, can stand, the nearest first."""
    free = {c for c in house.grid.cells if c not in other}
    if house.is_small():
        free = free.intersection(house.grid.islands()[0]) or free
    else:
        free = {c for c in free if house.marks[c] == YARD} or free
    spaces: list[tuple[int, ...]] = [e for e in house.grid.edges() if free.issuperset(e)]
    was = car or (0,)
    return sorted(
        spaces or [(cell,) for cell in sorted(free)],
        key=lambda cells: sum(house.grid.distance(cell, was[0]) for cell in cells),
    )


def _cars(house: House, fault: Fault) -> Change:
    is_start = fault.key == "start"
    car, other = (house.start, house.exit) if is_start else (house.exit, house.start)
    if not (spaces := _spaces(house, car, other)):
        corner = max(house.grid.corners, key=lambda c: house.grid.distance(c, (*other, 0)[0]))
        return plan.painted(house, YARD, [corner]), FixStep("yard", [corner])
    parked = replace(house, start=spaces[0]) if is_start else replace(house, exit=spaces[0])
    return parked, FixStep(f"park-{fault.key}", spaces[0])


def _cars_apart(house: House, fault: Fault) -> Change:
    needed, maze = steps_between_cars(house), house.maze()
    for key, car, other in (("exit", house.exit, house.start), ("start", house.start, house.exit)):
        near = sum(maze.rings(mask_of(other))[:needed])
        if space := next((s for s in _spaces(house, car, other) if not mask_of(s) & near), None):
            parked = replace(house, exit=space) if key == "exit" else replace(house, start=space)
            return parked, FixStep(f"park-{key}", space)
    return _allowing(house, "cars-apart")


def _openings(house: House, fault: Fault) -> Change:
    doors = tuple(dict.fromkeys(filter(house.divides, house.doors)))
    windows = dict.fromkeys(e for e in house.windows if house.divides(e) and e not in doors)
    return replace(house, doors=doors, windows=tuple(windows)), FixStep("stray-openings")


def _stairs(house: House, fault: Fault) -> Change:
    at = int(fault.key.partition("/")[2])
    return replace(house, stairs=house.stairs[:at] + house.stairs[at + 1 :]), FixStep(
        "stray-stairs"
    )


def _way_in(house: House, fault: Fault) -> Change:
    """Adds a door in the middle of a wall. It prefers an inner door to a second front door.

    If no wall leads further, it adds stairs.
    """
    grid, marks = house.grid, house.marks
    reached = set(cells_of(house.maze().flood(1 << house.start[0])))
    between: dict[tuple[str, str], list[Edge]] = {}
    for pair in house.walls():
        if len(reached.intersection(pair)) == 1:
            near, far = sorted(pair, key=lambda cell: cell not in reached)
            between.setdefault((marks[near], marks[far]), []).append(pair)
    if not between:
        stairs = stairs_beyond(house, reached)
        return replace(house, stairs=(*house.stairs, stairs)), FixStep("stairs", stairs)
    halls = {mark for mark, kind in house.rooms if kind == "hall"}

    def merit(sides: tuple[str, str]) -> tuple[bool, bool, int]:
        return sides[0] != YARD, not halls.isdisjoint(sides), len(between[sides])

    wall = between[max(between, key=merit)]
    x, y = (mean(at) for at in zip(*(grid.xy(low) for low, _ in wall), strict=True))
    door = min(wall, key=lambda e: (grid.xy(e[0])[0] - x) ** 2 + (grid.xy(e[0])[1] - y) ** 2)
    return replace(house, doors=(*house.doors, door)), FixStep("door", door)


def _with_cards(house: House, wanted: Callable[[House], dict[str, int]]) -> House:
    for players in house.player_counts:
        for card, copies in wanted(house.for_players(players)).items():
            house = house.with_rule(DECK + card, copies, players)
    return house


def _escape_items(house: House, fault: Fault) -> Change:
    def wanted(game: House) -> dict[str, int]:
        return dict.fromkeys(deck_checks.missing_escape_items(game), 1)

    return _with_cards(house, wanted), FixStep(fault.rule)


def _weapons(house: House, fault: Fault) -> Change:
    def wanted(game: House) -> dict[str, int]:
        return {
            next(id for id, card in game.card_types.items() if card.beats(monster)): 1
            for monster in deck_checks.unbeatable(game)
        }

    return _with_cards(house, wanted), FixStep(fault.rule)


def _deck_count(house: House, fault: Fault) -> Change:
    """Waives the rule, because the user chose these counts."""
    return _allowing(house, "deck-count")


def _card_cells(house: House, fault: Fault) -> Change:
    free = [cell for cell in house.grid.cells if cell not in house.start]
    if house.largest_deck() > len(free):

        def fewer(game: House) -> dict[str, int]:
            deck = game.deck
            while sum(deck.values()) > len(free):
                deck[max(deck, key=deck.__getitem__)] -= 1
            return deck

        return _with_cards(house, fewer), FixStep("smaller-deck")
    return plan.with_card_places(house), FixStep("card-cells")


# The repairs are tried in this order, because a later one may rely on the earlier ones.
_REPAIRS: dict[str, Callable[[House, Fault], Change]] = {
    "size": _size,
    "cars": _cars,
    "opening-misplaced": _openings,
    "stairs": _stairs,
    "sealed-area": _way_in,
    "cars-apart": _cars_apart,
    "escape-items": _escape_items,
    "boss-weapon": _weapons,
    "card-cells": _card_cells,
    "deck-count": _deck_count,
}


def _changes(house: House) -> Iterator[Change]:
    if (waive := tuple(rule for rule in house.waive if RULES[rule])) != house.waive:
        yield (house := replace(house, waive=waive)), FixStep("unwaive")
    while broken := _broken(house):
        fault = min(broken, key=lambda fault: list(_REPAIRS).index(fault.rule))
        house, step = _REPAIRS[fault.rule](house, fault)
        yield house, step


def fix(layout: House) -> Fix | None:
    changes = list(islice(_changes(layout), _MOST_STEPS))
    house = changes[-1][0] if changes else layout
    return None if _broken(house) else Fix(house, tuple(step for _, step in changes))
