"""The layout rules of Zombie House."""

from collections import Counter
from collections.abc import Iterator

from pnp._base.text import counted, listed
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import Edge, Maze, cells_of, edge, mask_of
from pnp._layouts.problems import Detail, Fault, size_faults

RULES = {
    "size": True,
    "cars": False,
    "cars-apart": True,
    "opening-misplaced": False,
    "sealed-area": False,
    "deck-count": True,
    "escape-items": False,
    "boss-weapon": True,
    "card-cells": False,
    "unplayable": False,
}


def faults(house: House) -> Iterator[Fault]:
    yield from size_faults(house.grid, facts.GRID, facts.SIDES)
    yield from _cars(house)
    yield from _openings(house)
    yield from _walks(house)
    yield from _decks(house)
    yield from _card_cells(house)


def _repeated(cells: tuple[int, ...]) -> list[int]:
    return [cell for cell, times in Counter(cells).items() if times > 1]


def _cars(house: House) -> Iterator[Fault]:
    grid = house.grid
    for key, what, cells in (
        ("start", "yellow car", house.start),
        ("exit", "red truck", house.exit),
    ):
        mask = mask_of(cells)
        if twice := _repeated(cells):
            message = f"the {what} lists {grid.in_words(twice)} twice"
            yield Fault("cars", twice, message, "list each cell once", key, detail=Detail("twice"))
        if mask.bit_count() not in facts.CAR_CELLS:
            message = f"the {what} covers {counted(mask.bit_count(), 'cell')}"
            hint = f"give it {facts.CAR_CELLS[0]} to {facts.CAR_CELLS[-1]} cells"
            detail = Detail(f"size-{key}", (facts.CAR_CELLS[0], facts.CAR_CELLS[-1]))
            yield Fault("cars", cells_of(mask), message, hint, key, detail=detail)
        own = Maze(grid, (pair for pair in grid.edges() if mask_of(pair) & ~mask))
        if own.flood(mask & -mask) != mask:
            message = f"the cells of the {what} are not joined"
            hint = "choose cells that share a side"
            yield Fault("cars", cells_of(mask), message, hint, key, detail=Detail(f"split-{key}"))
        indoors = [cell for cell in cells_of(mask) if house.marks[cell] != YARD]
        if indoors and YARD in house.marks and not house.is_small():
            message = f"the {what} stands in a room at {grid.in_words(indoors)}"
            detail = Detail(f"indoors-{key}")
            yield Fault("cars", indoors, message, "park it in the yard", key, detail=detail)
    if shared := sorted(set(house.start) & set(house.exit)):
        message = f"the car and the truck both cover {grid.in_words(shared)}"
        yield Fault("cars", shared, message, "park them apart", "exit", detail=Detail("shared"))


def _openings(house: House) -> Iterator[Fault]:
    seen = set()
    for kind, pairs in (("door", house.doors), ("window", house.windows)):
        for index, pair in enumerate(pairs):
            if house.grid.distance(*pair) != 1:
                wrong, hint = (
                    "is not between neighbouring cells",
                    "name two cells that share a side",
                )
            elif not house.divides(pair):
                wrong, hint = "is not on a wall", "put it between two different marks, or delete it"
            elif pair in seen:
                wrong, hint = "is in a place that is already listed", "delete one of the two"
            else:
                seen.add(pair)
                continue
            message = f"the {kind} {house.grid.edge_name(pair)} {wrong}"
            yield Fault("opening-misplaced", pair, message, hint, f"{kind}s/{index}")


def _walks(house: House) -> Iterator[Fault]:
    grid, maze = house.grid, house.maze()
    car, truck, areas = mask_of(house.start), mask_of(house.exit), maze.areas()
    home = next((area for area in areas if area & car), areas[0])
    doors = _missing_doors(house, areas, home)
    for area in areas:
        if area != home:
            cells = cells_of(area)
            message = f"{grid.in_words(cells)} cannot be reached from the car"
            door = grid.edge_name(doors[area])
            yield Fault("sealed-area", cells, message, f"add a door or a window, such as {door}")
    needed = max(grid.width, grid.height)
    steps = next((n for n, ring in enumerate(maze.rings(car)) if ring & truck), needed)
    if steps < needed:
        message = (
            f"the walk from car to truck takes {counted(steps, 'step')}, not at least {needed}"
        )
        fault = Fault(
            "cars-apart", cells_of(car | truck), message, "park them further apart", "exit"
        )
        yield fault._replace(advice=house.is_small(), detail=Detail(numbers=(steps, needed)))


def _missing_doors(house: House, areas: list[int], home: int) -> dict[int, Edge]:
    """For each area but `home` a door, such that all of them together open the whole plan."""
    area_of = {cell: area for area in areas for cell in cells_of(area)}
    doors, reached = {}, cells_of(home)
    for cell in reached:
        for near in house.grid.beside(cell):
            if (area := area_of[near]) != home and area not in doors:
                doors[area] = edge(cell, near)
                reached.extend(cells_of(area))
    return doors


def _decks(house: House) -> Iterator[Fault]:
    """A fault that only some numbers of players meet says which."""
    counts: dict[Fault, list[int]] = {}
    for players in facts.PLAYERS:
        for fault in _deck(house.for_players(players)):
            counts.setdefault(fault, []).append(players)
    for fault, some in counts.items():
        if len(some) < len(facts.PLAYERS):
            message = f"with {listed(map(str, some), 'or')} players, {fault.message}"
            fault = fault._replace(message=message, detail=fault.detail._replace(players=(*some,)))
        yield fault


def _deck(house: House) -> Iterator[Fault]:
    deck = house.deck
    wrong = [
        (group, have, wanted)
        for group, cards in facts.GROUPS.items()
        if (have := sum(deck[card] for card in cards)) != (wanted := sum(cards.values()))
    ]
    if wrong:
        hint = "change other counts to make up for it, or add 'deck-count' to 'waive'"
        if small := house.is_small():
            hint = "that is fine: the standard deck would not fit; 'deck' sets your own counts"
        found = listed(f"{have} {group} (not {wanted})" for group, have, wanted in wrong)
        fault = Fault("deck-count", (), f"the deck has {found}", hint, "deck", advice=small)
        yield fault._replace(detail=Detail("small" if small else "", counts=tuple(wrong)))
    for card in facts.ESCAPE_ITEMS:
        if not deck[card]:
            message = f"the deck has no {card}, so nobody can drive off"
            hint = f"give it at least one {card}"
            yield Fault("escape-items", (), message, hint, f"deck/{card}", detail=Detail(card))
    if deck[facts.BOSS] and not deck["launcher"]:
        message = "the deck has a swamp horror but no launcher, the only thing that kills it"
        hint = "add a launcher, or take the swamp horror out"
        yield Fault("boss-weapon", (), message, hint, "deck/launcher")


def _card_cells(house: House) -> Iterator[Fault]:
    grid, size = house.grid, house.largest_deck()
    if house.cards is None:
        if size > (room := house.card_room()):
            message = f"the deck has {size} cards, but only {room} cells can take one"
            hint = f"take {counted(size - room, 'card')} out under 'deck', or use a larger board"
            detail = Detail("room", (size, room))
            yield Fault("card-cells", (), message, hint, "deck", detail=detail)
        return
    if twice := _repeated(house.cards):
        message = f"'cards' lists {grid.in_words(twice)} more than once"
        hint = "give each card a cell of its own"
        yield Fault("card-cells", twice, message, hint, "cards", detail=Detail("twice"))
    if on_car := sorted(set(house.cards) & set(house.start)):
        message = f"a card lies on the yellow car, at {grid.in_words(on_car)}"
        hint = "move it to a free cell"
        yield Fault("card-cells", on_car, message, hint, "cards", detail=Detail("car"))
    if missing := size - len(house.cards):
        message = f"'cards' lists {counted(len(house.cards), 'cell')} for {size} cards"
        hint = f"{'add' if missing > 0 else 'remove'} {counted(abs(missing), 'cell')}"
        detail = Detail("count", (size, len(house.cards)))
        yield Fault("card-cells", (), message, hint, "cards", detail=detail)
