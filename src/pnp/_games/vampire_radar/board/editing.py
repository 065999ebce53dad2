"""What the editor can do to a Vampire Radar board."""

from dataclasses import replace

from pnp._games.editing import Field, Stroke, Tool, moved
from pnp._games.vampire_radar.board.fix import fix
from pnp._games.vampire_radar.board.layout import HOUSE_RULES, Board
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import Grid

__all__ = ["COVER", "SIDES", "empty", "fields", "fill", "fix", "resize", "tools", "use"]

SIDES = facts.SIDES
COVER = ("hunter-1", "castle", "vampire")
_TURNED = {"wall-n": "wall-e", "wall-e": "wall-s", "wall-s": "wall-w", "wall-w": "wall-n"}
_LABELS = {
    "bullets": ("Bullets shared out", str(facts.BULLETS)),
    "life": ("Bats at the start", str(facts.LIFE)),
    "max-life": ("Bats at most", " or ".join(map(str, sorted(set(facts.MAX_LIFE.values()))))),
}


def empty() -> Board:
    return Board(grid=facts.GRID, tiles=("blank",) * len(facts.GRID.cells))


def tools(layout: Board) -> list[Tool]:
    palette = [
        Tool(
            "swap",
            "Swap and turn",
            "swap",
            "Drag a tile onto another to swap them. Click a wall to turn it.",
            "hunter-1",
        )
    ]
    counts = layout.counts()
    for kind, stock in facts.TILES.items():
        left = stock - counts[kind]
        badge = f"{left} left" if left >= 0 else f"{-left} over"
        again = " Click it again to turn it." if kind == "wall" else ""
        how = f"Click a cell to lay a {kind} tile.{again}"
        art = "cracks" if kind == "blank" else kind
        palette.append(Tool(kind, kind.title(), "paint", how, art, badge=badge, overdrawn=left < 0))
    return palette


def use(layout: Board, stroke: Stroke) -> Board:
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


def fields(layout: Board) -> list[Field]:
    given = dict(layout.house_rules)
    return [
        Field(key, "House rules", label, str(given.get(key, "")), HOUSE_RULES[key], default=usual)
        for key, (label, usual) in _LABELS.items()
    ]


def fill(layout: Board, field: str, value: str) -> Board:
    given = {key: number for key, number in layout.house_rules if key != field}
    if value:
        given[field] = int(value)
    return replace(layout, house_rules=tuple((k, given[k]) for k in HOUSE_RULES if k in given))


def resize(layout: Board, grid: Grid) -> Board:
    """New cells are blank. Pawns in a corner stay in that corner."""
    old = layout.grid
    sources = (moved(cell, grid, old) for cell in grid.cells)
    tiles = tuple("blank" if source is None else layout.tiles[source] for source in sources)
    corners = dict(zip(old.corners, grid.corners, strict=True))

    def start(cell: int) -> int:
        x, y = old.xy(cell)
        return corners.get(cell, min(y, grid.height - 1) * grid.width + min(x, grid.width - 1))

    pawns = tuple(tuple(tuple(map(start, each)) for each in starts) for starts in layout.pawns)
    return replace(layout, grid=grid, tiles=tiles, pawns=pawns)
