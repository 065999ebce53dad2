"""Gives a board of one tile a cell its layout, its keys in a file, its checks and its editing."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from pnp._base.words import Message, Words
from pnp._games.editing import Stroke, Tool
from pnp._games.protocol import EditingPart
from pnp._games.values import CELL, Key, Valued, Values, named
from pnp._layouts import schema
from pnp._layouts.ascii_board import AsciiBoard
from pnp._layouts.cells import EMPTY, SEPARATORS
from pnp._layouts.grid import Cell, Grid
from pnp._layouts.layout import Layout
from pnp._layouts.problems import Fault
from pnp._layouts.reader import Reader
from pnp._layouts.rows import read_grid
from pnp._layouts.tree import Node
from pnp._layouts.writer import Entries

if TYPE_CHECKING:
    from pnp._games.defaults.rules import OpenState


@dataclass(frozen=True, kw_only=True)
class TileLayout(Layout):
    """A board with one tile on each cell.

    A subclass sets `game` and `drawings`. A dot is the empty tile.
    """

    player_counts = range(2, 3)
    # This names the drawing in `art/` for each kind of tile but the empty one.
    drawings: ClassVar[Mapping[str, str]]

    tiles: tuple[str, ...]

    def cells_with(self, tile: str) -> list[Cell]:
        return [cell for cell in self.grid.cells if self.tiles[cell] == tile]


class TileKeys:
    """Reads and writes `grid`, the only key of the game's own."""

    REQUIRED: tuple[str, ...] = ("grid",)
    WORD = re.compile(rf"\.|[^{SEPARATORS}]+")

    def __init__(self, layout: type[TileLayout]) -> None:
        self._layout, self._tiles = layout, [EMPTY, *layout.drawings]
        grid = schema.grid_of("|".join(map(re.escape, self._tiles)), r"[\s,]+")
        self.KEYS = {"grid": schema.described("The tiles, row by row.", grid)}

    def read(self, reader: Reader, nodes: Mapping[str, Node]) -> TileLayout:
        grid, tokens = read_grid(reader, nodes["grid"], self.WORD)
        what = Message("layout-term.tile")
        tiles = (reader.choice(Node(t.place, t.text), what, self._tiles) for t in tokens)
        return self._layout(grid=grid, tiles=tuple(tile or EMPTY for tile in tiles))

    def entries(self, layout: TileLayout) -> Entries:
        return {"grid": layout.grid.rows(layout.tiles)}

    def ascii_board(self, layout: TileLayout) -> AsciiBoard:
        return AsciiBoard(layout.grid, layout.tiles, {})


class Checks:
    """A game's own layout rules, with the rule that every game has."""

    def __init__(
        self, rules: Mapping[str, bool], faults: Callable[[TileLayout], Iterator[Fault]]
    ) -> None:
        self.RULES = {**rules, "unplayable": False}
        self._faults = faults

    def faults(self, layout: TileLayout) -> Iterator[Fault]:
        return self._faults(layout)


class TileValues(Values[TileLayout]):
    """Takes a layout apart for merging and undo. Each cell is one value."""

    def own(self, layout: TileLayout) -> dict[Key, str]:
        names = layout.grid.names(layout.grid.cells)
        tiles = zip(names, layout.tiles, strict=True)
        return {Key(CELL, name): tile for name, tile in tiles if tile != EMPTY}

    def with_own(self, layout: TileLayout, values: Valued) -> TileLayout:
        names, tiles = layout.grid.names(layout.grid.cells), named(values, CELL)
        return replace(layout, tiles=tuple(tiles.get(name, EMPTY) for name in names))

    def describe(self, layout: TileLayout, key: Key, words: Words) -> None:
        return None


class TileEditing(EditingPart[TileLayout]):
    """One tool for each kind of tile, which paints that tile on the cells that it touches."""

    SIDES = range(3, 13)
    VALUES = TileValues()
    _EMPTY_SIDE = 5

    def __init__(self, layout: type[TileLayout], state: "type[OpenState]") -> None:
        self._layout = layout
        self.MASCOT = next(iter(state.pawn_drawings.values()))

    def empty(self) -> TileLayout:
        grid = Grid(self._EMPTY_SIDE, self._EMPTY_SIDE)
        return self._layout(grid=grid, tiles=(EMPTY,) * len(grid.cells))

    def contents(self, layout: TileLayout, words: Words) -> list[str]:
        return [_tile_name(tile, words) for tile in layout.tiles]

    def tools(self, layout: TileLayout, words: Words) -> list[Tool]:
        return [
            Tool(tile, _tile_name(tile, words), "paint", words("default.paint"), drawing)
            for tile, drawing in {**layout.drawings, EMPTY: ""}.items()
        ]

    def use(self, layout: TileLayout, stroke: Stroke, words: Words, /) -> TileLayout:
        tiles = (stroke.tool if c in stroke.cells else layout.tiles[c] for c in layout.grid.cells)
        return replace(layout, tiles=tuple(tiles))

    def resize(self, layout: TileLayout, grid: Grid, /) -> TileLayout:
        old_cells = (layout.grid.at(*grid.xy(cell)) for cell in grid.cells)
        tiles = (EMPTY if cell is None else layout.tiles[cell] for cell in old_cells)
        return replace(layout, grid=grid, tiles=tuple(tiles))


def _tile_name(tile: str, words: Words) -> str:
    return words("default.empty-tile" if tile == EMPTY else f"thing.{tile}")
