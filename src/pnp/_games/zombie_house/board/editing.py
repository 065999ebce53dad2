"""Makes the changes that the app offers for a Zombie House plan."""

from dataclasses import replace
from functools import partial

from pnp._base.errors import PnpError
from pnp._base.words import Words
from pnp._games.editing import SHAPE, Fix, Pawn, Stroke, Tool
from pnp._games.values import Values
from pnp._games.zombie_house.board import forms, plan, plan_forms, repair, resizing, upstairs
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.board.plan_forms import rooms, storeys_with
from pnp._games.zombie_house.board.values import HouseValues
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.print.board_colours import GRASS
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import edge

SIDES = facts.SIDE_LENGTHS
MASCOT = "zombie"
VALUES: Values[House] = HouseValues()

groups, fill, resize, fix = forms.groups, forms.fill, resizing.resize, repair.fix


def empty() -> House:
    """Returns a lawn with the car and the truck in opposite corners."""
    grid = facts.GRID
    first, _, last, _ = grid.corners
    marks = YARD * len(grid.cells)
    return House(grid=grid, marks=marks, start=(last - 1, last), exit=(first, first + 1))


def contents(layout: House, words: Words) -> list[str]:
    names = {mark: name for mark, (name, _) in rooms(layout, words).items()}
    found = [names.get(mark) or words("tool.yard") for mark in layout.marks]
    for tool, cells in (("start", layout.start), ("exit", layout.exit)):
        for cell in cells:
            found[cell] = words(f"tool.{tool}")
    for cell, leads in plan_forms.stairs(layout, words):
        found[cell] = words.series([found[cell], leads])
    for square in layout.grid.gaps:
        found[square] = words("cell.gap")
    return found


def pawns(layout: House) -> list[Pawn]:
    """Returns no pawns, because everyone starts on the car, which is printed."""
    return []


def tools(layout: House, words: Words) -> list[Tool]:
    def tool(name: str) -> partial[Tool]:
        return partial(Tool, name, words(f"tool.{name}"))

    walls = sorted({*layout.walls(), *layout.doors, *layout.windows})
    walls = [pair for pair in walls if layout.grid.distance(*pair) == 1]
    paint, car = words("tool-help.room"), words("tool-help.car", n=facts.CAR_CELLS[-1])
    left = layout.largest_deck() - len(layout.cards) if layout.cards else None
    outdoors = sorted({0, *storeys_with(layout, YARD)})
    ends = [cell for pair in layout.stairs for cell in pair]
    stairs = tool("stairs")("link", words("tool-help.stairs"), "stairs", instant=ends)
    stairs = stairs._replace(links=layout.stairs)
    return [
        tool("new-room")("box", words("tool-help.new-room")),
        tool("door")("edge", words("tool-help.door"), "door", edges=walls),
        tool("window")("edge", words("tool-help.window"), "window", edges=walls),
        *([stairs] if ends or len(resizing.frames(layout.grid)) > 1 else []),
        tool("yard")("paint", words("tool-help.yard"), "bush", GRASS, storeys=outdoors),
        tool("start")("paint", car, "car", storeys=outdoors),
        tool("exit")("paint", car, "truck", storeys=outdoors),
        tool("cards")("paint", words("tool-help.cards"), "card-back", left=left),
        Tool(SHAPE, words("design.shape"), "paint", words("design.shape-help")),
        *(
            Tool(
                f"room/{mark}",
                name,
                "paint",
                paint,
                colour=colour,
                storeys=storeys_with(layout, mark),
            )
            for mark, (name, colour) in rooms(layout, words).items()
        ),
    ]


def use(layout: House, stroke: Stroke, words: Words) -> House:
    tool, cells = stroke
    if tool in ("door", "window"):
        return _with_opening(layout, stroke)
    if tool == "start":
        return replace(layout, start=plan.parked(layout.grid, layout.start, cells))
    if tool == "exit":
        return replace(layout, exit=plan.parked(layout.grid, layout.exit, cells))
    if tool == "cards":
        cards = set(layout.cards or ())
        cards = cards.difference(cells) if cells[0] in cards else cards.union(cells)
        return replace(layout, cards=tuple(sorted(cards)) or None)
    if tool == "stairs" and cells[0] == cells[-1]:
        return upstairs.without_stairs(layout, cells[0])
    if tool == "stairs":
        return upstairs.with_stairs(layout, cells[0], cells[-1])
    if tool == SHAPE:
        return plan.with_shape(layout, cells)
    if tool == "new-room":
        return upstairs.with_stairs_indoors(layout, plan.with_room(layout, cells[0], cells[-1]))
    return plan.painted(layout, YARD if tool == "yard" else tool[-1], cells)


def _with_opening(layout: House, stroke: Stroke) -> House:
    pair = edge(stroke.cells[0], stroke.cells[-1])
    doors, windows = ([e for e in each if e != pair] for each in (layout.doors, layout.windows))
    if layout.divides(pair):
        if pair not in (layout.doors if stroke.tool == "door" else layout.windows):
            (doors if stroke.tool == "door" else windows).append(pair)
    elif pair not in layout.doors + layout.windows:
        raise PnpError(HouseMessage("refusal.no-wall"))
    return replace(layout, doors=tuple(doors), windows=tuple(windows))


def suggestion(layout: House) -> Fix | None:
    """Suggests no fix, because where a door belongs is the user's choice."""
    return None
