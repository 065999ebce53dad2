"""Checks the layout rules of Zombie House."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain

from pnp._games.zombie_house.board import deck_checks
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import Cell, Edge, Maze, cells_of, edge, mask_of
from pnp._layouts.problems import Fault, size_faults

RULES = {
    "size": True,
    "cars": False,
    "cars-apart": True,
    "opening-misplaced": False,
    "stairs": False,
    "sealed-area": False,
    "deck-count": True,
    "escape-items": False,
    "boss-weapon": True,
    "card-cells": False,
    "unplayable": False,
}


def faults(house: House) -> Iterator[Fault]:
    yield from _size(house)
    yield from _cars(house)
    yield from _openings(house)
    yield from _stairs(house)
    yield from _walks(house)
    yield from deck_checks.faults(house)
    yield from _card_cells(house)


def _size(house: House) -> list[Fault]:
    """Judges the whole grid or its ground storey, whichever comes off better."""
    sizes = (house.grid, house.ground_size())
    judged = [list(size_faults(size, facts.GRID, facts.SIDE_LENGTHS)) for size in sizes]
    return min(judged, key=lambda found: [fault.firm for fault in found])


def _repeated(cells: tuple[int, ...]) -> list[int]:
    return [cell for cell, times in Counter(cells).items() if times > 1]


def _cars(house: House) -> Iterator[Fault]:
    yield from _car(house, "start", house.start)
    yield from _car(house, "exit", house.exit)
    if shared := sorted(set(house.start) & set(house.exit)):
        message = HouseMessage("problem.cars-shared", cells=house.grid.in_words(shared))
        yield Fault("cars", shared, message, HouseMessage("hint.cars-shared"), "exit")


def _car(house: House, key: str, cells: tuple[int, ...]) -> Iterator[Fault]:
    """Checks one vehicle. `key` is "start" for the yellow car, and "exit" for the red truck."""
    grid, mask = house.grid, mask_of(cells)
    if twice := _repeated(cells):
        car = HouseMessage(f"house-term.{key}")
        message = HouseMessage("problem.cars-twice", car=car, cells=grid.in_words(twice))
        yield Fault("cars", twice, message, HouseMessage("hint.cars-twice"), key)
    if (size := mask.bit_count()) not in facts.CAR_CELLS:
        allowed = {"n": facts.CAR_CELLS[0], "m": facts.CAR_CELLS[-1]}
        message = HouseMessage(f"problem.cars-size-{key}", size=size, **allowed)
        hint = HouseMessage(f"hint.cars-size-{key}", **allowed)
        yield Fault("cars", cells_of(mask), message, hint, key)
    inside_car = Maze(grid, (pair for pair in grid.edges() if mask_of(pair) & ~mask))
    if inside_car.flood(mask & -mask) != mask:
        message = HouseMessage(f"problem.cars-split-{key}")
        yield Fault("cars", cells_of(mask), message, HouseMessage(f"hint.cars-split-{key}"), key)
    indoors = [cell for cell in cells_of(mask) if house.marks[cell] != YARD]
    if indoors and YARD in house.marks and not house.is_small():
        message = HouseMessage(f"problem.cars-indoors-{key}", cells=grid.in_words(indoors))
        yield Fault("cars", indoors, message, HouseMessage(f"hint.cars-indoors-{key}"), key)


def _openings(house: House) -> Iterator[Fault]:
    grid, seen = house.grid, set()
    for kind, pairs in (("door", house.doors), ("window", house.windows)):
        for index, pair in enumerate(pairs):
            if grid.distance(*pair) != 1:
                case = "opening-not-adjacent"
            elif not house.divides(pair):
                case = "opening-misplaced"
            elif pair in seen:
                case = "opening-twice"
            else:
                seen.add(pair)
                continue
            names = {"edge": grid.edge_name(pair), "cells": grid.in_words(pair)}
            message = HouseMessage(f"problem.{case}", kind=kind, **names)
            hint = HouseMessage(f"hint.{case}")
            yield Fault("opening-misplaced", pair, message, hint, f"{kind}s/{index}")


def _stairs(house: House) -> Iterator[Fault]:
    grid, walls = house.grid, house.walls()
    for index, pair in enumerate(house.stairs):
        if pair in house.stairs[:index]:
            case = "stairs-twice"
        elif grid.distance(*pair) <= 1 and pair not in walls:
            case = "stairs-needless"
        else:
            continue
        message = HouseMessage(f"problem.{case}", edge=grid.edge_name(pair))
        yield Fault("stairs", pair, message, HouseMessage(f"hint.{case}"), f"stairs/{index}")


def _sealed_areas(house: House, areas: list[int]) -> Iterator[Fault]:
    if len(areas) == 1:
        return
    grid, car = house.grid, mask_of(house.start)
    home = next((area for area in areas if area & car), areas[0])
    ways, storeys = _missing_ways(house, areas, home), list(map(mask_of, grid.islands()))
    for area in areas:
        if area != home:
            cells, way = cells_of(area), ways[area]
            names = grid.in_words(cells)
            # The app replaces `things` with the names of the rooms.
            message = HouseMessage("problem.sealed-area", cells=names, things=names)
            if grid.distance(*way) == 1:
                hint = HouseMessage("hint.sealed-area", door=grid.edge_name(way))
            else:
                hint = HouseMessage("hint.sealed-storey", stairs=grid.edge_name(way))
            # The first cell is on the storey that needs the way in, since the app shows that one.
            inside = next(cell for cell in way if area >> cell & 1)
            near = next(mask for mask in storeys if mask >> inside & 1)
            cells = sorted(cells, key=lambda cell: not near >> cell & 1)
            yield Fault("sealed-area", cells, message, hint)


def _walks(house: House) -> Iterator[Fault]:
    maze, car, truck = house.maze(), mask_of(house.start), mask_of(house.exit)
    yield from _sealed_areas(house, maze.areas())
    needed = steps_between_cars(house)
    steps = next((n for n, ring in enumerate(maze.rings(car)) if ring & truck), needed)
    if steps < needed:
        message = HouseMessage("problem.cars-apart", n=steps, m=needed)
        hint, cells = HouseMessage("hint.cars-apart"), cells_of(car | truck)
        yield Fault("cars-apart", cells, message, hint, "exit", advice=house.is_small())


def steps_between_cars(house: House) -> int:
    """Returns the fewest steps that the walk from the car to the truck should take."""
    ground = house.ground_size()
    return max(ground.width, ground.height)


def _missing_ways(house: House, areas: list[int], home: int) -> dict[int, Edge]:
    """Proposes a door or stairs for each area but `home`, which together connect the plan."""
    area_of = {cell: area for area in areas for cell in cells_of(area)}
    ways, reached = {}, cells_of(home)
    for at in range(len(area_of)):
        if at == len(reached):
            stairs = stairs_beyond(house, reached)
            area = area_of[next(cell for cell in stairs if cell not in reached)]
            ways[area] = stairs
            reached.extend(cells_of(area))
        for near in house.grid.beside(cell := reached[at]):
            if (area := area_of[near]) != home and area not in ways:
                ways[area] = edge(cell, near)
                reached.extend(cells_of(area))
    return ways


def stairs_beyond(house: House, reached: Collection[Cell]) -> Edge:
    """Proposes stairs from these cells to another, if possible between bare cells of halls."""
    halls = {mark for mark, kind in house.rooms if kind == "hall"}
    taken = {*house.start, *house.exit, *(house.cards or ()), *chain(*house.stairs)}

    def merit(cell: Cell) -> tuple[bool, bool, bool]:
        return cell not in taken, house.marks[cell] in halls, house.marks[cell] != YARD

    beyond = sorted(set(house.grid.cells).difference(reached))
    return edge(max(sorted(reached), key=merit), max(beyond, key=merit))


def _card_cells(house: House) -> Iterator[Fault]:
    grid, size = house.grid, house.largest_deck()
    if house.cards is None:
        if size > (room := house.card_room()):
            message = HouseMessage("problem.card-cells-room", n=size, m=room)
            hint = HouseMessage("hint.card-cells-room", n=size - room)
            yield Fault("card-cells", (), message, hint, "deck")
        return
    if twice := _repeated(house.cards):
        message = HouseMessage("problem.card-cells-twice", cells=grid.in_words(twice))
        yield Fault("card-cells", twice, message, HouseMessage("hint.card-cells-twice"), "cards")
    if on_car := sorted(set(house.cards) & set(house.start)):
        message = HouseMessage("problem.card-cells-car", cells=grid.in_words(on_car))
        yield Fault("card-cells", on_car, message, HouseMessage("hint.card-cells-car"), "cards")
    if missing := size - len(house.cards):
        message = HouseMessage("problem.card-cells-count", n=size, m=len(house.cards))
        if missing > 0:
            hint = HouseMessage("hint.card-cells-count", n=missing)
        else:
            hint = HouseMessage("hint.card-cells-surplus", n=-missing)
        yield Fault("card-cells", (), message, hint, "cards")
