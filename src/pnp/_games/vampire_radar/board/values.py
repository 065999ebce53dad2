"""Takes a castle apart for merging and undo, into its tiles, its starting cells and its names."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any

from pnp._base.words import Words
from pnp._games.values import CELL, Key, Valued, Values, found, named, removed_cells, shaped
from pnp._games.vampire_radar.board.layout import Board, kind_of
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import GAP


class BoardValues(Values[Board]):
    def own(self, layout: Board) -> dict[Key, Any]:
        grid = layout.grid
        tiles = enumerate(layout.tiles)
        values: dict[Key, Any] = {Key(CELL, grid.name(c)): t for c, t in tiles if t != "blank"}
        for hunters in facts.START_CORNERS:
            usual = replace(layout, pawns=()).starts(hunters)
            for hunter, cells in enumerate(layout.starts(hunters)):
                if cells != usual[hunter]:
                    values[_pawns(hunters, hunter)] = tuple(grid.names(cells))
        return values | {Key("name", character): name for character, name in layout.names}

    def with_own(self, layout: Board, values: Valued) -> Board:
        grid, pawns = shaped(layout.grid, values), []
        tiles = (values.get(Key(CELL, name), "blank") for name in grid.names(grid.squares))
        board = replace(layout, grid=grid, tiles=tuple(tiles), pawns=(), names=())
        for hunters in facts.START_CORNERS:
            usual = board.starts(hunters)
            starts = tuple(
                tuple(found(grid, values.get(_pawns(hunters, hunter), ()))) or corners
                for hunter, corners in enumerate(usual)
            )
            if starts != usual or starts in layout.pawns:
                pawns.append(starts)
        for character, name in named(values, "name").items():
            board = board.with_name(character, name)
        return replace(board, pawns=tuple(sorted(pawns, key=len)))

    def describe(self, layout: Board, key: Key, words: Words) -> tuple[str, str]:
        cells = layout.starts(int(key.name))[key.position]
        return words("tool.hunter", n=key.position + 1), words.series(layout.grid.names(cells))

    def linked(self, base: Board, changed: Board, other: Board) -> Iterator[list[Key]]:
        """Yields the groups of tiles that changed places, even if a wall was then turned.

        A removed cell is linked to the pawns that start on it.
        """
        for cell in removed_cells(base.grid, changed.grid):
            standing = (k for k, v in self.own(other).items() if k.kind == "pawns" and cell in v)
            yield [Key(CELL, cell), *standing]
        pairs = enumerate(zip(base.tiles, changed.tiles, strict=True))
        moved = {cell for cell, (old, new) in pairs if old != new and GAP not in (old, new)}
        for name in (str, kind_of):
            for cells in _exchanges(base, changed, moved, name):
                moved.difference_update(cells)
                yield [Key(CELL, base.grid.name(cell)) for cell in cells]

    def rules_at_odds(self, layout: Board) -> list[str]:
        too_many = any(layout.rule("life", n) > layout.max_life(n) for n in facts.PLAYERS)
        return ["life", "max-life"] if too_many else []


def _pawns(hunters: int, hunter: int) -> Key:
    return Key("pawns", str(hunters), position=hunter)


def _exchanges(
    base: Board, changed: Board, cells: set[int], name: Callable[[str], str]
) -> Iterator[list[int]]:
    """Finds the cells that exchanged their tiles: pairs, the nearest first, then longer rings."""
    old, new = ([name(tile) for tile in board.tiles] for board in (base, changed))
    left = [cell for cell in sorted(cells) if old[cell] != new[cell]]
    pairs = [(a, b) for a, b in combinations(left, 2) if (old[a], old[b]) == (new[b], new[a])]
    for first, second in sorted(pairs, key=lambda pair: base.grid.distance(*pair)):
        if first in left and second in left:
            left = [cell for cell in left if cell not in (first, second)]
            yield [first, second]
    chain: list[int] = []
    while left or chain:
        source = next((c for c in left if not chain or old[c] == new[chain[-1]]), None)
        if source is None:
            chain.pop()  # Its new tile came from the stock.
            continue
        left.remove(source)
        chain.append(source)
        start = next((at for at, cell in enumerate(chain) if old[cell] == new[source]), None)
        if start is not None:
            yield chain[start:]
            del chain[start:]
