"""Checks the layout rules of Vampire Radar."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.messages import CastleMessage
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import Grid, cells_of
from pnp._layouts.problems import Fault, size_faults

RULES = {
    "size": True,
    "tile-count": True,
    "corner-blank": True,
    "wall-chain": True,
    "sealed-area": False,
    "wall-outside": True,
    "bat-adjacent": True,
    "radar-adjacent": True,
    "radar-corner": True,
    "wall-doubled": True,
    "unplayable": False,
}


def faults(board: Board) -> Iterator[Fault]:
    yield from size_faults(board.grid, facts.GRID, facts.SIDE_LENGTHS)
    if board.grid.gaps and len(board.grid.cells) < facts.FEWEST_CELLS:
        numbers = {"have": len(board.grid.cells), "n": facts.FEWEST_CELLS}
        message, hint = (CastleMessage(f"{s}.few-cells", **numbers) for s in ("problem", "hint"))
        yield Fault("size", (), message, hint, "grid", firm=True)
    yield from _tile_count(board)
    yield from _corners(board)
    yield from _neighbours(board, "bat")
    yield from _neighbours(board, "radar")
    yield from _single_walls(board)
    yield from _wall_chains(board)
    yield from _sealed_areas(board)


@lru_cache(maxsize=4096)
def _fault(rule: str, grid: Grid, *cells: int, **arguments: object) -> Fault:
    """Returns the fault of these cells, worded by the catalogue's entries for the rule.

    It is cached because generating and fixing boards meet the same faults thousands of times.
    """
    message = CastleMessage(f"problem.{rule}", cells=grid.in_words(cells), **arguments)
    return Fault(rule, cells, message, CastleMessage(f"hint.{rule}", **arguments))


def _sealed_areas(board: Board) -> Iterator[Fault]:
    for cells in map(cells_of, board.maze().areas()[1:]):
        if board.grid.gaps and cells in board.grid.islands():
            yield _fault("island", board.grid, *cells)._replace(rule="sealed-area")
        else:
            yield _fault("sealed-area", board.grid, *cells)


def _tile_count(board: Board) -> Iterator[Fault]:
    counts = board.counts()
    wrong = [kind for kind, wanted in facts.TILES.items() if counts[kind] != wanted]
    if wrong:
        surplus = [kind for kind in wrong if counts[kind] > facts.TILES[kind] and kind != "blank"]
        cells = sorted(cell for kind in surplus for cell in board.cells_with(kind))
        found = [_count_in_words(kind, counts[kind]) for kind in wrong]
        message = CastleMessage("problem.tile-count", counts=found)
        hint = CastleMessage("hint.tile-count")
        yield Fault("tile-count", cells, message, hint, "grid", highlighted=False)


def _count_in_words(kind: str, have: int) -> CastleMessage:
    name = CastleMessage(f"thing.{kind}")
    return CastleMessage("problem.count", name=name, kind=kind, have=have, wanted=facts.TILES[kind])


def _corners(board: Board) -> Iterator[Fault]:
    grid = board.grid
    for corner in sorted(set(grid.corners)):
        if board.tiles[corner] != "blank":
            yield _fault("corner-blank", grid, corner, tile=board.tiles[corner])
    for radar in board.cells_with("radar"):
        if corners := [c for c in grid.corners if grid.distance(radar, c) == 1]:
            yield _fault("radar-corner", grid, radar, corner=grid.name(corners[0]))


def _neighbours(board: Board, kind: str) -> Iterator[Fault]:
    for cell in board.cells_with(kind):
        for side in "es":
            near = board.grid.step(cell, side)
            if near is not None and board.tiles[near] == kind:
                yield _fault(f"{kind}-adjacent", board.grid, cell, near)


def _single_walls(board: Board) -> Iterator[Fault]:
    grid = board.grid
    for cell, side in board.walls():
        far = grid.step(cell, side)
        if far is None:
            yield _fault("wall-outside", grid, cell)
        elif board.tiles[far] == {"e": "wall-w", "s": "wall-n"}.get(side):
            yield _fault("wall-doubled", grid, cell, far)._replace(advice=True)


def _wall_chains(board: Board) -> Iterator[Fault]:
    ends = {cell: board.grid.side_ends(cell, side) for cell, side in board.walls()}
    meeting = defaultdict(list)
    for cell, points in ends.items():
        for point in points:
            meeting[point].append(cell)
    seen = set()
    for first in ends:
        if first in seen:
            continue
        chain = [first]
        seen.add(first)
        for cell in chain:
            joined = {other for point in ends[cell] for other in meeting[point]} - seen
            chain += joined
            seen |= joined
        if len(chain) > facts.LONGEST_WALL:
            chain.sort()
            yield _fault("wall-chain", board.grid, *chain, walls=len(chain), n=facts.LONGEST_WALL)
