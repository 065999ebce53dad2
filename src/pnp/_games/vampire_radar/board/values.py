"""Takes a castle apart for merging and undo, into its tiles and each hunter's starting cells."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any

from pnp._base.words import Words
from pnp._games.values import CELL, Key, Valued, Values
from pnp._games.vampire_radar.board.layout import Board, kind_of
from pnp._games.vampire_radar.rules import facts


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
        return values

    def with_own(self, layout: Board, values: Valued) -> Board:
        grid, pawns = layout.grid, []
        cells = {grid.name(cell): cell for cell in grid.cells}
        for hunters in facts.START_CORNERS:
            usual = replace(layout, pawns=()).starts(hunters)
            starts = tuple(
                tuple(cells[name] for name in values.get(_pawns(hunters, hunter), ())) or corners
                for hunter, corners in enumerate(usual)
            )
            if starts != usual or starts in layout.pawns:
                pawns.append(starts)
        tiles = tuple(values.get(Key(CELL, name), "blank") for name in cells)
        return replace(layout, tiles=tiles, pawns=tuple(sorted(pawns, key=len)))

    def describe(self, layout: Board, key: Key, words: Words) -> tuple[str, str]:
        cells = layout.starts(int(key.name))[key.position]
        return words("tool.hunter", n=key.position + 1), words.series(layout.grid.names(cells))

    def linked(self, base: Board, changed: Board, other: Board) -> Iterator[list[Key]]:
        """Yields the groups of tiles that changed places, even if a wall was then turned."""
        moved = {c for c, tile in enumerate(base.tiles) if tile != changed.tiles[c]}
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
