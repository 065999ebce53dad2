"""What the editor can do to a Zombie House plan."""

from collections.abc import Iterable
from dataclasses import replace
from string import ascii_uppercase

from pnp._games.editing import Field, Fix, Stroke, Tool, moved
from pnp._games.zombie_house.board.builder import LETTERS
from pnp._games.zombie_house.board.layout import COPIES, HEARTS, WEIGHT, YARD, House, deck_changes
from pnp._games.zombie_house.print.floors import GRASS, floor_of, room_kinds
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import Edge, Grid, edge

SIDES = facts.SIDES
COVER = ("sasha", "haunted-house", "zombie")


def empty() -> House:
    """A lawn, with the car and the truck in opposite corners."""
    grid = facts.GRID
    first, _, last, _ = grid.corners
    marks = YARD * len(grid.cells)
    return House(grid=grid, marks=marks, start=(last - 1, last), exit=(first, first + 1))


def tools(layout: House) -> list[Tool]:
    kinds = room_kinds(layout)
    paint = "Drag over cells to paint them."
    palette = [
        Tool(
            f"room-{mark}",
            f"{mark}: {kind.replace('-', ' ')}",
            "paint",
            paint,
            colour=floor_of(kind).colour,
        )
        for mark, kind in kinds.items()
    ]
    new = "Drag over cells to make a new room, then choose its kind under Rooms."
    opening = "Click a wall to put a {} in it. Click it again to take it out."
    vehicle = f"Drag over {facts.CAR_CELLS[0]} to {facts.CAR_CELLS[-1]} yard cells to park it."
    cards = "Click cells to add or remove a card's place. With none, the players choose."
    left = sum(layout.deck.values()) - len(layout.cards or ())
    badge = f"{left} left" if left >= 0 else f"{-left} over"
    return [
        *palette,
        Tool("new-room", "New room", "paint", new, "rug"),
        Tool(f"room-{YARD}", "Yard", "paint", paint, colour=GRASS),
        Tool("door", "Door", "edge", opening.format("door"), "door"),
        Tool("window", "Window", "edge", opening.format("window"), "window"),
        Tool("start", "Yellow car", "paint", vehicle, "car"),
        Tool("exit", "Red truck", "paint", vehicle, "truck"),
        Tool("cards", "Card cell", "paint", cards, "card-back", badge=badge, overdrawn=left < 0),
    ]


def use(layout: House, stroke: Stroke) -> House:
    cells = tuple(sorted(set(stroke.cells)))
    if stroke.tool in ("door", "window"):
        pair = edge(stroke.cells[0], stroke.cells[-1])
        there = pair in (layout.doors if stroke.tool == "door" else layout.windows)
        doors, windows = ([e for e in each if e != pair] for each in (layout.doors, layout.windows))
        if not there:
            (doors if stroke.tool == "door" else windows).append(pair)
        return replace(layout, doors=tuple(doors), windows=tuple(windows))
    if stroke.tool == "start":
        return replace(layout, start=cells)
    if stroke.tool == "exit":
        return replace(layout, exit=cells)
    if stroke.tool == "cards":
        cards = set(layout.cards or ())
        cards = cards.difference(cells) if stroke.cells[0] in cards else cards.union(cells)
        return replace(layout, cards=tuple(sorted(cards)) or None)
    return _painted(layout, stroke.tool, cells)


def _painted(layout: House, tool: str, cells: tuple[int, ...]) -> House:
    mark, rooms = tool[-1], dict(layout.rooms)
    if tool == "new-room":
        kind = next(
            (kind for kind in LETTERS if kind not in room_kinds(layout).values()), "bedroom"
        )
        mark = next((m for m in LETTERS[kind] + ascii_uppercase if m not in layout.marks), "Z")
        rooms[mark] = kind
    marks = "".join(mark if cell in cells else old for cell, old in enumerate(layout.marks))
    kept = tuple(sorted(entry for entry in rooms.items() if entry[0] in marks))
    house = replace(layout, marks=marks, rooms=kept)

    def standing(pairs: tuple[Edge, ...]) -> tuple[Edge, ...]:
        """An opening goes with its wall."""
        return tuple(pair for pair in pairs if house.divides(pair) or not layout.divides(pair))

    return replace(house, doors=standing(house.doors), windows=standing(house.windows))


def fields(layout: House) -> list[Field]:
    weights = zip(facts.SECTORS, layout.weights, facts.WEIGHTS, strict=True)
    return [
        *(
            Field(f"room/{mark}", "Rooms", f"Room {mark}", kind, choices=facts.ROOM_KINDS)
            for mark, kind in room_kinds(layout).items()
        ),
        Field(
            "hearts", "House rules", "Hearts", str(layout.hearts), HEARTS, default=str(facts.HEARTS)
        ),
        Field("moves", "House rules", "Moves", layout.moves, choices=facts.MOVES),
        Field("weapons", "House rules", "Weapons", layout.weapons, choices=facts.WEAPON_USE),
        *(
            Field(
                f"spinner/{name}",
                "House rules",
                f"Spinner: {name}",
                str(n),
                WEIGHT,
                default=str(usual),
            )
            for name, n, usual in weights
        ),
        *(
            Field(
                f"deck/{card}",
                "Deck",
                card.replace("-", " ").capitalize(),
                str(n),
                COPIES,
                default=str(facts.DECK[card]),
            )
            for card, n in layout.deck.items()
        ),
    ]


def fill(layout: House, field: str, value: str) -> House:
    what, _, which = field.partition("/")
    if what == "room":
        return replace(layout, rooms=tuple(sorted((dict(layout.rooms) | {which: value}).items())))
    if what == "deck":
        deck = layout.deck | {which: int(value or facts.DECK[which])}
        return replace(layout, deck_changes=deck_changes(deck))
    if what == "moves":
        return replace(layout, moves=value)
    if what == "weapons":
        return replace(layout, weapons=value)
    if what == "hearts":
        return replace(layout, hearts=int(value or facts.HEARTS))
    weights, index = list(layout.weights), facts.SECTORS.index(which)
    weights[index] = int(value or facts.WEIGHTS[index])
    return replace(layout, weights=tuple(weights))


def resize(layout: House, grid: Grid) -> House:
    """New cells are yard. What stood on cells that are cut off goes with them."""
    old = layout.grid

    def kept(cells: Iterable[int]) -> tuple[int, ...]:
        return tuple(new for cell in cells if (new := moved(cell, old, grid)) is not None)

    def openings(pairs: tuple[Edge, ...]) -> tuple[Edge, ...]:
        return tuple((pair[0], pair[1]) for pair in map(kept, pairs) if len(pair) == 2)

    sources = (moved(cell, grid, old) for cell in grid.cells)
    marks = "".join(YARD if source is None else layout.marks[source] for source in sources)
    return replace(
        layout,
        grid=grid,
        marks=marks,
        rooms=tuple(entry for entry in layout.rooms if entry[0] in marks),
        doors=openings(layout.doors),
        windows=openings(layout.windows),
        start=kept(layout.start),
        exit=kept(layout.exit),
        cards=kept(layout.cards or ()) or None,
    )


def fix(layout: House) -> Fix | None:
    """None: where a door belongs is the designer's choice, and each hint says what is lacking."""
    return None
