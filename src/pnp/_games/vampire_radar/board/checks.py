"""The layout rules of Vampire Radar."""

from collections import defaultdict
from collections.abc import Iterator

from pnp._base.text import counted, listed
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import cells_of
from pnp._layouts.problems import Detail, Fault, size_faults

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
    yield from size_faults(board.grid, facts.GRID, facts.SIDES)
    yield from _tile_count(board)
    yield from _corners(board)
    yield from _neighbours(board, "bat")
    yield from _neighbours(board, "radar")
    yield from _single_walls(board)
    yield from _wall_chains(board)
    for area in board.maze().areas()[1:]:
        cells = cells_of(area)
        message = f"walls cut {board.grid.in_words(cells)} off from the rest of the board"
        yield Fault("sealed-area", cells, message, "turn or move one of the walls around")


def _tile_count(board: Board) -> Iterator[Fault]:
    counts = board.counts()
    wrong = [kind for kind, wanted in facts.TILES.items() if counts[kind] != wanted]
    if wrong:
        found = listed(f"{counted(counts[k], f'{k} tile')} (not {facts.TILES[k]})" for k in wrong)
        surplus = [kind for kind in wrong if counts[kind] > facts.TILES[kind] and kind != "blank"]
        cells = sorted(cell for kind in surplus for cell in board.cells_with(kind))
        hint = "replace tiles until the counts match, or add 'tile-count' to 'waive'"
        detail = Detail(counts=tuple((kind, counts[kind], facts.TILES[kind]) for kind in wrong))
        yield Fault("tile-count", cells, f"the board has {found}", hint, "grid", detail=detail)


def _corners(board: Board) -> Iterator[Fault]:
    grid = board.grid
    for corner in sorted(set(grid.corners)):
        if board.tiles[corner] != "blank":
            message = f"the corner {grid.name(corner)} is {board.tiles[corner]}, not blank"
            yield Fault("corner-blank", [corner], message, "swap it with a blank tile")
    for radar in board.cells_with("radar"):
        if corners := [c for c in grid.corners if grid.distance(radar, c) == 1]:
            message = (
                f"the radar at {grid.name(radar)} is next to the corner {grid.name(corners[0])}"
            )
            yield Fault("radar-corner", [radar], message, "move the radar further in")


def _neighbours(board: Board, kind: str) -> Iterator[Fault]:
    for cell in board.cells_with(kind):
        for side in "es":
            near = board.grid.step(cell, side)
            if near is not None and board.tiles[near] == kind:
                message = (
                    f"the {kind}s at {board.grid.in_words([cell, near])} are next to each other"
                )
                yield Fault(f"{kind}-adjacent", [cell, near], message, "move one of them away")


def _single_walls(board: Board) -> Iterator[Fault]:
    grid = board.grid
    for cell, side in board.walls():
        far = grid.step(cell, side)
        if far is None:
            message = f"the wall at {grid.name(cell)} lies on the board's outer edge"
            yield Fault("wall-outside", [cell], message, "turn the tile")
        elif board.tiles[far] == {"e": "wall-w", "s": "wall-n"}.get(side):
            message = f"{grid.in_words([cell, far])} put a wall on the same edge"
            yield Fault("wall-doubled", [cell, far], message, "turn one of them", advice=True)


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
            message = f"the {len(chain)} walls at {board.grid.in_words(chain)} are connected"
            hint = f"at most {facts.LONGEST_WALL} may touch, so turn or move one"
            detail = Detail(numbers=(facts.LONGEST_WALL,))
            yield Fault("wall-chain", chain, message, hint, detail=detail)
