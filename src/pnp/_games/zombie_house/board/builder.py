"""Makes random floor plans. It splits an outline into rooms, then adds doors and windows."""

from collections import defaultdict
from dataclasses import replace
from random import Random
from typing import NamedTuple

from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import Edge

ROOMS = range(4, 9)
LETTERS = {
    "kitchen": "K", "hall": "H", "bedroom": "B", "bathroom": "W", "living-room": "L",
    "dining-room": "D", "study": "T", "storeroom": "S", "garage": "G",
}  # fmt: skip
_GRID = facts.GRID
_PASSAGES = ("hall", "living-room", "kitchen", "dining-room")  # These rooms lead to other rooms.


class _Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def cells(self) -> list[int]:
        rows, columns = range(self.y, self.y + self.height), range(self.x, self.x + self.width)
        return [y * _GRID.width + x for y in rows for x in columns]

    def area(self) -> int:
        return self.width * self.height


def build_house(rng: Random) -> House | None:
    """Returns a random plan without cars or cards, or None if this attempt failed."""
    boxes, wanted = _outline(rng), rng.choice((*ROOMS, *ROOMS[2:]))
    while len(boxes) < wanted:
        boxes.sort(key=_Box.area)
        if not (halves := _split(boxes.pop(), rng)):
            return None
        boxes += halves
    if any(box.area() > 24 or max(box[2:]) > 3 * min(box[2:]) for box in boxes):
        return None
    room_of = {cell: room for room, box in enumerate(boxes) for cell in box.cells()}
    # The keys are pairs of rooms, where -1 is the yard.
    walls: dict[tuple[int, int], list[Edge]] = defaultdict(list)
    for a, b in _GRID.edges():
        here, there = room_of.get(a, -1), room_of.get(b, -1)
        if here != there:
            walls[here, there].append((a, b))
            walls[there, here].append((a, b))
    kinds = _kinds(boxes, walls, rng)
    if kinds is None or not (doors := _doors(kinds, walls, rng)):
        return None
    letters = [LETTERS[kind] for kind in kinds]
    if letters.count("B") > 1:
        letters[letters.index("B")] = "C"
    marks = "".join(letters[room_of[c]] if c in room_of else YARD for c in _GRID.cells)
    house = House(grid=_GRID, marks=marks, rooms=tuple(sorted(zip(letters, kinds, strict=True))))
    windows = _windows(kinds, walls, doors, rng)
    return replace(house, doors=tuple(sorted(doors)), windows=tuple(sorted(windows)))


def _outline(rng: Random) -> list[_Box]:
    """Returns a main block with up to two wings, which gives bars and L, T, U and Z shapes."""
    width, height = rng.randint(7, 10), rng.randint(4, 7)
    boxes = [_Box(0, 0, width, height)]
    for _ in range(rng.choice((0, 1, 1, 1, 2, 2, 2))):
        across, deep = rng.randint(3, width - 3), rng.randint(2, 4)
        x = rng.choice((0, width - across, (width - across) // 2))
        boxes.append(_Box(x, rng.choice((-deep, height)), across, deep))
    top = min(box.y for box in boxes)
    height = max(box.y + box.height for box in boxes) - top
    area = sum(map(_Box.area, boxes))
    clash = len(boxes) == 3 and (boxes[1].y < 0) == (boxes[2].y < 0)
    if clash:
        left, right = sorted(boxes[1:])
        clash = left.x + left.width + 2 > right.x
    if clash or height > _GRID.height - 2 or not 52 <= area <= 76:
        return _outline(rng)
    dx, dy = rng.randint(1, _GRID.width - 1 - width), rng.randint(1, _GRID.height - 1 - height)
    boxes = [box._replace(x=box.x + dx, y=box.y - top + dy) for box in boxes]
    return boxes if rng.random() < 0.6 else [_Box(y, x, h, w) for x, y, w, h in boxes]


def _split(box: _Box, rng: Random) -> list[_Box]:
    x, y, width, height = box
    longer = max(width, height)
    if longer < 4:
        return []
    at = rng.randint(max(2, longer // 3), min(longer - 2, longer - longer // 3))
    if width == longer:
        return [_Box(x, y, at, height), _Box(x + at, y, width - at, height)]
    return [_Box(x, y, width, at), _Box(x, y + at, width, height - at)]


def _kinds(
    boxes: list[_Box], walls: dict[tuple[int, int], list[Edge]], rng: Random
) -> list[str] | None:
    """Assigns a kind to each room.

    The hall touches the most rooms, the living room is large, and the bathroom is small.
    """
    left = sorted(range(len(boxes)), key=lambda room: boxes[room].area())
    kinds = [""] * len(boxes)

    def give(room: int, kind: str) -> None:
        kinds[room] = kind
        left.remove(room)

    if len(boxes) > 4:
        outer = [room for room in left[:-1] if (room, -1) in walls]
        give(max(outer, key=lambda room: sum(a == room and b >= 0 for a, b in walls)), "hall")
    give(left[-1], "living-room")
    if boxes[left[0]].area() > 9:
        return None
    give(left[0], "bathroom")
    give(left[-1], "bedroom")
    give(rng.choice(left[-2:]), "kitchen")
    kitchen = kinds.index("kitchen")
    for room in reversed(list(left)):
        area, outside = boxes[room].area(), len(walls.get((room, -1), ()))
        suits = {
            "dining-room": area >= 8 and (room, kitchen) in walls,
            "garage": area >= 8 and outside >= 5,
            "study": area <= 12,
            "storeroom": area <= 9,
            "bedroom": area >= 6,
        }
        choices = [k for k, fits in suits.items() if fits and kinds.count(k) < 1 + (k == "bedroom")]
        if not choices:
            return None
        give(room, rng.choice(choices))
    return kinds


def _mid_wall(edges: list[Edge], taken: list[Edge], rng: Random) -> Edge | None:
    """Picks an edge for an opening, away from corners if possible and from other openings."""

    def in_line(pair: Edge, others: list[Edge]) -> int:
        along = _GRID.width if pair[1] - pair[0] == 1 else 1
        return sum((pair[0] + step, pair[1] + step) in others for step in (-along, along))

    used = {cell for pair in taken for cell in pair}
    free = [pair for pair in edges if used.isdisjoint(pair) and not in_line(pair, taken)]
    return max(free, key=lambda pair: in_line(pair, edges) + rng.random(), default=None)


def _doors(kinds: list[str], walls: dict[tuple[int, int], list[Edge]], rng: Random) -> list[Edge]:
    """Returns a front door, a back door, and doors that lead to every room via shared rooms."""
    entrance = kinds.index("hall" if "hall" in kinds else "living-room")
    links, reached = [(entrance, -1)], [entrance]
    for room in reached:
        if kinds[room] in _PASSAGES:
            further = [b for a, b in walls if a == room and b >= 0 and b not in reached]
            links += [(room, other) for other in further]
            reached += further
    if len(reached) < len(kinds):
        return []
    needed = len(links)
    shared = [room for room in reached if kinds[room] in _PASSAGES]
    links += [
        (a, b) for a in shared for b in shared if a < b and {(a, b), (b, a)}.isdisjoint(links)
    ]
    links += [(room, -1) for room in reached if kinds[room] in ("kitchen", "garage")]
    doors: list[Edge] = []
    for number, link in enumerate(links):
        if door := _mid_wall(walls.get(link, []), doors, rng):
            doors.append(door)
        elif number < needed:
            return []
    return doors


def _windows(
    kinds: list[str], walls: dict[tuple[int, int], list[Edge]], doors: list[Edge], rng: Random
) -> list[Edge]:
    windows: list[Edge] = []
    for room, kind in enumerate(kinds):
        outside = walls.get((room, -1), [])
        wanted = 0 if kind in ("hall", "garage") else 1 + (len(outside) > 6)
        for _ in range(wanted):
            if window := _mid_wall(outside, doors + windows, rng):
                windows.append(window)
    return windows
