"""Makes the changes that the app offers for a Vampire Radar board."""

from dataclasses import replace
from functools import partial

from pnp._base import limits
from pnp._base.errors import PnpError
from pnp._base.words import Words
from pnp._games.editing import (
    SHAPE,
    Field,
    Fix,
    FixStep,
    FormSection,
    Pawn,
    Stroke,
    Tool,
    by_players,
    moved,
    reshaped,
    within,
)
from pnp._games.values import Values
from pnp._games.vampire_radar.board.checks import RULES
from pnp._games.vampire_radar.board.fix import nearest
from pnp._games.vampire_radar.board.layout import HOUSE_RULES, PAWNS_EACH, Board, Starts
from pnp._games.vampire_radar.board.values import BoardValues
from pnp._games.vampire_radar.messages import CastleMessage
from pnp._games.vampire_radar.print.picture import HUNTER_COLOURS
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import GAP, Grid

SIDES = facts.SIDE_LENGTHS
MASCOT = "vampire"
VALUES: Values[Board] = BoardValues()

_TURNED = {"wall-n": "wall-e", "wall-e": "wall-s", "wall-s": "wall-w", "wall-w": "wall-n"}
_RULE_ART = {"bullets": "bullet", "life": "bat", "max-life": "vampire"}
_PLAYERS = {
    hunters: [players for players in facts.PLAYERS if facts.HUNTERS[players] == hunters]
    for hunters in facts.START_CORNERS
}


def empty() -> Board:
    return Board(grid=facts.GRID, tiles=("blank",) * len(facts.GRID.cells))


def contents(layout: Board, words: Words) -> list[str]:
    return [words("cell.gap" if tile == GAP else f"thing.{tile}") for tile in layout.tiles]


def pawns(layout: Board) -> list[Pawn]:
    return [
        Pawn(cell, f"hunter-{hunter + 1}", HUNTER_COLOURS[hunter], players)
        for hunters, players in _PLAYERS.items()
        for hunter, cells in enumerate(layout.starts(hunters))
        for cell in cells
    ]


def tools(layout: Board, words: Words) -> list[Tool]:
    def tool(name: str) -> partial[Tool]:
        return partial(Tool, name, words(f"tool.{name}"))

    walls, counts = layout.cells_with("wall"), layout.counts()
    palette = [tool("swap")("swap", words("tool-help.swap"), instant=walls)]
    for kind, stock in facts.TILES.items():
        how = words("tool-help.wall" if kind == "wall" else "tool-help.tile")
        left = None if "tile-count" in layout.waive else stock - counts[kind]
        palette.append(tool(kind)("paint", how, "cracks" if kind == "blank" else kind, left=left))
    palette.append(Tool(SHAPE, words("design.shape"), "paint", words("design.shape-help")))
    return palette + [
        Tool(
            f"pawns/{hunters}/{hunter}",
            layout.name_of(f"hunter-{hunter + 1}") or words("tool.hunter", n=hunter + 1),
            "swap",
            words("tool-help.pawns"),
            f"hunter-{hunter + 1}",
            HUNTER_COLOURS[hunter],
            instant=[cell for cell in layout.grid.cells if cell not in cells],
            players=players,
        )
        for hunters, players in _PLAYERS.items()
        for hunter, cells in enumerate(layout.starts(hunters))
    ]


def use(layout: Board, stroke: Stroke, words: Words) -> Board:
    if stroke.tool.startswith("pawns/"):
        return _with_pawn_moved(layout, stroke)
    if stroke.tool == SHAPE:
        return resize(layout, reshaped(layout.grid, stroke.cells, facts.FEWEST_CELLS))
    tiles = list(layout.tiles)
    first, last = stroke.cells[0], stroke.cells[-1]
    if stroke.tool == "swap" and first != last:
        tiles[first], tiles[last] = tiles[last], tiles[first]
    elif stroke.tool == "swap":
        tiles[first] = _TURNED.get(tiles[first], tiles[first])
    else:
        for cell in set(stroke.cells):
            turned = _TURNED.get(tiles[cell], "wall-n")
            tiles[cell] = turned if stroke.tool == "wall" else stroke.tool
    return replace(layout, tiles=tuple(tiles))


def _with_pawn_moved(layout: Board, stroke: Stroke) -> Board:
    """Moves a pawn. A stroke from a free cell adds one, and a tap on a pawn removes it."""
    hunters, hunter = map(int, stroke.tool.split("/")[1:])
    starts, first, last = list(layout.starts(hunters)), stroke.cells[0], stroke.cells[-1]
    cells = list(starts[hunter])
    if first not in cells:
        cells.append(last)
    elif first == last:
        cells.remove(first)
    else:
        cells[cells.index(first)] = last
    if len(cells) not in PAWNS_EACH:
        raise PnpError(CastleMessage("refusal.pawns", fewest=PAWNS_EACH[0], most=PAWNS_EACH[-1]))
    starts[hunter] = tuple(cells)
    given: list[Starts] = [each for each in layout.pawns if len(each) != hunters]
    if list(map(sorted, starts)) != list(map(sorted, replace(layout, pawns=()).starts(hunters))):
        given.append(tuple(starts))
    return replace(layout, pawns=tuple(sorted(given, key=len)))


def groups(layout: Board, words: Words) -> list[FormSection]:
    def rule(name: str, allowed: range) -> Field:
        values = by_players(layout, partial(layout.rule, name))
        label, value = words(f"field.{name}"), values[facts.PLAYERS[-1]]
        return Field(name, label, value, allowed, by_players=values, art=_RULE_ART[name])

    def character(id: str, usual: str, colour: str = "") -> FormSection:
        name = Field(f"name/{id}", words("design.name"), layout.name_of(id), usual=usual)
        fields = [name._replace(longest=limits.LABEL_LENGTH)]
        return FormSection("family", usual, fields, colour, portrait=id)

    hunters = (
        character(f"hunter-{n}", words("tool.hunter", n=n), colour)
        for n, colour in enumerate(HUNTER_COLOURS, 1)
    )
    return [
        FormSection(
            "rules", words("design.house-rules"), [rule(*each) for each in HOUSE_RULES.items()]
        ),
        *hunters,
        character("vampire", words("field.vampire")),
    ]


def fill(layout: Board, field: str, value: str, players: list[int], words: Words) -> Board:
    """Sets a name or a house rule. `max-life` rises with `life`, and cannot be set below it."""
    if field.startswith("name/"):
        return layout.with_name(field.removeprefix("name/"), value)
    for count in players:
        layout = layout.with_rule(field, int(value) if value else None, count)
    plain = layout.with_rule(field, None)
    if all(layout.rule(field, n) == plain.rule(field, n) for n in facts.PLAYERS):
        layout = plain
    for count in facts.PLAYERS:
        if (life := layout.rule("life", count)) > layout.max_life(count):
            if field == "max-life":
                raise PnpError(CastleMessage("refusal.max-life", n=life))
            layout = layout.with_rule("max-life", life, count)
    return layout


def resize(layout: Board, grid: Grid) -> Board:
    """Changes the size or the shape. New cells are blank, and pawns in a corner stay there."""
    old = layout.grid
    sources = (moved(square, grid, old) for square in grid.squares)
    kept = ("blank" if source is None else layout.tiles[source] for source in sources)
    tiles = tuple(GAP if square in grid.gaps else tile for square, tile in enumerate(kept))
    corners = dict(zip(old.corners, grid.corners, strict=True))

    def start(cell: int) -> int:
        x, y = old.xy(cell)
        nearest = min(grid.cells, key=lambda c: abs(grid.xy(c)[0] - x) + abs(grid.xy(c)[1] - y))
        return corners.get(cell, nearest)

    pawns = tuple(tuple(tuple(map(start, each)) for each in starts) for starts in layout.pawns)
    return replace(layout, grid=grid, tiles=tiles, pawns=pawns)


def suggestion(layout: Board) -> Fix | None:
    return nearest(layout)


def fix(layout: Board) -> Fix | None:
    """Returns a legal board nearby. A custom size is kept, by waiving the rules against it."""
    steps, waive = [], [rule for rule in layout.waive if RULES[rule]]
    if len(waive) < len(layout.waive):
        steps.append(FixStep("unwaive"))
    if (grid := within(layout.grid, SIDES)) != layout.grid:
        steps.append(FixStep("resize"))
    custom = {
        "size": grid.rectangle != facts.GRID,
        "tile-count": len(grid.cells) != len(facts.GRID.cells),
    }
    for rule in (rule for rule, needed in custom.items() if needed and rule not in waive):
        waive.append(rule)
        steps.append(FixStep(f"allow-{rule}"))
    found = nearest(replace(resize(layout, grid), waive=tuple(waive)))
    return found and Fix(found.layout, (*steps, *found.steps))
